import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { downloaded, press } from './support/controls.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';
import { locallyStored, refuseWrites } from './support/storage.ts';

const OWN_PROGRESS = { 'mqtt-field-guide/progress/1/solved/wildcards/every-room': '1' };

// Teachers' browsers hold keys like this one. It must open in every later release, so never edit it.
const SAMPLE_KEY = {
  'mqtt-field-guide/class/1/1-2': '{"name":"Seat 4","file":"a.json","modified":0,"solved":["wildcards/one-level"]}',
};

const rows = (page: Page) => page.locator('[data-class-progress] tbody tr');
const notice = (page: Page) => page.locator('[data-class-progress]').getByRole('status');

async function openFiles(page: Page, files) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open progress files');
  await (await chooser).setFiles(files);
}

test('a named file goes from a learner to the teacher’s table and its CSV @phone', async ({ page }) => {
  await page.goto('/learn/');
  await page.evaluate((keys) => void Object.assign(localStorage, keys), OWN_PROGRESS);
  await page.getByLabel('Your name').pressSequentially('=Zoë <b>');
  await page.reload();
  await expect(page.getByLabel('Your name')).toHaveValue('=Zoë <b>');
  const learner = await downloaded(page, 'Download progress');
  await page.getByLabel('Your name').fill('');

  await page.goto('/teach/');
  const unnamed = { name: 'old.json', buffer: readFileSync('tests/content/progress-format-1.json') };
  const files = [
    learner,
    { name: 'essay.json', buffer: Buffer.from('{}') },
    unnamed,
    { ...learner, name: 'again.json' },
  ];
  await openFiles(
    page,
    files.map((file) => ({ ...file, mimeType: 'application/json' })),
  );
  await expect(notice(page)).toContainText('Added 3 files.essay.json was not added. That is not a progress file');

  await page.reload();
  const twice = /=Zoë <b>2 files have this name.*1 of 6/;
  await expect(rows(page)).toHaveText([twice, twice, /No name.*old\.json.*0 of 6/]);
  await page.getByRole('combobox').selectOption('Wildcards');
  await expect(rows(page).first().getByRole('cell')).toHaveText([
    '1 of 6',
    'Not yet',
    '✓ Solved',
    ...Array(4).fill('Not yet'),
  ]);
  await page.getByRole('combobox').selectOption('A 45-minute class');
  await expect(rows(page).first().getByRole('cell').first()).toHaveText('1 of 7');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  expect(String((await downloaded(page, 'Download CSV')).buffer)).toMatch(/^\uFEFF"Name".*\r\n"'=Zoë <b>"/);

  await press(page, 'Clear');
  await expect(rows(page)).toHaveCount(0);
  expect(await locallyStored(page)).toEqual(OWN_PROGRESS);
  await press(page, 'Undo');
  await expect(rows(page)).toHaveCount(3);
});

test('a stored table opens, takes a file only once, and is shared by two tabs @sweep', async ({ page, context }) => {
  await page.goto('/teach/');
  await page.evaluate((keys) => void Object.assign(localStorage, keys), {
    ...SAMPLE_KEY,
    'mqtt-field-guide/class/1/3': '{',
  });
  const other = await context.newPage();
  await other.goto('/teach/');
  await expect(rows(other)).toHaveText([/Seat 4.*1 of 6/]);
  await openFiles(page, 'tests/content/progress-format-1.json');
  await expect(rows(other)).toHaveCount(2);
  await openFiles(page, 'tests/content/progress-format-1.json');
  await expect(notice(page)).toHaveText('Added 0 files. 1 file was already in the table.');
  await press(other, 'Remove a.json');
  await expect(rows(page)).toHaveText([/No name/]);
});

test('files can be dropped, and a browser that will not keep them says so @sweep', async ({ page }) => {
  await page.addInitScript(refuseWrites);
  await page.goto('/teach/');
  await openFiles(page, 'tests/content/progress-format-1.json');
  await expect(notice(page)).toContainText('This browser is not saving the table');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      for (let seat = 1; seat <= 200; seat++) transfer.items.add(new File([text], `${seat}.json`));
      return transfer;
    },
    readFileSync('tests/content/progress-format-1.json', 'utf8'),
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('[data-class-progress] tfoot')).toContainText('of 201');
  await expect(page.locator('[data-class-progress]')).toBeInViewport();
  for (const left of [151, 101, 51, 1]) await press(page, `Show more (${left} left)`);
  await expect(rows(page)).toHaveCount(201);
});

test('Reset removes the learner’s name, and Undo brings it back @sweep', async ({ page }) => {
  await page.goto('/learn/');
  await page.getByLabel('Your name').fill('Seat 4');
  await press(page, 'Reset');
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await press(page, 'Undo');
  await expect(page.getByLabel('Your name')).toHaveValue('Seat 4');
});

test('on a shared computer, two learners’ progress is never joined or lost @sweep', async ({ page }) => {
  const openAs = (name?: string) => {
    const file = { kind: 'mqtt-field-guide-progress', format: 1, name, solved: ['wildcards/one-level'] };
    return page
      .locator('[data-progress-file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  };
  const onlyTheFile = { 'mqtt-field-guide/progress/1/solved/wildcards/one-level': '1' };
  const told = page.locator('[data-progress-notice]');
  const question = page.getByRole('dialog', { name: 'Is the progress in this browser also yours?' });
  await page.goto('/learn/');
  await page.evaluate((keys) => void Object.assign(localStorage, keys), OWN_PROGRESS);

  await openAs();
  await expect(question).toContainText('This browser has 1 solved exercise and no name.');
  await page.keyboard.press('Enter');
  await expect(told).toContainText('Your progress is unchanged.');
  expect(await locallyStored(page)).toEqual(OWN_PROGRESS);

  await openAs();
  const kept = await downloaded(page, 'No, replace it with the file');
  expect(JSON.parse(String(kept.buffer)).solved).toEqual(['wildcards/every-room']);
  expect(await locallyStored(page)).toEqual(onlyTheFile);
  await press(page, 'Undo');
  expect(await locallyStored(page)).toEqual(OWN_PROGRESS);

  await press(page, 'Reset');
  await openAs('Seat 5');
  await expect(page.getByLabel('Your name')).toHaveValue('Seat 5');
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect(await locallyStored(page)).toEqual(OWN_PROGRESS);

  await page.getByLabel('Your name').fill('Seat 4 ');
  for (const name of ['Seat 5', undefined]) {
    await openAs(name);
    await expect(question).toContainText('and the name “Seat 4”. The file has');
    await page.keyboard.press('Escape');
  }
  await openAs('seat 4');
  await expect(told).toContainText('Added 1 solved exercise to the 1');
});
