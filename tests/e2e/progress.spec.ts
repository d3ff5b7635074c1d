import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { system as tiles } from '../../src/content/challenges/blank-tiles/system.ts';
import { downloaded, press } from './support/controls.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';
import { check, solve } from './support/solve.ts';
import { blockStorage, locallyStored } from './support/storage.ts';

const SAMPLE_FILE = 'tests/content/progress-format-1.json';

// Readers' browsers hold keys like these. They must open in every later release, so never edit them.
const SAMPLE_KEYS = {
  'mqtt-field-guide/progress/1/solved/challenges/double-count': '1',
  'mqtt-field-guide/progress/1/solved/challenges/blank-tiles': '1',
  'mqtt-field-guide/progress/1/last-lesson': 'dollar-topics',
};

const solvedCount = (page: Page) => page.locator('[data-resume-count]');
const notice = (page: Page) => page.getByRole('main').getByRole('status');

async function openWith(page: Page, keys: Record<string, string>) {
  await page.goto('/learn/');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), keys);
  await page.reload();
}

async function openFile(page: Page, file: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open a progress file');
  await (await chooser).setFiles(
    typeof file === 'string' ? file : { name: 'a.json', mimeType: 'text/plain', buffer: file },
  );
}

async function solveChallenge(page: Page) {
  await page.goto('/challenges/blank-tiles/');
  await solve(page.locator('[data-exercise]'), tiles);
  await expect(page.locator('[data-exercise]')).toHaveAttribute('data-solved');
}

test('stored progress of format 1 opens, and leads back to the last lesson @phone', async ({ page }) => {
  await page.goto('/learn/');
  await expect(page.getByRole('link', { name: 'Start here' })).toBeVisible();
  await openWith(page, SAMPLE_KEYS);
  await expect(solvedCount(page)).toHaveText('2');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: 'Continue learning' }).click();
  await expect(page).toHaveURL(/\/learn\/dollar-topics\/$/);
});

test('continuing goes to the first unsolved exercise', async ({ page }) => {
  await page.goto('/learn/wildcards/');
  const [first, second] = await page
    .locator('[data-exercise]')
    .evaluateAll((roots) => roots.map((root) => root.getAttribute('data-exercise')));
  await openWith(page, { [`mqtt-field-guide/progress/1/solved/${first}`]: '1' });
  await expect(page.getByRole('link', { name: /Wildcards.*minutes/ })).toContainText(/1 of \d+ solved/);
  await page.getByRole('link', { name: 'Continue learning' }).click();
  await expect(page.locator(`[data-exercise="${second}"] .exercise-head`)).toBeInViewport();
});

test('a file adds to what is there, and a download holds both', async ({ page }) => {
  await openWith(page, SAMPLE_KEYS);
  await openFile(page, SAMPLE_FILE);
  await press(page, 'Yes, add the file to it');
  await expect(notice(page)).toHaveText(
    'Added 1 solved exercise to the 2 that you had here. The file has 1 more that this version of the guide does not have. It is kept, but not counted.',
  );
  await expect(solvedCount(page)).toHaveText('3');

  expect(JSON.parse((await downloaded(page, 'Download progress')).text)).toEqual({
    kind: 'mqtt-field-guide-progress',
    format: 1,
    solved: [
      'challenges/blank-tiles',
      'challenges/double-count',
      'challenges/midnight-pump',
      'retired-lesson/some-exercise',
    ],
    lastLesson: 'dollar-topics',
  });
});

test('a bad or newer file is refused and changes nothing', async ({ page }) => {
  await openWith(page, SAMPLE_KEYS);
  const sample = readFileSync(SAMPLE_FILE, 'utf8');
  for (const [text, message] of [
    [sample.replace('"format": 1', '"format": 2'), 'newer version'],
    [sample.replace('"retired-lesson/some-exercise"', '7'), 'damaged'],
    ['<html>', 'cannot be read as JSON'],
  ] as const) {
    await openFile(page, Buffer.from(text));
    await expect(notice(page)).toContainText(message);
    expect(await locallyStored(page)).toEqual(SAMPLE_KEYS);
  }
});

test('reset clears only progress, and can be undone even when pressed twice', async ({ page }) => {
  await openWith(page, { ...SAMPLE_KEYS, unrelated: 'kept' });
  await press(page, 'Reset');
  await press(page, 'Reset');
  await expect(solvedCount(page)).toHaveText('0');
  expect(await locallyStored(page)).toEqual({ unrelated: 'kept' });
  await press(page, 'Undo');
  await expect(solvedCount(page)).toHaveText('2');
  expect(await locallyStored(page)).toEqual({ ...SAMPLE_KEYS, unrelated: 'kept' });
  await expect(page.getByRole('button', { name: 'Reset', exact: true })).toBeFocused();
});

test('two tabs see each other’s progress, and neither overwrites it', async ({ page, context }) => {
  await openWith(page, { 'mqtt-field-guide/progress/1/solved/challenges/double-count': '1' });
  const other = await context.newPage();
  await solveChallenge(other);
  await expect(solvedCount(page)).toHaveText('2');
  await press(page, 'Reset');
  await expect(other.locator('[data-exercise]')).not.toHaveAttribute('data-solved');
  await expect(other.getByText('Correct.')).toBeHidden();

  await check(other.locator('[data-exercise]'));
  await expect(other.getByText('Correct.')).toBeVisible();
  await expect(solvedCount(page)).toHaveText('1');
});

test('ids from another release fill no ring', async ({ page }) => {
  await page.goto('/learn/');
  const solved = [
    'wildcards/every-room',
    'challenges/blank-tiles/old',
    ...[...'abcdefgh'].map((name) => `wildcards/${name}`),
  ];
  await openFile(page, Buffer.from(JSON.stringify({ kind: 'mqtt-field-guide-progress', format: 1, solved })));
  const ring = (of: string) => page.locator(`[data-progress="${of}"]`);
  await expect(ring('wildcards')).toHaveAccessibleName('1 of 6 solved:');
  await expect(ring('challenges')).not.toHaveAttribute('data-state');
  await page.goto('/learn/qos/');
  await expect(ring('wildcards')).toHaveAttribute('data-state', 'begun');
  await page.goto('/challenges/');
  await expect(ring('challenges/blank-tiles')).toHaveAccessibleName('0 of 1 solved:');
});

test('damaged storage spoils nothing else', async ({ page }) => {
  await openWith(page, {
    ...SAMPLE_KEYS,
    'mqtt-field-guide/progress/1/last-lesson': '"]<b>\0',
    'mqtt-field-guide/progress/1/solved/"]{': '{',
  });
  await expect(solvedCount(page)).toHaveText('2');
  const download = page.waitForEvent('download');
  await press(page, 'Download progress');
  await openFile(page, await (await download).path());
  await press(page, 'Yes, add the file to it');
  await expect(notice(page)).toContainText('Added 0');
});

const BROKEN_STORAGE = {
  blocked: blockStorage,
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, everything works and the reader is told`, async ({ page }) => {
    await page.addInitScript(breakStorage, ['localStorage']);
    await solveChallenge(page);
    await expect(page.getByText('This browser is not saving progress')).toBeVisible();
    await page.goto('/learn/');
    await openFile(page, SAMPLE_FILE);
    await expect(notice(page)).toContainText('This browser is not saving progress');
    await expect(solvedCount(page)).toHaveText('2');
  });
}
