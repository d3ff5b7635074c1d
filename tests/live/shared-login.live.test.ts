// Mosquitto with `use_username_as_clientid` takes each of our connections for the device that has the same login.
import { once } from 'node:events';
import { connect, connectAsync } from 'mqtt';
import { describe, expect, test } from 'vitest';
import { startMosquitto } from '../../scripts/brokers/start/mosquitto.ts';
import { duringVisit } from '../../src/live/check/during-visit.ts';
import { Heard, listen } from '../../src/live/listen.ts';
import { Visit } from '../../src/live/safe/visit.ts';
import { overTcp } from '../../src/live/tcp.ts';
import { watching } from './support/residents.ts';
import { withMosquitto } from './support/servers.ts';
import { check } from './support/suite.ts';

const ONE_PER_LOGIN = ['use_username_as_clientid true'];
const CONNECT = 0x10;

/** Sends protocol level 6 in place of 5, which Mosquitto refuses just as a broker with only 3.1.1 refuses 5. */
const without5 = (dial) => (receiver) => {
  const transport = dial(receiver);
  function write(bytes): void {
    const copy = Buffer.from(bytes);
    const level = copy.indexOf('MQTT') + 4;
    if (copy[0] === CONNECT && copy[level] === 5) copy[level] = 6;
    transport.write(copy);
  }
  return { ...transport, write };
};

async function brokerWith(t, newest: string, settings: string[]) {
  const { port, stop } = await startMosquitto({ settings });
  t.onTestFinished(stop);
  const dial = overTcp('127.0.0.1', port);
  return { port, ...watching(newest === '5.0' ? dial : without5(dial)) };
}

const TASKS = {
  check: (target) => check(target, []),
  listen: (target) => {
    const visit = new Visit({ ...target, signal: AbortSignal.timeout(20_000) });
    return duringVisit(visit, () => listen(visit, '#', new Heard()));
  },
};

describe.runIf(withMosquitto).concurrent('a login that a device also uses', { timeout: 60_000 }, () => {
  test.for([
    { newest: '5.0', level: 5, task: 'check', isOnline: false },
    { newest: '5.0', level: 4, task: 'check', isOnline: false },
    { newest: '3.1.1', level: 4, task: 'check', isOnline: false },
    { newest: '3.1.1', level: 4, task: 'check', isOnline: true },
    { newest: '3.1.1', level: 4, task: 'listen', isOnline: false },
  ] as const)('the device keeps its subscription and its queue: %o', async ({ newest, level, task, isOnline }, t) => {
    const { port, dial, sent } = await brokerWith(t, newest, ONE_PER_LOGIN);
    const options = { host: '127.0.0.1', port, reconnectPeriod: 0, protocolVersion: level };
    const asOven = { ...options, username: 'oven', clean: false, properties: { sessionExpiryInterval: 600 } };
    const oven = await connectAsync({ ...asOven, clientId: 'oven' });
    await oven.subscribeAsync('orders', { qos: 2 });
    if (!isOnline) await oven.endAsync();
    const till = await connectAsync({ ...options, username: 'till' });
    const queued = isOnline ? [] : ['rye', 'spelt'];
    for (const [at, order] of queued.entries()) await till.publishAsync('orders', order, { qos: at ? 2 : 1 });

    const { problem, leftBehind } = await TASKS[task]({ dial, username: 'oven' });
    expect([problem?.cause, leftBehind]).toEqual(['one-per-login', []]);
    expect(sent.filter(({ cmd, clean }) => cmd !== 'disconnect' && (cmd !== 'connect' || clean))).toEqual([]);

    await till.publishAsync('orders', 'last', { qos: 2 });
    await till.endAsync();
    const back = connect({ ...asOven, clientId: 'oven' });
    t.onTestFinished(() => back.endAsync(true));
    const orders: string[] = [];
    back.on('message', (_, payload) => orders.push(String(payload)));
    expect((await once(back, 'connect'))[0].sessionPresent).toBe(true);
    await expect.poll(() => orders, { timeout: 20_000 }).toEqual([...queued, 'last']);
  });

  test.for([
    { settings: [], cause: undefined },
    { settings: ONE_PER_LOGIN, cause: 'one-per-login' },
  ])('with no such session, the greeting in 3.1.1 leaves none: $settings', async ({ settings, cause }, t) => {
    const { port, dial, sent } = await brokerWith(t, '3.1.1', settings);
    const { problem, leftBehind } = await check({ dial, username: 'oven' }, []);
    expect([problem?.cause, leftBehind]).toEqual([cause, []]);
    const { clientId } = sent.find(({ protocolVersion }) => protocolVersion === 4);
    const later = await connectAsync({ host: '127.0.0.1', port, clientId, username: 'oven', clean: false });
    expect(later.connackPacket?.sessionPresent).toBe(false);
    await later.endAsync();
  });
});
