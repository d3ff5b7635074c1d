// Lighthouse with its default mobile profile: the run with the median performance score, of three.

import lighthouse from 'lighthouse';
import { freePort } from '../../scripts/brokers/start/process.ts';
import { openSite } from './site.ts';

const PAGES = ['', 'learn/qos/', 'reference/rules/delivery-qos/', 'workbench/', 'matcher/'];
const onlyCategories = ['performance', 'accessibility', 'best-practices', 'seo'];

const port = await freePort();
const { url, close } = await openSite(`--remote-debugging-port=${port}`);
const rows = {};
for (const path of PAGES) {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push((await lighthouse(url + path, { port, onlyCategories })).lhr);
  const { categories, audits } = runs.sort(
    (one, another) => one.categories.performance.score - another.categories.performance.score,
  )[1];
  rows[`/${path}`] = {
    ...Object.fromEntries(onlyCategories.map((id) => [id, Math.round(categories[id].score * 100)])),
    'layout shift': audits['cumulative-layout-shift'].numericValue,
    'blocking ms': Math.round(audits['total-blocking-time'].numericValue),
  };
  const failed = Object.values(categories).flatMap(({ auditRefs }) =>
    auditRefs.filter(({ id, weight }) => weight > 0 && (audits[id].score ?? 1) < 0.9),
  );
  for (const { id } of failed) console.log(`/${path}: ${audits[id].title} ${audits[id].displayValue ?? ''}`);
}
console.table(rows);
await close();
