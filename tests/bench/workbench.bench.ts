// Times the built workbench in Chromium, from an input to the end of the frame that shows its result.

import { encodeFragment } from '../../src/components/share/fragment.ts';
import { scenario } from '../../src/content/presets/preset.ts';
import { connect, publish, subscribe } from '../../src/engine/model/steps.ts';
import { median, timeInput } from './paint.ts';
import { openSite } from './site.ts';

const ROUNDS = 9;
const CASES = [
  { steps: 12, clients: 4 },
  { steps: 200, clients: 12 },
  { steps: 200, clients: 12, unfolded: true },
  { steps: 200, clients: 12, slowdown: 4 },
  { steps: 200, clients: 50 },
  { steps: 1000, clients: 30 },
];

function plant(steps: number, clients: number) {
  const filters = ['plant/+/temp', 'plant/line1/#', '$share/crew/plant/#', 'office/#'];
  const setUp = Array.from({ length: clients }, (_, n) => [
    connect(`unit-${n}`),
    subscribe(`unit-${n}`, filters[n % filters.length], { qos: n % 3 }),
  ]);
  const traffic = Array.from({ length: steps - 2 * clients }, (_, n) =>
    publish(`unit-${n % 3}`, `plant/line${n % 5}/temp`, `${n} C`, { qos: n % 3, retain: n % 7 === 0 }),
  );
  return scenario([...setUp, traffic]);
}

const { url, browser, close } = await openSite();
const table = {};
for (const { steps, clients, unfolded, slowdown = 1 } of CASES) {
  const page = await browser.newPage({ viewport: { width: 1380, height: 900 } });
  await page.goto(`${url}workbench/#${await encodeFragment(plant(steps, clients))}`);
  const row = (number: number) => `.wb-step[data-step="${number - 1}"]`;
  await page.waitForSelector('.workbench[data-ready]');
  /** A long list draws only the rows near those in view. */
  async function scrollTo(number: number) {
    await page.$eval('.wb-steps > ol', (list, share) => list.scrollTo(0, share * list.scrollHeight), number / steps);
    await page.waitForSelector(row(number));
  }
  for (const summary of unfolded ? await page.locator('.wb-panel > summary').all() : []) await summary.click();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });

  const inputs = {
    'go to a step': { selector: `${row(steps - 1)} .wb-sentence`, row: steps - 1 },
    Step: { selector: '.stage .controls .primary' },
    'open a form': { selector: `${row(2)} [data-icon=edit]`, row: 2 },
    key: { selector: '.wb-editing .topic-input input', typed: 'x' },
    move: { selector: '.wb-editing [data-icon=down]' },
    save: { selector: '.wb-editing [type=submit]' },
    undo: { selector: '[data-icon=undo]' },
    delete: { selector: '.wb-editing [data-icon=delete]', edits: 3 },
    title: { selector: '.wb-title', typed: 'x' },
  };
  const times = Object.fromEntries(Object.keys(inputs).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, input] of Object.entries(inputs)) {
      if ('row' in input) await scrollTo(input.row);
      if ('edits' in input) await page.click(`${row(input.edits)} [data-icon=edit]`);
      times[name].push(await page.evaluate(timeInput, input));
    }
    // These take back the title, the deletion and the move.
    for (let left = 3; left > 0; left--) await page.evaluate(timeInput, inputs.undo);
  }
  const title = `${steps} steps, ${clients} clients${unfolded ? ', panels open' : ''}${slowdown > 1 ? `, CPU ÷ ${slowdown}` : ''}`;
  table[title] = Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
  await page.close();
}
console.log(`Milliseconds, median of ${ROUNDS}. The budget is 50 at full speed.`);
console.table(table);
await close();
