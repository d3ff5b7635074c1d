// Times search in Chromium, from an input event to the frame after its results are drawn, and scores its ranking.

import { score } from '../e2e/support/search.ts';
import { FOR_TUNING, GUIDE, HELD_OUT } from '../search/nothing-arrives.ts';
import { QUERIES } from '../search/queries.ts';
import { openSite } from './site.ts';

const keystrokes = (query) => [...query].map((_, index) => query.slice(0, index + 1));
const log = (index) =>
  `17726157${index}: Sending PUBLISH to unit${index} (d0, q1, r0, m${index}, 'site/${index}/temp')`;
const CASES = {
  'whole queries, new words': QUERIES.map(({ query }) => query),
  'key by key': ['why are my retianed mesages not delivered after the brokr restarts', '$share/crew/+/#'].flatMap(
    keystrokes,
  ),
  '65,535 bytes': [
    'a/'.repeat(32_767),
    'Client a. '.repeat(7000),
    Array.from({ length: 1000 }, (_, index) => log(index)).join(' '),
    QUERIES.map(({ query }) => query.replaceAll('e', 'a'))
      .join(' ')
      .repeat(20),
  ].map((text) => text.slice(0, 65_535)),
};

/** Runs in the page. */
async function timeQueries(queries) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const field = document.querySelector('.search input');
  const body = document.querySelector('.search-body');
  const times = [];
  for (const query of queries) {
    const drawn = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (body.ariaBusy === 'true') return;
        observer.disconnect();
        resolve(painted());
      }).observe(body, { attributeFilter: ['aria-busy'] });
    });
    const start = performance.now();
    field.value = query;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    await drawn;
    times.push(performance.now() - start);
  }
  return times;
}

const { url, browser, close } = await openSite();
const rows = {};
for (const [name, queries] of Object.entries(CASES)) {
  const page = await browser.newPage();
  await page.goto(`${url}search/?q=broker`);
  await page.locator('.search-results').waitFor();
  const times = (await page.evaluate(timeQueries, queries)).sort((one, another) => one - another);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  rows[name] = { queries: times.length, 'median ms': at(0.5), '95% ms': at(0.95), 'worst ms': at(1) };
  await page.close();
}
console.table(rows);

const openings = [];
for (let round = 0; round < 7; round++) {
  const page = await browser.newPage();
  await page.goto(`${url}reference/glossary/`, { waitUntil: 'networkidle' });
  const start = performance.now();
  await page.keyboard.type('/retained');
  await page.waitForFunction(() => document.querySelector('.search-results'));
  openings.push(performance.now() - start);
  await page.close();
}
const median = openings.sort((one, another) => one - another)[3];
console.log(`From first opening search to its first results: ${Math.round(median)} ms.`);

const page = await browser.newPage();
await page.goto(`${url}search/`);
const toGuide = (query) => ({ query, right: [GUIDE] });
for (const [name, queries] of Object.entries({
  'tuning queries': QUERIES.filter(({ heldOut }) => !heldOut),
  'held-out queries': QUERIES.filter(({ heldOut }) => heldOut),
  'tuning ways to say that nothing arrives': FOR_TUNING.map(toGuide),
  'held-out ways to say it': HELD_OUT.map(toGuide),
})) {
  // Naming a held-out miss would invite tuning on it.
  const { missed, first } = await score(page, queries);
  const inThree = queries.length - missed.length;
  console.log(`Of ${queries.length} ${name}, ${inThree} are answered in the first three, and ${first} first.`);
}
await close();
