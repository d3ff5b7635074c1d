import { builtPages } from './support/pages.ts';
import { expect, test } from './support/site.ts';
import { weigh } from './support/weigh.ts';

// Words that only the schema library, the workbench, the matcher and search put in a script.
const NOT_FOR_LESSONS = {
  '/workbench/': ['~standard', 'mosquitto_pub'],
  '/matcher/': ['mosquitto-v'],
  '/search/': ['pagefind.js'],
};

// These also load the simulator's part for access rules or for bridges.
const WITH_A_PART = ['/learn/access-control/', '/learn/bridges/'];
// These have no exercise that runs a scenario.
const ON_TOPICS_ALONE = ['/learn/names-and-filters/', '/learn/wildcards/', '/learn/dollar-topics/'];

function budgetOf(lesson: string) {
  if (ON_TOPICS_ALONE.includes(lesson)) return { toRead: 32_700, opened: 112_000 };
  return { toRead: 40_000, opened: WITH_A_PART.includes(lesson) ? 148_000 : 136_000 };
}

// Scripts come in large chunks, so one import in the wrong place can add a whole chunk to a page.
const SCRIPT_BUDGETS = {
  '/workbench/': 173_000,
  '/matcher/': 154_000,
  '/diagnose/': 146_000,
  '/reference/rules/qos-1/': 73_000,
  '/reference/glossary/': 8_000,
};

for (const lesson of builtPages('learn/*')) {
  test(`${lesson} stays within its weight`, { tag: lesson === '/learn/qos/' ? [] : '@sweep' }, async ({ page }) => {
    const { toRead, opened, script } = await weigh(page, lesson);
    expect.soft(toRead).toBeLessThanOrEqual(budgetOf(lesson).toRead);
    expect.soft(opened).toBeLessThanOrEqual(budgetOf(lesson).opened);
    expect(
      Object.values(NOT_FOR_LESSONS)
        .flat()
        .filter((word) => script.includes(word)),
    ).toEqual([]);
  });
}

for (const [address, budget] of Object.entries(SCRIPT_BUDGETS)) {
  test(`the scripts of ${address} stay within their weight @sweep`, async ({ page }) => {
    const { toRead, opened } = await weigh(page, address);
    expect(opened - toRead).toBeLessThanOrEqual(budget);
  });
}

test('a lesson without access text does not load the readers of access rules @sweep', async ({ page }) => {
  const hasReaders = async (path: string) => (await weigh(page, path)).script.includes('topicfilter/');
  expect(await hasReaders('/learn/qos/')).toBe(false);
  expect(await hasReaders('/learn/bridges/')).toBe(false);
  expect(await hasReaders('/learn/access-control/')).toBe(true);
});

for (const [tool, words] of Object.entries(NOT_FOR_LESSONS)) {
  test(`the words that mark the code of ${tool} really are in it @sweep`, async ({ page }) => {
    const { script } = await weigh(page, tool);
    expect(words.filter((word) => !script.includes(word))).toEqual([]);
  });
}
