// A whole check from the built page, over WebSocket, on a broker on loopback. Set FIREFOX_PATH to time Firefox too.

import { chromium, firefox } from 'playwright';
import { findProgram } from '../../scripts/brokers/start/process.ts';
import { findChromium } from '../../scripts/browser.ts';
import { serve } from '../../src/cli/serve.ts';
import { press } from '../e2e/support/controls.ts';
import { address, aedesOverWebSocket, mosquittoOverWebSocket, status } from '../e2e/support/live.ts';

const { FIREFOX_PATH, MOSQUITTO = findProgram('mosquitto') } = process.env;
const browsers = {
  Chromium: () => chromium.launch({ executablePath: findChromium() }),
  ...(FIREFOX_PATH && { Firefox: () => firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX_PATH }) }),
};
const brokers = {
  ...(MOSQUITTO && { Mosquitto: () => mosquittoOverWebSocket({ program: MOSQUITTO }) }),
  Aedes: aedesOverWebSocket,
};

const site = await serve({ folder: 'dist' });
const rows = [];
for (const [name, launch] of Object.entries(browsers)) {
  const browser = await launch();
  for (const [brokerName, start] of Object.entries(brokers)) {
    const [broker, page] = await Promise.all([start(), browser.newPage()]);
    await page.goto(`${site.url}live/`);
    await address(page).fill(broker.url);
    const began = performance.now();
    await press(page, 'Check my broker');
    await status(page).getByText('Nothing is left').waitFor({ timeout: 600_000 });
    const seconds = Math.round((performance.now() - began) / 100) / 10;
    const [, runs] = /Finished\. (\d+)/.exec(await status(page).innerText()) ?? [];
    if (!runs) throw new Error(`The check of ${brokerName} did not finish.`);
    rows.push({ browser: name, broker: `${brokerName} ${broker.version}`, runs: Number(runs), seconds });
    await broker.stop();
  }
  await browser.close();
}
site.close();
console.table(rows);
