// Times the widgets of every lesson and challenge in Chromium: the first of each kind on each page.

import { builtPages } from '../e2e/support/pages.ts';
import { wakeIslands } from '../e2e/support/site.ts';
import { median, timeInput } from './paint.ts';
import { openSite } from './site.ts';

const INPUTS = {
  'key in a tester': { selector: '.tester input', typed: 'x' },
  'key in an exercise': { selector: '[data-exercise] input[type=text]', typed: '1' },
  'tick in an exercise': { selector: '[data-exercise] input[type=checkbox]' },
  Check: { selector: '[data-exercise] [type=submit]' },
  Step: { selector: '.stage .controls .primary' },
  scrub: { selector: '.stage .scrubber input', slide: true },
  'load widget': { selector: '.load input[type=range]', slide: true },
};

const { url, browser, close } = await openSite();
const table = Object.fromEntries(Object.keys(INPUTS).map((name) => [name, {}]));
for (const rate of [1, 4]) {
  const times = Object.fromEntries(Object.keys(INPUTS).map((name) => [name, []]));
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1380, height: 900 } });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  for (const address of [...builtPages('learn/*'), ...builtPages('challenges/*')]) {
    await page.goto(address);
    await wakeIslands(page);
    for (const [name, input] of Object.entries(INPUTS)) {
      if (!(await page.locator(input.selector).first().isVisible())) continue;
      for (const share of [0.9, 0.3, 0.6])
        times[name].push(await page.evaluate(timeInput, { ...input, slide: input.slide && share }));
    }
  }
  const cpu = rate === 1 ? '' : `, CPU ÷ ${rate}`;
  for (const [name, all] of Object.entries(times)) {
    if (all.length === 0) throw new Error(`No page has a ${name}.`);
    Object.assign(table[name], { [`median${cpu}`]: median(all), [`worst${cpu}`]: Math.round(Math.max(...all)) });
  }
  await page.close();
}
console.log('Milliseconds from input to paint, first uses included. The budget is 50.');
console.table(table);
await close();
