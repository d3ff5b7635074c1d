import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';
import { linkTo, workbench } from './support/workbench.ts';

const samplePath = (name: string) => `tests/set-exercise/samples/${name}.json`;
const sample = (name: string) => JSON.parse(readFileSync(samplePath(name), 'utf8'));

test('a teacher sets a repair, and a learner solves it @phone @firefox', async ({ page }) => {
  const bench = workbench(page);
  const hint = 'Read `this` <b>now</b> at https://example.org';
  const status = page.locator('.set-status');
  await bench.open('#preset=fan-out');
  await bench.unfold('Set an exercise');
  await page.getByRole('radio', { name: 'Repair' }).check();
  await page.getByRole('group', { name: 'Fields of step 8' }).getByLabel('Topic filter').check();
  await page.getByRole('radiogroup', { name: 'fan and' }).getByLabel('Must get').check();
  await page.getByLabel('Title of the exercise').fill('The fan');
  await page.getByLabel('Task', { exact: true }).fill('Make the fan get the reading.');
  await bench.button('Add a hint').click();
  await page.getByLabel('Hint 1', { exact: true }).fill(hint);
  await expect(status).toContainText('The solution does not meet this goal');
  await expect(bench.button('Share the exercise')).toBeDisabled();
  await page.getByLabel('Topic filter in your solution').fill('home/+/temp');
  await bench.reload();
  await expect(status).toContainText('Ready to share.');
  await expectNoSidewaysScroll(page);
  await bench.button('Share the exercise').click();
  await page.goto(await page.getByLabel('Link to the exercise').inputValue());

  const exercise = page.getByRole('region', { name: 'The fan' });
  await expect(exercise).toContainText('not from MQTT Field Guide');
  await bench.button('Hint').click();
  await expect(exercise.getByText('Hint 1.').locator('..')).toHaveText(`Hint 1. ${hint}`);
  await page.getByLabel('Topic filter').fill('home/living-room/+');
  await bench.button('Check').click();
  await page.reload();
  await expect(exercise).toContainText('Correct.');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('progress')))).toEqual([]);
});

test('a file opens, and a link that breaks the rule is refused @sweep', async ({ page }) => {
  const repair = sample('repair-1');
  await page.goto(`exercise/${await linkTo({ ...repair, fields: repair.fields.slice(1) })}`);
  await expect(page.getByRole('alert')).toContainText('The solution does not meet this goal');
  await page.locator('.shared-page input[type=file]').setInputFiles(samplePath('prediction-1'));
  await page.getByRole('radiogroup', { name: 'Does display get' }).getByLabel('No').check();
  await page.reload();
  await page.getByRole('radiogroup', { name: 'Does logger get' }).getByLabel('Yes').check();
  await page.getByRole('button', { name: 'Check' }).click();
  await expect(page.getByText('Correct.')).toBeVisible();
  await expectAccessible(page);
});

test('an exercise opens for editing, says what an edit has lost, and has a preview and an embed @sweep', async ({
  page,
}) => {
  const bench = workbench(page);
  await bench.open();
  await bench.chooseFile('oven.json', JSON.stringify(sample('repair-1')));
  await expect(page.locator('.set-status')).toContainText('Ready to share.');
  await expectAccessible(page);
  await bench.rows.nth(1).getByRole('button').first().press('Delete');
  await expect(page.locator('.set-lost')).toContainText('“Retain” of oven');
  await bench.button('Undo').click();
  await expect(page.locator('.set-lost')).toBeHidden();
  await bench.button('Preview as the learner').click();
  await expect(page.getByRole('dialog')).toContainText('Goals: 0 of 2 met');
  await page.keyboard.press('Escape');
  await bench.button('Share the exercise').click();
  expect(JSON.parse(await bench.download('Download as a file'))).toEqual(sample('repair-1'));
  await page.goto((await bench.button('Embed').getAttribute('data-embed')) ?? '');
  await expect(page.getByRole('region', { name: 'The silent oven display' })).toContainText('Goals: 0 of 2 met');
});
