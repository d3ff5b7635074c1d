import { FOR_TUNING, GUIDE } from '../search/nothing-arrives.ts';
import { QUERIES } from '../search/queries.ts';
import { ask, links, score } from './support/search.ts';
import { expect, test } from './support/site.ts';

// The held-out queries are scored by the benchmark alone. A test that could fail on them would make them tuning data.
test('the right page is in the first three for 95% of the tuning queries', async ({ page }) => {
  await page.goto('/search/');
  const queries = QUERIES.filter(({ heldOut }) => !heldOut);
  const { missed } = await score(page, queries);
  expect(missed.length / queries.length, missed.join('\n')).toBeLessThanOrEqual(0.05);
});

test('plain ways of saying that nothing arrives find that guide, and narrower ones their own @sweep', async ({
  page,
}) => {
  await page.goto('/search/');
  const { missed } = await score(
    page,
    FOR_TUNING.map((query) => ({ query, right: [GUIDE] })),
  );
  expect(missed).toEqual([]);
  for (const [query, guide] of [
    ['nothing comes in after a reconnect', 'silence-after-reconnect'],
    ['I never get the last will', 'will-does-not-fire'],
    ['my shared subscription gets nothing', 'shared-subscription-problems'],
  ]) {
    await ask(page, query);
    const pages = (await links(page)).map((link) => link.split('#')[0]);
    expect.soft(pages.slice(0, 3), query).toContain(`/troubleshoot/${guide}/`);
    expect.soft(pages[0], query).not.toBe(GUIDE);
  }
});

test('a beginner’s words find the course, and a result in the accuracy notes opens them @sweep', async ({ page }) => {
  await page.goto('/search/');
  for (const [query, address] of [
    ['learn mqtt', '/learn/'],
    ['my progress', '/learn/'],
    ['first lesson', '/learn/publish-subscribe/'],
    ['practice', '/challenges/'],
  ]) {
    await ask(page, query);
    expect.soft((await links(page)).slice(0, 3), query).toContain(address);
  }
  await page.goto('/learn/wills/#accuracy-notes');
  await expect(page.locator('.accuracy')).toBeVisible();
});
