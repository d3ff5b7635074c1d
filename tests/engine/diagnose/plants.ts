import { execFile } from 'node:child_process';
import { connect as connectTls } from 'node:tls';
import { LOOPBACK } from '../../../scripts/brokers/start/process.ts';
import type { Severity } from '../../../src/engine/diagnose/finding.ts';
import { failedStart, logOf, type Setup, type Site } from './site.ts';

/** Something that is done to a real broker on purpose, and the finding that it must give. */
export interface Plant extends Setup {
  severity: Severity;
  /** Absent where the log does not name the client. */
  client?: string;
  /** The releases whose logs cannot show it. */
  notIn?: RegExp;
  /** No ordinary client can use this broker, or one would change the finding. */
  alone?: true;
  play(site: Site): Promise<unknown>;
  /** For a plant that needs more than one run of one broker. */
  record?(run: typeof logOf, plant: Plant): Promise<string>;
}

export const LOGIN = { username: 'baker', password: Buffer.from('right') };
const OTHER = { from: '127.0.0.7' };
const V5 = { protocolVersion: 5 } as const;
const OPEN_TO_ALL = 'topic readwrite bakery/#\n';

async function times(count: number, act: (turn: number) => Promise<unknown>): Promise<void> {
  for (let turn = 0; turn < count; turn++) await act(turn);
}

async function send(site: Site, topic: string, qos: 0 | 1 | 2, count = 1, retain = false): Promise<void> {
  const sender = await site.connect('sender');
  await times(count, () => sender.publish(topic, qos, { retain }));
  await sender.disconnect();
}

const handshake = (site: Site): Promise<unknown> =>
  new Promise((resolve) =>
    connectTls({ port: site.port, host: LOOPBACK })
      .on('error', () => {})
      .on('close', resolve),
  );

