// What a reader types is never lost without a word.
import type { Page } from 'playwright/test';
import { expect, test } from './support/site.ts';
import { workbench } from './support/workbench.ts';

const savedMark = (page: Page) => page.locator('.wb-saved-mark');
const savedList = (page: Page) => page.getByRole('list', { name: 'Saved work' }).getByRole('listitem');

async function retype(field: ReturnType<Page['locator']>, text: string) {
  await field.selectText();
  await field.pressSequentially(text);
}

test('a title is saved key by key, is undone in one go, and travels in a link', async ({ page, browser }) => {
  const bench = workbench(page);
  await bench.open('#preset=will');
  await retype(bench.title, 'My house');
  await expect(savedMark(page)).toHaveText('Saved');
  await bench.reload();
  await expect(bench.title).toHaveValue('My house');

  await bench.edit(2, { 'Topic filter': 'mine' });
  await retype(bench.title, 'Shed');
  await bench.button('Undo').click();
  await expect(bench.title).toHaveValue('My house');
  await expect(bench.rows.nth(1)).toContainText('mine');
  await bench.button('Redo').click();
  await bench.button('Share').click();
  await expect(page.getByLabel('Share link')).toHaveValue(/#v1\./);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await page.getByLabel('Share link').inputValue());
  await expect(workbench(elsewhere).title).toHaveValue('Shed');
  await elsewhere.close();
});

test('Back and Forward go between two pieces of saved work @firefox', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=will');
  await retype(bench.title, 'First');
  await bench.open('#new');
  await expect(bench.title).toHaveValue('Untitled');
  await retype(bench.title, 'Second');
  await page.goBack();
  await expect(bench.title).toHaveValue('First');
  await page.goForward();
  await expect(bench.title).toHaveValue('Second');
});

test('an unfinished form outlasts other forms, other edits and a reload, until it is cancelled', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=late-joiner');
  await bench.button('Publish').click();
  await retype(bench.field('Payload'), 'new');
  await bench.button('Edit step 3').click();
  await retype(bench.field('Payload'), 'half');
  await bench.edit(1, { 'Client identifier': 'shutter' });
  await expect(bench.rows.nth(2)).toContainText('not saved yet');
  await bench.rows.nth(1).getByRole('button').first().press('Delete');

  await bench.reload();
  await expect(bench.field('Payload')).toHaveValue('half');
  await bench.button('Save step').click();
  await expect(bench.rows.nth(1)).toHaveText(/^2 shutter publishes half(?!.*not saved)/);
  await bench.button('Publish').click();
  await expect(bench.field('Payload')).toHaveValue('new');
  await bench.button('Cancel').click();
  await bench.button('Publish').click();
  await expect(bench.field('Payload')).toHaveValue('hello');
});

test('an unfinished form stays open through an undo, and with its own work @sweep', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=late-joiner');
  await bench.edit(3, { QoS: 2 });
  await bench.button('Edit step 3').click();
  await retype(bench.field('Payload'), 'half');
  await bench.button('Undo').click();
  await expect(bench.field('Payload')).toHaveValue('half');
  await expect(bench.form.getByRole('radio', { name: '1' })).toBeChecked();
  await bench.open('#preset=late-joiner');
  await expect(bench.form).toBeHidden();
  await page.goBack();
  await expect(bench.field('Payload')).toHaveValue('half');
});

test('a policy’s number and an access rule are kept as they are typed @sweep', async ({ page }) => {
  const bench = workbench(page);
  const queue = page.getByLabel('Longest offline queue');
  const unfold = async () => {
    await bench.unfold('Version and broker');
    await page.getByText('Add an access rule').click();
  };
  await bench.open('#preset=offline-queue');
  await unfold();
  await retype(page.getByLabel('Topics that match'), 'door/#');
  await queue.press('Home');
  await queue.press('Delete');
  await queue.press('6');
  await bench.reload();
  await unfold();
  await expect(queue).toHaveValue('6000');
  await expect(page.getByLabel('Topics that match')).toHaveValue('door/#');
});

test('a double click on Edit does not delete the step', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=will');
  await bench.button('Edit step 1').dblclick({ delay: 50 });
  await expect(bench.field('Client identifier')).toHaveValue('monitor');
  await expect(bench.button('Undo')).toBeDisabled();
});

test('a name in use is taken only when the reader says where', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=late-joiner');
  await bench.button('Edit step 1').click();
  await retype(bench.field('Client identifier'), 'app');
  await page.keyboard.press('Enter');
  await expect(bench.form.getByRole('alert')).toContainText([
    'already has this identifier',
    'This identifier is in use',
  ]);
  await expect(bench.rows.first()).toContainText('blind publishes');
  await bench.fill({ 'Where to use this identifier': 'In every step of this client' });
  await bench.button('Save step').click();
  await expect(bench.rows).toContainText([/^1 app/, /^2 app/, /^3 app/, /^4 app/, /^5 app/]);
});

test('a list left open follows another tab, and that tab knows when its work is deleted', async ({ page, context }) => {
  const first = workbench(page);
  await first.open('#preset=will');
  await retype(first.title, 'Old');
  const other = await context.newPage();
  const second = workbench(other);
  await second.open('#preset=overlap');
  await second.button('Open').click();
  await retype(first.title, 'New');
  await expect(savedList(other)).toContainText(['New']);

  await second.button('Delete').click();
  await expect(savedMark(page)).toBeEmpty();
  await expect(first.notice).toContainText('deleted in another tab');
  await second.button('Restore').click();
  await expect(savedMark(page)).toHaveText('Saved');
  await second.button('Delete').click();
  await first.button('Save it again').click();
  await first.title.press('End');
  await first.title.pressSequentially('er');
  await second.button('Restore').click();
  await expect(savedList(other)).toContainText(['Newer', 'New']);
  await first.reload();
  await expect(first.title).toHaveValue('Newer');
});
