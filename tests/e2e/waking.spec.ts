import { filter, headline, names, open } from './support/matcher.ts';
import { expect, sleeping, test, wakeIslands } from './support/site.ts';

const failure = (page) => page.getByRole('alert').filter({ hasText: 'did not load' });
const EXERCISE = '[data-exercise="wildcards/rename-the-valve"]';

/** The browser and Astro both log each request that a test has made fail. */
const expectOnlyFailedLoads = (problems) =>
  expect(problems.splice(0).filter((problem) => !/ERR_|Error hydrating|module with source/.test(problem))).toEqual([]);

test('a widget far down the page loads only when the reader comes near', async ({ page }) => {
  await page.goto('/learn/wildcards/', { waitUntil: 'networkidle' });
  const island = page.locator(`${EXERCISE} astro-island`);
  await expect(island).toHaveAttribute('ssr');
  await page.locator(EXERCISE).scrollIntoViewIfNeeded();
  await expect(island).not.toHaveAttribute('ssr');
});

test('a widget reached while the network is down says so, and wakes when it returns', async ({
  page,
  context,
  problems,
}) => {
  await page.goto('/learn/wildcards/', { waitUntil: 'networkidle' });
  await context.setOffline(true);
  const exercise = page.locator(EXERCISE);
  await exercise.scrollIntoViewIfNeeded();
  await expect(failure(exercise)).toBeVisible();
  await exercise.getByRole('textbox').clear();
  await page.keyboard.type('a/b');
  await page.keyboard.press('Enter');

  await context.setOffline(false);
  await expect(exercise.getByRole('status')).toContainText('Not yet');
  await expect(exercise.getByRole('textbox')).toHaveValue('a/b');
  await expect(failure(exercise)).toHaveCount(0);
  expectOnlyFailedLoads(problems);
});

// Firefox remembers until a reload that an imported file has failed. There the notice's button is the way out.
for (const [what, file] of Object.entries({
  'its own file @firefox': 'Stage',
  'a file that it imports': 'preact',
})) {
  test(`a widget tries again by itself after losing ${what}`, async ({ page, problems }) => {
    await page.route(`**/_astro/${file}.*`, (route) => route.abort());
    await page.goto('/reference/rules/delivery-qos/');
    await expect(failure(page)).toBeVisible();
    await page.unrouteAll();
    await expect(sleeping(page)).toHaveCount(0);
    await expect(failure(page)).toHaveCount(0);
    expectOnlyFailedLoads(problems);
  });
}

test('the notice of a widget that did not load can reload the page @firefox', async ({ page, problems }) => {
  await page.route('**/_astro/preact.*', (route) => route.abort());
  await page.goto('/reference/rules/delivery-qos/');
  await failure(page).getByRole('button').focus();
  await page.route('**/delivery-qos/', (route) => page.unroute('**/_astro/preact.*').then(() => route.continue()));
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  await wakeIslands(page);
  expectOnlyFailedLoads(problems);
});

test('a matcher without its worker shows no old result, and tries again', async ({ page, context, problems }) => {
  await context.route('**/_astro/worker*', (route) => route.abort());
  await open(page);
  await expect(failure(page)).toBeVisible();
  await filter(page).fill('a/+');
  await names(page).fill('a/b\nc/d');
  await expect(failure(page)).toBeVisible();
  await expect(headline(page)).toHaveCount(0);
  await context.unrouteAll();
  await expect(headline(page)).toHaveText('1 of 2 names matches');
  await expect(failure(page)).toHaveCount(0);
  expectOnlyFailedLoads(problems);
});

test('a live widget fetches nothing more to grade an answer, take a step or change its view', async ({ page }) => {
  // Between them, these lessons have every kind of exercise and both views of a stage.
  let stages = 0;
  for (const lesson of ['/learn/topic-design/', '/learn/qos/']) {
    await page.goto(lesson);
    await wakeIslands(page);
    await page.route('**/*', () => {});
    for (const stage of await page.locator('.stage').all()) {
      await stage.getByRole('button', { name: 'Step', exact: true }).dispatchEvent('click');
      await expect(stage.getByRole('status')).not.toBeEmpty();
      await stage.getByRole('switch', { name: 'Details' }).dispatchEvent('click');
      await stage.getByRole('button', { name: 'Packets' }).dispatchEvent('click');
      await expect(stage.getByRole('list', { name: 'Packets' })).toBeAttached();
      stages++;
    }
    for (const exercise of await page.locator('[data-exercise]').all()) {
      for (const none of await exercise.getByRole('radio', { name: '0' }).all()) await none.dispatchEvent('click');
      await exercise.getByRole('button', { name: 'Check' }).dispatchEvent('click');
      await expect(exercise.locator('form').getByRole('status')).toContainText(/Not yet|Correct/);
    }
    await page.unrouteAll();
  }
  expect(stages).toBeGreaterThan(0);
});
