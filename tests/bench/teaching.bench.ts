// Times embeds, an author's and a learner's exercise, and a teacher's table, in Chromium.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { findChromium } from '../../scripts/browser.ts';
import { serve } from '../../src/cli/serve.ts';
import { writeProgressFile } from '../../src/components/progress/file.ts';
import { encodeFragment } from '../../src/components/share/fragment.ts';
import { connect, listener, publish } from '../../src/engine/model/steps.ts';
import { weigh } from '../e2e/support/weigh.ts';
import { median, timeInput } from './paint.ts';

const ROUNDS = 7;
const site = await serve({ folder: 'dist' });
const browser = await chromium.launch({ executablePath: findChromium() });
const newPage = () => browser.newPage({ baseURL: site.url, viewport: { width: 1380, height: 900 } });

async function medianOf(measure, rounds = ROUNDS) {
  const times = [];
  while (times.length < rounds) times.push(await measure());
  return median(times);
}
const timeInputs = async (page, inputs) => {
  const row = {};
  for (const [name, input] of Object.entries(inputs)) row[name] = await medianOf(() => page.evaluate(timeInput, input));
  return row;
};

/** Four subscribers, of which the first misses every reading. */
function scenarioOf(length: number) {
  const filters = ['oven/temp', 'oven/+/temp', 'oven/#', 'till/#'];
  const setUp = [...filters.flatMap((filter, n) => listener(`panel-${n}`, filter)), connect('oven')];
  const readings = Array.from({ length: length - setUp.length }, (_, n) =>
    publish('oven', `oven/${n % 5}/temp`, `${n} C`),
  );
  return { format: 1, version: '5.0', steps: [...setUp, ...readings] };
}

function exerciseOf(type: string, length: number) {
  const marks =
    type === 'repair'
      ? {
          fields: [{ step: 1, field: 'filter', solution: 'oven/+/temp' }],
          goals: [{ step: 9, client: 'panel-0', arrives: true }],
        }
      : { clients: ['panel-0', 'panel-1'], messages: [9, 10], counts: false, ask: [] };
  const wording = { title: 'The oven', task: 'Look at the first panel.', hints: [] };
  return encodeFragment({
    kind: 'mqtt-field-guide-exercise',
    format: 1,
    type,
    ...wording,
    ...marks,
    scenario: scenarioOf(length),
  });
}

async function embeds() {
  const addresses = {
    scene: 'embed/widget/?id=learn/qos/scene-cat-feeder',
    exercise: 'embed/widget/?id=learn/wildcards/exercise-every-room',
    scenario: `embed/scenario/#${await encodeFragment(scenarioOf(12))}`,
    'own exercise': `embed/exercise/#${await exerciseOf('repair', 12)}`,
  };
  let html = '';
  const host = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const table = {};
  for (const [name, address] of Object.entries(addresses)) {
    html = `<!doctype html><iframe src="${site.url}${address}" width="760" height="520"></iframe>`;
    const usable = await medianOf(async () => {
      const page = await newPage();
      await page.addInitScript(() => {
        const isAwake = () =>
          document.querySelector('.embed-room .widget') && !document.querySelector('astro-island[ssr]');
        const now = () => performance.timeOrigin + performance.now();
        const watch = (resolve) => requestAnimationFrame(() => (isAwake() ? resolve(now()) : watch(resolve)));
        if (window !== top) window.usableAt = new Promise(watch);
      });
      await page.goto(`http://127.0.0.1:${host.address().port}/`);
      const time = (await page.frames()[1].evaluate('usableAt')) - (await page.evaluate('performance.timeOrigin'));
      await page.close();
      return time;
    }, 3);
    const page = await newPage();
    table[name] = { 'usable, ms': usable, 'gzipped kB': Math.round((await weigh(page, address)).opened / 1000) };
    await page.close();
  }
  host.close().closeAllConnections();
  console.log('Embeds in a page of another origin, from its navigation, with an empty cache. Median of 3.');
  console.table(table);
}

async function ownExercises() {
  const table = {};
  for (const length of [12, 100]) {
    for (const type of ['prediction', 'repair']) {
      const page = await newPage();
      const fragment = await exerciseOf(type, length);
      await page.goto(`workbench/#${fragment}`);
      await page.waitForSelector('.set-status');
      const authoring = await timeInputs(page, {
        key: { selector: type === 'repair' ? '.set-values input' : '.set-exercise textarea', typed: 'x' },
        tick: { selector: '.set-exercise .wb-ticks label:nth-of-type(2) input' },
      });
      await page.goto(`exercise/#${fragment}`);
      await page.waitForSelector('.exercise-actions');
      if (type === 'prediction') for (const yes of await page.getByLabel('Yes').all()) await yes.check();
      // Only the first press draws the verdict and the stage, so a median would hide its cost.
      const Check = Math.round(await page.evaluate(timeInput, { selector: '.exercise-actions [type=submit]' }));
      table[`${type}, ${length} steps`] = { ...authoring, Check };
      await page.close();
    }
  }
  // An exercise has at most 100 steps. Past that the panel has no fields, and only says so.
  const page = await newPage();
  await page.goto(`workbench/#${await encodeFragment(scenarioOf(1000))}`);
  await page.waitForSelector('.workbench[data-ready]');
  table['1,000 steps'] = await timeInputs(page, { unfold: { selector: '.wb-panel:last-child > summary' } });
  await page.close();
  console.log(
    `The author's panel (median of ${ROUNDS}) and the learner's first Check. Milliseconds; the budget is 50.`,
  );
  console.table(table);
}

/** Runs in the page: from the next event of this type to the end of the frame that shows `selector`. */
function timeUntil([type, selector]) {
  window.timed = new Promise((resolve) => {
    const watch = (start) =>
      requestAnimationFrame(() =>
        document.querySelector(selector) ? setTimeout(() => resolve(performance.now() - start)) : watch(start),
      );
    addEventListener(type, () => watch(performance.now()), { capture: true, once: true });
  });
}

async function classTable() {
  const ids = readFileSync('tests/content/published-ids.txt', 'utf8').match(/^[\w-]+\/[\w-]+$/gm);
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  const table = {};
  for (const length of [30, 1000]) {
    const files = Array.from({ length }, (_, seat) => {
      const file = join(folder, `${seat}.json`);
      writeFileSync(
        file,
        writeProgressFile({ name: `Seat ${seat}`, solved: ids.filter((_, n) => (n * 7 + seat) % 11 < 6) }),
      );
      return file;
    });
    const page = await newPage();
    await page.goto('teach/', { waitUntil: 'networkidle' });
    const open = await medianOf(async () => {
      if (await page.locator('.class-table').count()) await page.getByRole('button', { name: 'Clear' }).click();
      await page.evaluate(timeUntil, ['change', '.class-table']);
      await page.locator('[data-class-progress] [type=file]').setInputFiles(files);
      return page.evaluate('timed');
    }, 3);
    let turn = 0;
    const show = await medianOf(async () => {
      await page.evaluate(timeUntil, ['input', '.class-table']);
      await page.selectOption('.class-show select', { index: ++turn % 3 });
      return page.evaluate('timed');
    });
    const inputs = { CSV: { selector: '.class-show + button' }, 'remove a row': { selector: '.learner button' } };
    table[`${length} files`] = { open, 'other columns': show, ...(await timeInputs(page, inputs)) };
    await page.close();
  }
  rmSync(folder, { recursive: true });
  console.log('The table of a class, in which each learner has solved half of the course. Milliseconds.');
  console.table(table);
}

await embeds();
await ownExercises();
await classTable();
await browser.close();
site.close();
