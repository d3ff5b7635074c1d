import { decodeFragment } from '../../src/components/share/fragment.ts';
import { scenario } from '../../src/content/presets/preset.ts';
import { listener, publish } from '../../src/engine/model/steps.ts';
import { expect, test } from './support/site.ts';
import { linkTo, workbench } from './support/workbench.ts';

const TEN_SLASHES = 'a/b/c/d/e/f/g/h/i/j/k';
const REFUSAL = 'AWS IoT Core takes at most 7 slashes in a topic name, and this one has 10.';

async function sharedValue(page) {
  const field = page.getByLabel('Share link');
  await expect(field).toHaveValue(/#v1/);
  return decodeFragment(new URL(await field.inputValue()).hash);
}

test('the chosen broker refuses a name, through a reload and a link, in both tools', async ({ page }) => {
  const bench = workbench(page);
  await bench.open(await linkTo(scenario([listener('app', '#'), publish('app', TEN_SLASHES, 'x')])));
  await expect(bench.rows.last()).toContainText('1 delivered');
  await bench.unfold('Version and broker');
  await page.getByLabel('Broker', { exact: true }).selectOption('AWS IoT Core');
  await bench.reload();
  await expect(bench.rows.last()).toContainText('refused');
  await bench.unfold('Why didn’t this client get it?');
  await expect(page.locator('.wb-answer')).toContainText(REFUSAL);
  await bench.button('Share').click();
  expect(await sharedValue(page)).toMatchObject({ profile: 'aws-iot-core' });

  await page.goto(`matcher/#filter=%23&name=${TEN_SLASHES}`);
  const delivery = page.locator('td.delivery');
  await expect(delivery).toHaveText(['Delivered']);
  await page.getByRole('combobox', { name: 'Broker', exact: true }).selectOption('AWS IoT Core');
  await expect(delivery).toContainText([REFUSAL]);
  await page.reload();
  await expect(delivery).toContainText([REFUSAL]);
  await bench.button('Share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(await decodeFragment(new URL(link).hash)).toMatchObject({ profile: 'aws-iot-core' });
});

test('an access file shows its fault as it is typed, keeps it over a reload, and answers who reaches whom', async ({
  page,
}) => {
  const bench = workbench(page);
  await bench.open('#preset=access-file');
  await bench.unfold('Version and broker');
  await page.getByText('Can this client reach').click();
  const answers = page.locator('.wb-answer[role=status]');
  await expect(answers).toContainText('Can north receive what south publishes?No.');

  const file = page.getByLabel('Access rules as text');
  await file.press('Control+End');
  await file.pressSequentially('pattern reed shops/#');
  await expect(page.locator('.wb-file-editor .wb-error')).toContainText('Line 5:');
  await bench.reload();
  await bench.unfold('Version and broker');
  await expect(file).toHaveValue(/pattern reed shops\/#$/);
  await file.fill((await file.inputValue()).replace('reed', 'read'));
  await page.getByText('Can this client reach').click();
  await expect(answers).toContainText(/Can north receive what south publishes\?Yes\..*shops\/south/);
});

test('a password reaches a link only when the reader asks', { tag: '@sweep' }, async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=bridge');
  await bench.edit(3, { Username: 'oven', 'Pretend password': 'hunter2' });
  await bench.unfold('Version and broker');
  await page.getByLabel('Bridge lines of the local broker').fill('topic # out\nremote_password swordfish');
  await expect(page.locator('.wb-file-editor .wb-error')).toContainText('Line 2:');
  await bench.button('Share').click();
  expect(JSON.stringify(await sharedValue(page))).not.toMatch(/hunter2|swordfish/);
  await page.getByLabel('Put the passwords').check();
  await expect.poll(async () => JSON.stringify(await sharedValue(page))).toContain('hunter2');
  expect(JSON.stringify(await sharedValue(page))).not.toContain('swordfish');
});

test('the forms build a request, its answer, a second broker and a stall', { tag: '@sweep' }, async ({ page }) => {
  const bench = workbench(page);
  await bench.open(await linkTo(scenario([listener('scale', 'ask', { qos: 1 }), listener('till', 'back')])));
  await bench.edit(1, { 'Answer the messages that it receives': true, 'Answer payload': '512 g' });
  await bench.add('Publish', { Client: 'till', 'Topic name': 'ask', 'Response Topic': 'back' });
  await expect(bench.rows.last()).toContainText('2 delivered');
  await bench.button('Edit step 5').click();
  await bench.button('Add a property').click();
  await page.keyboard.type('unit');
  await bench.button('Save step').click();
  await expect(bench.rows.last()).toContainText('User Property “unit=”');
  await bench.add('Stop acknowledging', { Client: 'scale' });

  await bench.unfold('Version and broker');
  await page.getByText('A second broker', { exact: true }).click();
  await bench.button('Add a second broker').click();
  await page.getByLabel('till', { exact: true }).check();
  await page.getByLabel('Bridge lines of the local broker').fill('topic other/# both 0');
  await expect(bench.rows.nth(4)).not.toContainText('2 delivered');
  await bench.add('Break the link between the brokers');
  await expect(bench.rows).toHaveCount(7);
});

test('a long list draws the steps that are scrolled to or reached by key', { tag: '@sweep' }, async ({ page }) => {
  const bench = workbench(page);
  const traffic = Array.from({ length: 998 }, (_, at) => publish('app', 't', `reading ${at + 3}`));
  await bench.open(await linkTo(scenario([listener('app', '#'), traffic])));
  await page.locator('.wb-steps > ol').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.getByRole('button', { name: /^1000 app/ }).click();
  for (let press = 0; press < 70; press++) await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(page.locator(':focus')).toContainText(/^929 .*reading 930/);
  expect(await bench.rows.count()).toBeLessThan(200);
});
