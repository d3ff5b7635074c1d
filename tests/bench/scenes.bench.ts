// Times an action in each lesson's scene, with the CPU slowed four times: at the start, and after 200 actions.

import { builtPages } from '../e2e/support/pages.ts';
import { wakeIslands } from '../e2e/support/site.ts';
import { median } from './paint.ts';
import { openSite } from './site.ts';

/** Runs in the page: uses the scene's controls in turn, and gives the time from each use to its paint. */
async function play({ actions, isTimed }) {
  const scene = document.querySelector('[data-scene]');
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const times = [];
  for (let turn = 0; turn < actions; turn++) {
    // A switch or a choice can start the scene again, which would throw its history away.
    const controls = [...scene.querySelectorAll('button[data-control], input[type=range]')];
    const control = scene.querySelector('[data-pass]') ?? controls[turn % 3 ? 0 : (turn / 3) % controls.length];
    if (isTimed) await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    if (control.type === 'range')
      Object.assign(control, { value: +control.min + (turn % 9) }).dispatchEvent(new Event('input'));
    else control.click();
    await (isTimed ? painted() : undefined);
    times.push(performance.now() - start);
  }
  return times;
}

const { url, browser, close } = await openSite();
const rows = {};
for (const address of builtPages('learn/*')) {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1380, height: 900 } });
  await page.goto(address);
  await wakeIslands(page);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const early = await page.evaluate(play, { actions: 12, isTimed: true });
  await page.evaluate(play, { actions: 188 });
  const late = await page.evaluate(play, { actions: 12, isTimed: true });
  const worst = (times) => Math.round(Math.max(...times));
  rows[address] = {
    median: median(early),
    worst: worst(early),
    'after 200: median': median(late),
    'after 200: worst': worst(late),
  };
  await page.close();
}
console.log('Milliseconds from an action to its paint, with the CPU slowed four times. The budget is 50.');
console.table(rows);
await close();
