import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { scenario } from '../../src/content/presets/preset.ts';
import { connect } from '../../src/engine/model/steps.ts';
import { OVER_EXPANDING_LINK } from './support/hostile.ts';
import { expect, test } from './support/site.ts';
import { blockStorage, refuseWrites } from './support/storage.ts';
import { linkTo, workbench } from './support/workbench.ts';

const SAMPLE_FILE = readFileSync('tests/workbench/samples/scenario-file-1.json', 'utf8');

async function startWork(page: Page) {
  const bench = workbench(page);
  await bench.open();
  await bench.edit(10, { Payload: 'mine' });
  return bench;
}

test('work survives a reload, and then a preset, a link and a file', async ({ page }) => {
  const bench = await startWork(page);
  await bench.title.fill('My house');
  await bench.title.press('Enter');
  await bench.reload();
  await expect(bench.rows.last()).toContainText('mine');

  await bench.open('#preset=will');
  await expect(bench.notice).toContainText('Your earlier work is saved');
  await bench.edit(1, { 'Client identifier': 'watcher' });
  await bench.open(await linkTo(scenario([connect('guest')])));
  await bench.reload();
  await expect(bench.rows).toHaveText(['1 guest connects']);
  await bench.chooseFile('café.json', `\ufeff${SAMPLE_FILE.replaceAll('\n', '\r\n')}`);
  await expect(bench.title).toHaveValue('café');
  await bench.reload();
  await expect(bench.rows).toHaveCount(6);

  await bench.button('Open').click();
  const saved = page.getByRole('list', { name: 'Saved work' }).getByRole('listitem');
  await expect(saved).toContainText(['café', 'A will', 'My house']);
  await saved.last().getByRole('button', { name: 'Delete' }).click();
  await bench.button('Restore').click();
  await saved.getByText('My house').click();
  await expect(bench.rows.last()).toContainText('mine');
});

test('a share link opens the same scenario in another browser', async ({ page, browser }) => {
  const bench = await startWork(page);
  await bench.button('Share').click();
  await expect(page.getByLabel('Share link')).toHaveValue(/#v1\./);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await page.getByLabel('Share link').inputValue());
  await expect(workbench(elsewhere).rows.last()).toContainText('mine');
  await elsewhere.close();
});

test('two tabs on the same work each keep their own', async ({ page, context }) => {
  const first = await startWork(page);
  const second = workbench(await context.newPage());
  await second.open();
  await expect(second.rows.last()).toContainText('mine');
  await second.edit(10, { Payload: 'second tab' });
  await first.edit(10, { Payload: 'first tab' });
  await Promise.all([first.reload(), second.reload()]);
  await expect(first.rows.last()).toContainText('first tab');
  await expect(second.rows.last()).toContainText('second tab');
});

test('a bad link or file gets a message and leaves the work alone', async ({ page }) => {
  const bench = await startWork(page);
  const links = {
    'damaged or was cut short': (await linkTo(JSON.parse(SAMPLE_FILE))).slice(0, -30),
    'more data than': OVER_EXPANDING_LINK,
    'past the limit of 1,000 steps': await linkTo(scenario(Array(1001).fill(connect('a')))),
    'There is no such field': await linkTo({ filters: [], ...scenario([]) }),
    'no preset by that name': '#preset=__proto__',
  };
  for (const [message, fragment] of Object.entries(links)) {
    await bench.open(fragment);
    await expect(bench.notice).toContainText(message);
    await expect(bench.rows.last()).toContainText('mine');
  }
  await bench.chooseFile('half.json', SAMPLE_FILE.slice(0, 100));
  await expect(bench.notice).toContainText('The file was not opened. It is not valid JSON');
  await expect(bench.rows.last()).toContainText('mine');

  await page.goto('about:blank');
  await bench.open(links['damaged or was cut short']);
  await expect(bench.notice).toContainText('cut short');
  await expect(bench.rows.last()).toContainText('mine');
});

test('corrupt saved work is kept, and does not break the page', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await page.evaluate(() => {
    localStorage['mqtt-field-guide:workbench:a'] = '{"format":1,';
    localStorage['mqtt-field-guide:workbench:b'] = '{"format":1,"title":"Odd","savedAt":1,"scenario":{"steps":[7]}}';
  });
  await page.goto('about:blank');
  await bench.open();
  await expect(bench.notice).toContainText('Your saved work was not opened');
  await bench.edit(10, { Payload: 'mine' });
  await bench.button('Open').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Open now', 'Odd', 'Unreadable work']);
});

for (const [fault, breakStorage] of Object.entries({ blocked: blockStorage, full: refuseWrites })) {
  test(`with storage ${fault}, it warns, keeps work while open, and asks before leaving`, async ({ page }) => {
    await page.addInitScript(breakStorage, ['localStorage']);
    const bench = await startWork(page);
    await expect(bench.notice).toContainText('a reload would lose this work');
    expect(await bench.download('Download as a file')).toContain('"mine"');
    await bench.open('#preset=will');
    await expect(bench.title).toHaveValue('A will');
    await bench.button('Open').click();
    await page.getByRole('dialog').getByText('One reading').click();
    await expect(bench.rows.last()).toContainText('mine');

    const asked = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe('beforeunload');
    await (await asked).accept();
  });
}
