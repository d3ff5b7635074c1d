import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttp } from 'node:http';
import { createServer as createHttps } from 'node:https';
import { connect, createServer } from 'node:net';
import { createServer as createTls } from 'node:tls';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { startAedes } from '../../../scripts/brokers/start/aedes.ts';
import { startMosquitto } from '../../../scripts/brokers/start/mosquitto.ts';
import { splitPackets } from '../../../scripts/brokers/start/packet-stream.ts';
import { freePort, LOOPBACK } from '../../../scripts/brokers/start/process.ts';

export const withMosquitto = Boolean(process.env.LIVE_MOSQUITTO);
export const BROKER_ID = withMosquitto ? 'mosquitto' : 'aedes';
export const startBroker = () => (withMosquitto ? startMosquitto() : startAedes());

/** Listens on a free loopback port. Stopping it also ends its connections. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, LOOPBACK), 'listening');
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { port: server.address().port, stop };
}

/** One broker with a listener for each scheme. Those with TLS want a client certificate. */
export async function startWithEveryListener({ ca, server }) {
  const address = (scheme, port) => `${scheme}://${LOOPBACK}:${port}`;
  if (withMosquitto) {
    const ports = { mqtts: await freePort(), ws: await freePort(), wss: await freePort() };
    const settings = Object.entries(ports).flatMap(([scheme, port]) => [
      `listener ${port} ${LOOPBACK}`,
      'socket_domain ipv4',
      ...(scheme === 'mqtts' ? [] : ['protocol websockets']),
      ...(scheme === 'ws'
        ? []
        : [`cafile ${ca}`, `certfile ${server.cert}`, `keyfile ${server.key}`, 'require_certificate true']),
    ]);
    const broker = await startMosquitto({ settings });
    const urls = Object.entries({ mqtt: broker.port, ...ports }).map(([scheme, port]) => [
      scheme,
      address(scheme, port),
    ]);
    return { ...broker, urls: Object.fromEntries(urls) };
  }

  const broker = await startAedes();
  const files = { ca: readFileSync(ca), cert: readFileSync(server.cert), key: readFileSync(server.key) };
  const tls = { ...files, requestCert: true, noDelay: true };
  const upgrading = (http) => {
    new WebSocketServer({ server: http }).on('connection', (socket) =>
      broker.aedes.handle(createWebSocketStream(socket)),
    );
    return http;
  };
  const servers = {
    mqtts: await listen(createTls(tls, broker.aedes.handle)),
    ws: await listen(upgrading(createHttp())),
    wss: await listen(upgrading(createHttps(tls))),
  };
  const urls = Object.entries({ mqtt: broker, ...servers }).map(([scheme, { port }]) => [
    scheme,
    address(scheme, port),
  ]);
  const stop = async () => {
    await broker.stop();
    for (const each of Object.values(servers)) each.stop();
  };
  return { ...broker, urls: Object.fromEntries(urls), stop };
}

const PINGRESP = 0xd0;

/**
 * Stands before a broker. Each packet takes `delayMs` and up to `jitterMs` more, in order. With `pingsAheadMs`, all
 * that the broker sends is that much later still, except its answers to pings. `change` may replace or drop those.
 */
export function startProxy(port, options) {
  const { delayMs = 0, jitterMs = 0, pingsAheadMs = 0, change = (packet) => packet, mostConnections } = options;
  let connections = 0;
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const lane = (extraMs) => {
    let before = Promise.resolve();
    return (act) => {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs + extraMs + random() * jitterMs));
      before = Promise.all([before, due]).then(act);
    };
  };
  return listen(
    createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
      if (connections >= mostConnections) return client.destroy();
      connections++;
      client.on('close', () => connections--);
      const broker = connect({ port, host: LOOPBACK, allowHalfOpen: true, noDelay: true }).on('error', () => {});
      const [up, down, pongs] = [lane(0), lane(pingsAheadMs), lane(0)];
      client.on('data', (bytes) => up(() => broker.write(bytes)));
      broker.on(
        'data',
        splitPackets((packet) => {
          const passed = change(packet);
          if (passed) (pingsAheadMs && packet[0] === PINGRESP ? pongs : down)(() => client.write(passed));
        }),
      );
      for (const event of ['end', 'close']) {
        client.on(event, () => up(() => broker.end()));
        broker.on(event, () => down(() => client.end()));
      }
    }),
  );
}
