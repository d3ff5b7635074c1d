import type { Page } from 'playwright/test';
import { press } from './support/controls.ts';
import { filter, headline, names, open, pickFile } from './support/matcher.ts';
import { expect, sleeping, test } from './support/site.ts';

/** Over 2,000,000 characters. */
const longLog = (count: number) =>
  Buffer.from(`home/hall/temp {"pad":"${'x'.repeat(2_200_000 / count)}"}\n`.repeat(count));

const storedTexts = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise<IDBDatabase>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('mqtt-field-guide:matcher'));
    return done(database.transaction('texts').objectStore('texts').count());
  });

test('the last key survives a reload, the menu and Back @firefox', async ({ page }) => {
  await open(page);
  await press(page, 'Clear');
  await names(page).pressSequentially('my/own');
  await page.reload();
  await expect(names(page)).toHaveValue('my/own');
  await filter(page).clear();
  await filter(page).pressSequentially('my/+');
  await page.locator('header a[href="/"]').first().click();
  await page.goto('/matcher/');
  await expect(filter(page)).toHaveValue('my/+');

  await page.goto('/');
  await open(page, '#filter=b&name=b');
  await expect(names(page)).toHaveValue('b');
  await page.goBack();
  await page.goBack();
  await expect(names(page)).toHaveValue('my/own');
});

test('long files survive a reload and undo, until they are cleared @firefox', async ({ page }) => {
  await open(page);
  for (const count of [2, 4, 5]) {
    await pickFile(page, longLog(count));
    await expect(headline(page)).toHaveText(`${count} of ${count} names match`);
  }
  await page.reload();
  await expect(headline(page)).toHaveText('5 of 5 names match');
  for (const count of [4, 2]) {
    await press(page, 'Undo');
    await expect(headline(page)).toHaveText(`${count} of ${count} names match`);
  }
  await press(page, 'Clear');
  await expect.poll(() => storedTexts(page)).toBe(0);
  await page.reload();
  await expect(names(page)).toHaveValue('');
});

test('Clear also deletes a long text that was stored days ago @sweep', async ({ page }) => {
  await open(page);
  await pickFile(page, longLog(2));
  await expect(headline(page)).toHaveText('2 of 2 names match');
  await page.clock.setFixedTime(Date.now() + 3 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(headline(page)).toHaveText('2 of 2 names match');
  await press(page, 'Clear');
  await expect.poll(() => storedTexts(page)).toBe(0);
});

test('each tab has its own input, and a duplicate cannot delete the first one’s @sweep', async ({ page, context }) => {
  await open(page);
  await pickFile(page, longLog(2));
  await expect(headline(page)).toHaveText('2 of 2 names match');
  const fresh = await context.newPage();
  await open(fresh);
  await expect(headline(fresh)).toHaveText('2 of 7 names match');

  const [copy] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await expect(headline(copy)).toHaveText('2 of 2 names match');
  await expect.poll(() => storedTexts(copy)).toBe(2);
  await press(copy, 'Clear');
  await expect.poll(() => storedTexts(copy)).toBe(1);
  await page.reload();
  await expect(headline(page)).toHaveText('2 of 2 names match');
});

test('a link leaves earlier input within reach of undo @sweep', async ({ page }) => {
  await open(page);
  await names(page).fill('my/own');
  await page.goto('/');
  await open(page, '#filter=b&name=b');
  await expect(names(page)).toHaveValue('b');
  await filter(page).fill('c');
  await page.reload();
  await expect(filter(page)).toHaveValue('c');
  await press(page, 'Undo');
  await expect(names(page)).toHaveValue('my/own');
});

test('a link’s input outlasts a jump within the page @sweep', async ({ page }) => {
  await open(page);
  await names(page).fill('my/own');
  await page.goto('/');
  await open(page, '#filter=b&name=b');
  await expect(names(page)).toHaveValue('b');
  await page.getByRole('link', { name: /^Skip to/ }).press('Enter');
  await expect(page).toHaveURL(/matcher\/$/);
  await page.reload();
  await expect(names(page)).toHaveValue('b');
});

test('drafts of each format open, and a damaged one leaves the opening example @sweep', async ({ page }) => {
  const settings = { filters: ['a/+'], version: '5.0', moment: 'live', retainHandling: 0 };
  for (const [state, stored, result] of [
    [{ format: 1, input: { ...settings, text: 'a/b' } }, '', '1 of 1 name matches'],
    [null, { format: 2, open: false, steps: [['a/b\nc', JSON.stringify(settings)]] }, '1 of 2 names matches'],
    [{ format: 1, input: { filters: [7] } }, { format: 2, open: false, steps: [['a', '{']] }, '2 of 7 names match'],
  ]) {
    await open(page);
    await page.evaluate(
      ([state, stored]) => {
        history.replaceState(state, '');
        sessionStorage.setItem('mqtt-field-guide:matcher', JSON.stringify(stored));
      },
      [state, stored],
    );
    await page.reload();
    await expect(sleeping(page)).toHaveCount(0);
    await expect(headline(page)).toHaveText(String(result));
  }
});

test('says so when the browser will not store the input @sweep', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await open(page);
  await pickFile(page, longLog(2));
  await expect(headline(page)).toHaveText('2 of 2 names match');
  await expect(page.locator('.matcher').getByRole('alert')).toContainText('a reload would lose it');
});
