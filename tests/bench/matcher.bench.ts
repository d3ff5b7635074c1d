// Times the built matcher in Chromium, from an input event to the frame after its result is drawn.
import { openSite } from './site.ts';

const KINDS = ['temp', 'humidity', 'state', 'Battery', 'set', 'config/interval', 'rssi'];
const nameOf = (index) => `site${index % 13}/line${index % 97}/unit-${index}/${KINDS[index % KINDS.length]}`;
const LINES = {
  list: nameOf,
  '-v': (index) => `${nameOf(index % 20_000)} {"value":${index}}`,
  log: (index) =>
    `mq-1  | 1772615703: Received PUBLISH from u${index} (d0, q1, r0, m9, '${nameOf(index)}', ... (4 bytes))`,
  CSV: (index) => (index === 0 ? 'time,topic,payload' : `${index},${nameOf(index)},"a, b"`),
  JSON: (index) => JSON.stringify({ tst: index, topic: nameOf(index), qos: 0, payload: '18.5' }),
};
const CASES = [
  { lines: 1000, filters: 1 },
  { lines: 1000, filters: 10 },
  { lines: 1000, filters: 1, slowdown: 4 },
  ...Object.keys(LINES).map((format) => ({ lines: 100_000, filters: 10, format })),
  { lines: 100_000, filters: 10, slowdown: 4 },
  { lines: 100_000, filters: 200 },
  { lines: 1_000_000, filters: 10 },
  { lines: 1_000_000, filters: 200 },
];

/** Runs in the page. `echo` is the time until the page can next paint, and `result` until it has painted the answer. */
async function timeAction({ selector, pasted, typed }) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const results = document.querySelector('.results');
  const target = document.querySelector(selector);
  target.focus();
  await painted();
  const answered = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (results.ariaBusy === 'true') return;
      observer.disconnect();
      resolve(painted());
    }).observe(results, { attributeFilter: ['aria-busy'] });
  });

  const start = performance.now();
  if (pasted) {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    target.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
  } else if (typed) document.execCommand('insertText', false, typed);
  else target.click();
  await painted();
  const echo = performance.now() - start;
  await answered;
  return { echo, result: performance.now() - start };
}

const { url, browser, close } = await openSite();
const table = [];
for (const { lines, filters, format = 'list', slowdown = 1 } of CASES) {
  const page = await browser.newPage({ viewport: { width: 1380, height: 900 } });
  const typedFilters = Array.from(
    { length: filters },
    (_, index) => `${index % 2 ? '+' : `site${index % 13}`}/line${index}/+/temp`,
  );
  await page.goto(`${url}matcher/`);
  await page.waitForSelector('astro-island:not([ssr]) .matcher');
  const time = (action) => page.evaluate(timeAction, action);
  if (filters === 1) await page.fill('.filters input', typedFilters[0]);
  else await time({ selector: '.filters input', pasted: typedFilters.join('\n') });
  await page.waitForSelector('.results[aria-busy=false]');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });

  const text = Array.from({ length: lines }, (_, index) => LINES[format](index)).join('\n');
  const load = await time({ selector: '#matcher-names', pasted: text });
  const keys = async (selector) => {
    const times = [];
    for (const typed of 'abcdefghijk') times.push(await time({ selector, typed }));
    return (field) => Math.round(times.map((each) => each[field]).sort((a, b) => a - b)[5]);
  };
  const inFilter = await keys('.filters input');
  const inNames = lines <= 1000 ? await keys('#matcher-names') : undefined;
  const click = async (selector) => Math.round((await time({ selector })).result);
  table.push({
    input: `${lines.toLocaleString('en')} ${format} × ${filters}${slowdown > 1 ? `, CPU ÷ ${slowdown}` : ''}`,
    paste: Math.round(load.result),
    'key echo': inFilter('echo'),
    'key result': inFilter('result'),
    'key in names': inNames?.('result') ?? '',
    misses: await click('.shows button:nth-of-type(3)'),
    tree: await click('.tabs button:nth-of-type(2)'),
    overlap: await click('.tabs button:nth-of-type(3)'),
  });
  await page.close();
}
await close();
console.log('Milliseconds. A keystroke is the median of 11.');
console.table(table);
