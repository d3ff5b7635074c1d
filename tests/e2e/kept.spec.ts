import type { Page } from 'playwright/test';
import { expect, holdWidgets, test, wakeIslands } from './support/site.ts';
import { check, retype } from './support/solve.ts';
import { blockStorage } from './support/storage.ts';

async function leaveAndGoBack(page: Page) {
  await page.goto('/learn/');
  await page.goBack();
}

const reload = (page: Page) => page.reload();

test('the load widget keeps its settings, and their figures, over Back and a reload', async ({ page }) => {
  await page.goto('/learn/shared-subscriptions/');
  const widget = page.locator('.load');
  await widget.getByLabel('Printer 3').selectOption('slow');
  await widget.getByLabel('Skip stopped printers').check();
  await expect(widget.getByRole('status')).toContainText('ends at 100');
  for (const leave of [leaveAndGoBack, reload]) {
    await leave(page);
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.getByRole('status')).toContainText('ends at 100');
    await expect(widget.getByLabel('Printer 3')).toHaveValue('slow');
    await expect(widget.getByLabel('Skip stopped printers')).toBeChecked();
  }
});

test('what is set before a widget wakes goes on top of what was kept @sweep', async ({ page }) => {
  await page.goto('/learn/shared-subscriptions/');
  await wakeIslands(page);
  const widget = page.locator('.load');
  await widget.getByLabel('Printer 3').selectOption('slow');
  await widget.getByLabel('Printer 2').selectOption('slow');
  await widget.getByLabel('Skip stopped printers').check();

  const release = await holdWidgets(page);
  await leaveAndGoBack(page);
  // Until it wakes, the widget shows the first figures, so it must show the first settings.
  await expect(widget.getByLabel('Printer 3')).toHaveValue('steady');
  await widget.getByLabel('Printer 2').selectOption('stops');
  await widget.getByLabel('Skip stopped printers').check();
  release();
  await expect(widget.getByLabel('Printer 3')).toHaveValue('slow');
  await expect(widget.getByLabel('Printer 2')).toHaveValue('stops');
  await expect(widget.getByLabel('Skip stopped printers')).toBeChecked();
});

test('a half-finished answer comes back with its reply and its hints', async ({ page }) => {
  await page.goto('/challenges/runaway-cart/');
  await retype(page.getByLabel('Will Delay'), '045');
  await page.getByLabel('Subscribe at QoS').selectOption('2');
  await page.getByRole('button', { name: 'Hint' }).click();
  await check(page.locator('form'));
  await expect(page.getByText('The subscription’s QoS is only a maximum.')).toBeVisible();
  await leaveAndGoBack(page);
  await expect(page.getByLabel('Will Delay')).toHaveValue('045');
  await expect(page.getByLabel('Subscribe at QoS')).toHaveValue('2');
  await expect(page.getByText('The subscription’s QoS is only a maximum.')).toBeVisible();
  await expect(page.getByText('Hint 1.')).toBeVisible();

  await page.locator('form').getByRole('button', { name: 'Reset' }).click();
  await page.reload();
  await wakeIslands(page);
  await expect(page.getByLabel('Will Delay')).toHaveValue('0');
  await expect(page.getByText('Hint 1.')).toBeHidden();
});

test('a right answer that was never checked is kept, and earns nothing by a reload @sweep', async ({ page }) => {
  await page.goto('/learn/wildcards/');
  await wakeIslands(page);
  const exercise = page.locator('[data-exercise="wildcards/every-room"]');
  await retype(exercise.getByRole('textbox'), 'home/+/light');
  await page.reload();
  await wakeIslands(page);
  await expect(exercise.getByRole('textbox')).toHaveValue('home/+/light');
  await expect(exercise).not.toHaveAttribute('data-solved');
});

test('what is typed and checked before an exercise wakes wins over what was kept @sweep', async ({ page }) => {
  await page.goto('/challenges/blank-tiles/');
  await wakeIslands(page);
  await retype(page.getByLabel('Filter for the fan tile'), 'stat/fan/POWER1');
  await retype(page.getByLabel('Filter for the garden tile'), 'old');
  const release = await holdWidgets(page);
  await page.reload();
  await retype(page.getByLabel('Filter for the garden tile'), '/garden/temp');
  await page.keyboard.press('Enter');
  release();
  await expect(page.getByText('Correct.')).toBeVisible();
  await expect(page.getByLabel('Filter for the garden tile')).toHaveValue('/garden/temp');
});

test('with session storage blocked, an exercise still works @sweep', async ({ page }) => {
  await page.addInitScript(blockStorage, ['sessionStorage']);
  await page.goto('/challenges/lamp-number-two/');
  await retype(page.getByLabel('Name of the lamp'), 'Lamp 2');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Correct.')).toBeVisible();
});

test('each tester keeps its own text, in its own tab @sweep', async ({ page, context }) => {
  const textsOf = (tab: Page) => tab.locator('.tester input').evaluateAll((all) => all.map(({ value }) => value));
  await page.goto('/learn/names-and-filters/');
  await wakeIslands(page);
  const starts = await textsOf(page);
  expect(starts.length).toBeGreaterThan(1);
  const typed = starts.map((_, index) => ` Mine/${index}/`);
  for (const [index, text] of typed.entries()) await page.locator('.tester input').nth(index).fill(text);
  await page.reload();
  await wakeIslands(page);
  await expect.poll(() => textsOf(page)).toEqual(typed);

  const other = await context.newPage();
  await other.goto('/learn/names-and-filters/');
  await wakeIslands(other);
  expect(await textsOf(other)).toEqual(starts);
});

// Open tabs hold values like this one. It must open in every later release, so never edit it.
const SAMPLE_KEY = 'mqtt-field-guide/kept/1/learn/shared-subscriptions/#load';
const SAMPLE = '{"rate":8,"strategy":"round-robin","skipsStopped":false,"workers":["steady","steady","slow"]}';

test('kept input of format 1 opens, and damaged input is passed over @sweep', async ({ page }) => {
  await page.goto('/learn/shared-subscriptions/');
  for (const [kept, summary] of [
    [SAMPLE, 'ends at 100'],
    [SAMPLE.slice(0, 20), 'No backlog'],
    [SAMPLE.replace(':8', ':8000000'), 'No backlog'],
    [SAMPLE.replace('slow', 'fast'), 'No backlog'],
    [SAMPLE.replace(/\[.*\]/, '[]'), 'No backlog'],
    ['null', 'No backlog'],
  ]) {
    await page.evaluate(([key, value]) => sessionStorage.setItem(key, value), [SAMPLE_KEY, kept]);
    await page.reload();
    await wakeIslands(page);
    await expect(page.locator('.load').getByRole('status'), kept).toContainText(summary);
  }
});
