import type { Page } from 'playwright/test';
import { system as pump } from '../../src/content/challenges/midnight-pump/system.ts';
import { system as cart } from '../../src/content/challenges/runaway-cart/system.ts';
import { challenges, exercises, lessons } from '../content/all-exercises.ts';
import { indexedTexts } from './support/search.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test, wakeIslands } from './support/site.ts';
import { check, setSettings, solve } from './support/solve.ts';

const rootOf = (page: Page, { id }: { id: string }) => page.locator(`[data-exercise="${id}"]`);

const pages = [
  ...lessons.map((lesson) => ({ ...lesson, index: '/learn/', progress: lesson.slug })),
  ...challenges.map((challenge) => ({ ...challenge, index: '/challenges/', progress: `challenges/${challenge.slug}` })),
];

/** Between them, these have every kind of exercise. */
const SAMPLES = ['wildcards', 'qos', 'midnight-pump'];

for (const { slug, exports, index, progress } of pages) {
  const tag = SAMPLES.includes(slug) ? [] : '@sweep';
  test(`everything on ${index}${slug}/ can be solved, and stays solved`, { tag }, async ({ page }) => {
    await page.goto(`${index}${slug}/`);
    await expect(page.locator('[data-exercise]')).toHaveCount(Object.keys(exports).length);
    for (const exercise of Object.values(exports)) {
      const root = rootOf(page, exercise);
      await check(root);
      await expect(root.getByText('Not yet.'), exercise.id).toBeVisible();
      await expect(root).not.toHaveAttribute('data-solved');
      await solve(root, exercise);
      await expect(root.getByText('Correct.', { exact: true }), exercise.id).toBeVisible();
      await expect(root).toHaveAttribute('data-solved');
    }
    // Each verdict is worked out afresh from the answer that was kept.
    await page.reload();
    await wakeIslands(page);
    await expect(page.getByText('Correct.', { exact: true })).toHaveCount(Object.keys(exports).length);
    await page.goto(index);
    await expect(page.locator(`[data-progress="${progress}"]`)).toHaveAttribute('data-state', 'done');
  });
}

test('a challenge ticks its goals live, and keeps its cause for the debrief @phone @firefox', async ({ page }) => {
  await page.goto('/challenges/midnight-pump/');
  await wakeIslands(page);
  const root = rootOf(page, pump);
  await expect(root.getByText('Goals: 2 of 3 met')).toBeVisible();
  await expect(root.getByText('Do not retain commands.')).toBeHidden();

  await root.getByRole('button', { name: 'Show me' }).click();
  await expect(root.locator('.setup [aria-current]')).toContainText('pump subscribes to home/pump/set');
  await expect(root.locator('.stage')).toBeInViewport();

  await setSettings(root, pump, { appRetain: false });
  await check(root);
  await expect(root.getByText('the broker still holds a command for the pump')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await setSettings(root, pump, pump.solution);
  await expect(root.getByText('Goals: 3 of 3 met')).toBeVisible();
  await expect(root.getByText('Do not retain commands.')).toBeHidden();
  await check(root);
  await expect(root.getByText('Do not retain commands.')).toBeVisible();
  await root.locator('form').getByRole('button', { name: 'Reset' }).click();
  await expect(root.getByLabel('Retain commands')).toBeChecked();
  await expect(root.getByText('Goals: 2 of 3 met')).toBeVisible();
});

test('on a phone a challenge begins with its picture, and an edited setting stays in place @sweep', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/challenges/midnight-pump/');
  await wakeIslands(page);
  // Not every browser keeps the place by itself.
  await page.locator('body').evaluate(({ style }) => style.setProperty('overflow-anchor', 'none'));
  const setting = page.getByRole('checkbox', { name: 'Send one message' });
  await setting.evaluate((field) => field.scrollIntoView({ block: 'center' }));
  const [before, scrolled] = [await setting.boundingBox(), await page.evaluate(() => scrollY)];
  expect((await page.locator('.stage').boundingBox()).y).toBeLessThan(before.y);
  await setting.check();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  expect(Math.abs((await setting.boundingBox()).y - before.y)).toBeLessThan(2);
});

test('bad text gets a message and stays as it was typed @phone', async ({ page }) => {
  await page.goto('/challenges/midnight-pump/');
  await wakeIslands(page);
  await page.getByRole('checkbox', { name: 'Send one message' }).check();
  const name = page.getByLabel('Topic name');
  for (const [text, message] of [
    ['home/#', 'Invalid at column 6'],
    ['', 'cannot be empty'],
    ['x'.repeat(65_535), 'at most 200 characters'],
    [`<img src=x>${'W'.repeat(150)}+`, 'Invalid at column 162'],
  ] as const) {
    await name.fill(text);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(name).toHaveValue(text);
    await expectNoSidewaysScroll(page);
  }

  await page.goto('/challenges/runaway-cart/');
  await setSettings(rootOf(page, cart), cart, { ...cart.solution, delay: '45s' });
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 0 to 65535.');
  await expect(rootOf(page, cart)).not.toHaveAttribute('data-solved');
});

test('a prediction shows no outcome until every row is answered @sweep @phone', async ({ page }) => {
  const exercise = exercises.find((each) => each.kind === 'predict-deliveries' && each.ask?.length);
  if (!exercise) throw new Error('No lesson asks for the QoS or flag of a delivery');
  await page.goto(`/learn/${exercise.id.split('/')[0]}/`);
  const root = rootOf(page, exercise);
  await check(root);
  await expect(root.getByText('Answer every question first.')).toBeVisible();
  await expect(root.locator('.stage')).toHaveCount(0);

  for (const none of await root.locator('[name^="copies"][value="0"]').all()) await none.check();
  await check(root);
  await expect(root.locator('.answer').first()).toContainText(/In fact:.* gets /);
  await expect(root.locator('.because').first()).toBeVisible();
  await expect(root.locator('form + .stage')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('the search index holds a challenge’s brief, but not its settings, goals or debrief', async ({ page }) => {
  const indexed = (await indexedTexts(page))['/challenges/midnight-pump/'];
  expect(indexed).toContain('tomatoes');
  expect(indexed).not.toMatch(/Retain commands|no command when|zero bytes/);
});
