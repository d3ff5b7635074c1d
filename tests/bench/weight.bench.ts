// What each lesson costs to load. tests/e2e/weight.spec.ts holds the budgets.

import { builtPages } from '../e2e/support/pages.ts';
import { weigh } from '../e2e/support/weigh.ts';
import { openSite } from './site.ts';

const { url, browser, close } = await openSite();
const kB = (bytes) => Math.round(bytes / 100) / 10;
const rows = {};
for (const address of ['/', ...builtPages('learn/*'), '/workbench/', '/matcher/']) {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1380, height: 900 } });
  const { toRead, opened } = await weigh(page, address);
  rows[address] = { 'to read': kB(toRead), 'everything opened': kB(opened) };
  await page.close();
}
console.log('Gzipped kB (1,000 bytes)');
console.table(rows);
await close();
