import { createServer } from 'node:http';
import type { Page } from 'playwright/test';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { startAedes } from '../../../scripts/brokers/start/aedes.ts';
import { startMosquitto } from '../../../scripts/brokers/start/mosquitto.ts';
import { freePort, LOOPBACK } from '../../../scripts/brokers/start/process.ts';
import { listen } from '../../live/support/servers.ts';
import { expect, sleeping } from './site.ts';

/** `port` is for plain MQTT, and `url` for the page. `opened()` counts the WebSockets so far. */
export async function aedesOverWebSocket() {
  const broker = await startAedes();
  const http = createServer();
  let opened = 0;
  new WebSocketServer({ server: http }).on('connection', (socket) => {
    opened++;
    broker.aedes.handle(createWebSocketStream(socket));
  });
  const web = await listen(http);
  const stop = () => broker.stop().then(web.stop);
  return { ...broker, url: `ws://${LOOPBACK}:${web.port}`, opened: () => opened, stop };
}

/** With the lines that the page gives for a broker on the reader's own machine. */
export async function mosquittoOverWebSocket(options = {}, triesLeft = 2) {
  const port = await freePort();
  const settings = [`listener ${port} ${LOOPBACK}`, 'protocol websockets', 'socket_domain ipv4'];
  try {
    return { ...(await startMosquitto({ ...options, settings })), url: `ws://${LOOPBACK}:${port}` };
  } catch (error) {
    // The port was free when we found it, so the plain listener can be given the same one.
    if (triesLeft === 0 || !/create websockets listener/.test(String(error))) throw error;
    return mosquittoOverWebSocket(options, triesLeft - 1);
  }
}

export const address = (page: Page) => page.getByLabel('WebSocket address');
export const status = (page: Page) => page.locator('.live-panel:not([hidden])').getByRole('status');

export async function typeAddress(page: Page, url: string) {
  await expect(sleeping(page)).toHaveCount(0);
  await address(page).fill(url);
}