/** Each key is the cause, with a word after a dot for a further way to bring it about. */
export const PLANTS: Record<string, Plant> = {
  'id-clash': {
    severity: 'fault',
    client: 'ESP8266Client',
    play: (site) => times(5, (turn) => site.connect('ESP8266Client', { from: `127.0.0.${41 + (turn % 2)}` })),
  },
  'id-clash.one-machine': {
    severity: 'fault',
    client: 'script',
    play: (site) => times(6, () => site.connect('script')),
  },
  'keep-alive-timeout': {
    severity: 'fault',
    client: 'proofer',
    play: (site) => times(2, async () => (await site.connect('proofer', { keepalive: 1 })).closed),
  },
  'login-refused': {
    severity: 'fault',
    logins: true,
    notIn: /^1/,
    play: (site) =>
      times(3, async () => (await site.connect('till', { ...OTHER, ...LOGIN, password: Buffer.from('wrong') })).closed),
  },
  'login-refused.debug': {
    severity: 'fault',
    logins: true,
    debug: true,
    play: (site) => times(2, async () => (await site.connect('till', OTHER)).closed),
  },
  'local-only': { severity: 'fault', alone: true, localOnly: true, notIn: /^1/, play: async () => {} },
  'queue-overflow': {
    severity: 'fault',
    client: 'archive',
    settings: ['max_queued_messages 50'],
    async play(site) {
      await (await (await site.connect('archive', { clean: false })).subscribe('orders/#', 1)).disconnect();
      await send(site, 'orders/new', 1, 90);
    },
  },
  'packet-too-large': {
    severity: 'fault',
    client: 'camera',
    settings: ['max_packet_size 500'],
    play: async (site) => (await site.connect('camera')).publish('door/picture', 0, { payload: 'x'.repeat(900) }),
  },
  'packet-too-large.payload': {
    severity: 'fault',
    client: 'camera',
    debug: true,
    settings: ['message_size_limit 500'],
    play: async (site) => (await site.connect('camera')).publish('door/picture', 1, { payload: 'x'.repeat(900) }),
  },
  'packet-too-large.outgoing': {
    severity: 'fault',
    client: 'badge',
    debug: true,
    async play(site) {
      const badge = await site.connect('badge', { ...V5, properties: { maximumPacketSize: 100 } });
      await badge.subscribe('menu/today');
      await (await site.connect('office')).publish('menu/today', 0, { payload: 'x'.repeat(300) });
    },
  },
  'protocol-error.wildcard': {
    severity: 'fault',
    client: 'scales',
    notIn: /^1/,
    play: async (site) => (await site.connect('scales')).publish('scales/+/weight'),
  },
  'protocol-error': {
    severity: 'fault',
    client: 'panel',
    play: async (site) => (await site.connect('panel')).subscribe('oven/#/temp'),
  },
  'protocol-error.alias': {
    severity: 'fault',
    client: 'meter',
    notIn: /^1/,
    async play(site) {
      const meter = await site.connect('meter', V5);
      const properties = { topicAlias: 1 };
      meter.send({ cmd: 'publish', topic: '', payload: '7', qos: 0, dup: false, retain: false, properties });
      await meter.closed;
    },
  },
  'tls-mismatch': {
    severity: 'fault',
    tls: true,
    alone: true,
    play: (site) =>
      times(2, async () => (await site.connect('till', OTHER)).closed).then(() => site.logged(/SSL r/, 2)),
  },
  'tls-mismatch.untrusted': {
    severity: 'fault',
    tls: true,
    alone: true,
    async play(site) {
      const args = ['s_client', '-connect', `${LOOPBACK}:${site.port}`, '-verify_return_error'];
      await times(2, () => new Promise((resolve) => execFile('openssl', args, resolve)));
      await site.logged(/alert/, 2);
    },
  },
  'tls-mismatch.plain-port': {
    severity: 'fault',
    notIn: /^1|^2\.0/,
    play: (site) => times(2, () => handshake(site)),
  },
  'protocol-error.http': {
    severity: 'fault',
    play: (site) =>
      times(3, () => site.socket(OTHER.from).hangUp(`GET /mqtt HTTP/1.1\r\n${'A: b\r\n'.repeat(20)}\r\n`)),
  },
  'connection-limit': {
    severity: 'fault',
    settings: ['max_connections 12'],
    async play(site) {
      const tills = await Promise.all(Array.from({ length: 14 }, (_, at) => site.connect(`till-${at}`)));
      for (const till of tills) await till.disconnect();
    },
  },
  'reconnect-loop': {
    severity: 'risk',
    client: 'mixer',
    play: (site) => times(6, async () => (await site.connect('mixer')).hangUp()),
  },
  'health-check': {
    severity: 'note',
    notIn: /^1/,
    play: (site) => times(3, () => site.socket(OTHER.from).hangUp()),
  },
  'publish-denied': {
    severity: 'fault',
    client: 'meter-1',
    debug: true,
    acl: `${OPEN_TO_ALL}user meter\ntopic write tele/meter/#\n`,
    play: async (site) => (await site.connect('meter-1', { username: 'meter' })).publish('tele/Meter/kwh', 1),
  },
  'unfinished-publish': {
    severity: 'fault',
    client: 'scale',
    debug: true,
    async play(site) {
      await (await site.connect('screen')).subscribe('weights/#');
      await times(3, async () => {
        const scale = await site.connect('scale');
        scale.releases = false;
        const packet = { topic: 'weights/flour', payload: '25', qos: 2, retain: false, dup: false } as const;
        await scale.ask({ cmd: 'publish', messageId: 1, ...packet }, 'pubrec');
        await scale.disconnect();
      });
    },
  },
  'read-denied': {
    severity: 'fault',
    client: 'screen',
    debug: true,
    acl: `${OPEN_TO_ALL}topic write orders/#\nuser screen\ntopic read order/#\n`,
    async play(site) {
      await (await site.connect('screen', { username: 'screen' })).subscribe('orders/#', 1);
      await send(site, 'orders/new', 1, 3);
    },
  },
  'near-miss': {
    severity: 'fault',
    client: 'screen',
    debug: true,
    async play(site) {
      await (await site.connect('screen')).subscribe('Orders/+');
      await send(site, 'orders/new', 0, 2);
    },
  },
  'subscribed-too-late': {
    severity: 'risk',
    client: 'screen',
    debug: true,
    async play(site) {
      await send(site, 'menu/today', 1);
      await (await site.connect('screen')).subscribe('menu/today', 1);
    },
  },
  'lost-while-offline': {
    severity: 'risk',
    client: 'printer',
    debug: true,
    async play(site) {
      await (await (await site.connect('printer')).subscribe('orders/#', 1)).disconnect();
      await send(site, 'orders/new', 1, 2);
      await (await site.connect('printer')).subscribe('orders/#', 1);
    },
  },
  'lost-while-offline.no-expiry': {
    severity: 'fault',
    client: 'printer',
    debug: true,
    async play(site) {
      const visit = async () => (await site.connect('printer', { ...V5, clean: false })).subscribe('orders/#', 1);
      await (await visit()).disconnect();
      await send(site, 'orders/new', 1, 2);
      await visit();
    },
  },
  'not-resubscribed': {
    severity: 'fault',
    client: 'printer',
    debug: true,
    async play(site) {
      await (await (await site.connect('printer')).subscribe('orders/#', 1)).hangUp();
      const printer = await site.connect('printer');
      await send(site, 'orders/new', 1, 2);
      await printer.ping();
    },
  },
  'retained-command': {
    severity: 'risk',
    client: 'pump',
    debug: true,
    async play(site) {
      await send(site, 'cmnd/pump/POWER', 0, 1, true);
      await times(2, async () => {
        const pump = await (await site.connect('pump')).subscribe('cmnd/pump/#');
        await pump.ping();
        await pump.disconnect();
      });
    },
  },
  'stalled-client': {
    severity: 'fault',
    client: 'printer',
    debug: true,
    async play(site) {
      const printer = await (await site.connect('printer')).subscribe('orders/#', 1);
      printer.acknowledges = false;
      await send(site, 'orders/new', 1, 24);
      await printer.ping();
    },
  },
  'duplicate-copies': {
    severity: 'risk',
    client: 'counter',
    debug: true,
    async play(site) {
      const counter = await site.connect('counter', V5);
      await counter.subscribe('orders/#');
      await counter.subscribe('orders/+');
      await send(site, 'orders/new', 0, 2);
      await counter.ping();
    },
  },
  'start-failed': { severity: 'fault', play: async () => {}, record: () => failedStart('allow_anonymus true') },
  'not-persistent': {
    severity: 'risk',
    client: 'archive',
    debug: true,
    alone: true,
    play: async (site) => (await site.connect('archive', { clean: false })).subscribe('orders/#', 1),
    record: async (run, plant) => (await run(plant, plant.play)) + (await run(plant, plant.play)),
  },
  'bridge-down': {
    severity: 'fault',
    play: (site) => site.logged(/Connection Refused/, 2),
    async record(run, { play }) {
      let log = '';
      await logOf({ logins: true }, async ({ port }) => {
        const bridge = [
          'connection office',
          `address ${LOOPBACK}:${port}`,
          'remote_clientid shop',
          'topic orders/# out 1',
        ];
        log = await run({ settings: [...bridge, 'restart_timeout 1'] }, play);
      });
      return log;
    },
  },
};

export const causeOf = (key: string): string => key.split('.')[0] ?? '';

export const record = (plant: Plant, run = logOf): Promise<string> =>
  plant.record?.(run, plant) ?? run(plant, plant.play);
