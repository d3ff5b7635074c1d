import type { Page } from 'playwright/test';
import { decodeFragment, encodeFragment } from '../../src/components/share/fragment.ts';
import { downloaded, press } from './support/controls.ts';
import { OVER_EXPANDING_LINK } from './support/hostile.ts';
import { filter, headline, names, open, paste, pickFile, rows } from './support/matcher.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';

const exported = async (page: Page, kind: string) => (await downloaded(page, `Download ${kind}`)).text;

test('the opening example is real HTML', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto('/matcher/');
  await expect(headline(page)).toHaveText('2 of 7 names match');
  await expect(rows(page)).toHaveCount(7);
  await page.close();
});

test('what is typed before the script arrives is kept', async ({ page }) => {
  const { promise: typed, resolve } = Promise.withResolvers();
  await page.route('**/Matcher*.js', (route) => typed.then(() => route.continue()));
  await page.goto('/matcher/', { waitUntil: 'commit' });
  await filter(page).fill('a/+');
  await names(page).fill('a/b\nc');
  resolve(undefined);
  await expect(headline(page)).toHaveText('1 of 2 names matches');
});

test('explains matches, misses and invalid names, and mends a near miss @phone @firefox', async ({ page }) => {
  await open(page);
  await filter(page).fill('farm/+/hay/#');
  await names(page).fill('farm/north/hay\n\nfarm/north/Hay\nfarm/#');
  await expect(headline(page)).toHaveText('1 of 3 names matches');
  await expect(rows(page).locator('.line')).toHaveText(['1', '3', '4']);
  await expect(rows(page).nth(0)).toContainText('+ stands for north; # can stand for no level');
  await expect(rows(page).nth(1)).toContainText('Level 3 differs');
  await expect(rows(page).nth(2)).toContainText('column 6');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await press(page, 'Not matched 1');
  await expect(rows(page).locator('.line')).toHaveText(['3']);
  await press(page, 'Try farm/+/Hay/#');
  await expect(filter(page)).toHaveValue('farm/+/Hay/#');
  await expect(rows(page).locator('.line')).toHaveText(['1']);
  await press(page, 'Undo');
  await expect(filter(page)).toHaveValue('farm/+/hay/#');

  await filter(page).fill('farm/#/hay');
  await expect(page.locator('.filters')).toContainText('Invalid at column 6');
  await expect(headline(page)).toHaveText('3 names, and no valid filter');
});

test('keeps delivery apart from matching, in both versions', async ({ page }) => {
  await open(page, '#filter=$share/crew/jobs/+&name=jobs/7');
  await expect(rows(page).locator('.delivery')).toHaveText([/To one member/]);
  await page.getByLabel('Delivery of').selectOption('retained');
  await expect(rows(page)).toHaveText([/Match.*No replay/]);
  await filter(page).fill('jobs/+');
  await expect(rows(page)).toHaveText([/Replayed/]);
  await page.getByRole('combobox', { name: 'Retain Handling' }).selectOption('2');
  await expect(rows(page)).toHaveText([/No replay/]);

  await filter(page).fill('$share/crew/jobs/+');
  await page.getByLabel('Delivery of').selectOption('live');
  await page.getByLabel('MQTT version').selectOption('3.1.1');
  await expect(rows(page)).toHaveText([/No match.*Not delivered.*shares anyway.*To one member/]);
});

test('relates several filters, with names and without @phone', async ({ page }) => {
  await open(page, '#filter=yard/%23&name=yard/gate&name=shed/door');
  await expect(filter(page)).toHaveValue('yard/#');
  await filter(page).press('Enter');
  await expect(filter(page, 2)).toBeFocused();
  await paste(filter(page, 2), "mosquitto_sub -P hunter2 -t '+/gate' -t yard/pond");
  await expect(filter(page, 3)).toHaveValue('yard/pond');
  await expect(page.getByRole('button', { name: /^0 .*filter 3/ })).toBeVisible();
  await press(page, 'Matched twice 1');
  await expect(rows(page)).toHaveText([/yard\/gate.*1 or 2 copies/]);
  await expectAccessible(page);

  await press(page, 'Clear');
  await expect(page.locator('.pairs tbody tr')).toHaveText([
    /They overlap.*Both match yard\/gate/,
    /Filter 1 covers filter 3/,
    /No overlap/,
  ]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('finds the narrowest filter in the tree, by keyboard @phone', async ({ page }) => {
  await open(page, '#filter=bay/1/%23&name=bay/1/load&name=bay/2/load&name=bay/3/load&name=bay/3/door');
  await page.getByRole('button', { name: 'Tree' }).press('Enter');
  await page.getByLabel('Select bay/1/load').press('Space');
  await page.getByLabel('Select bay/2/load').press('Space');
  await expect(page.locator('.narrowest')).toContainText(/bay\/\+\/load.*2 names.*1 other:bay\/3\/load/);
  await expect(page.getByLabel('Select bay/2/load')).toBeFocused();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Add this filter' }).press('Enter');
  await expect(headline(page)).toHaveText('3 of 4 names match');
});

test('reads a pasted log, and shares its names but nothing else @phone @firefox', async ({ page }) => {
  await open(page);
  await paste(
    names(page),
    '$ mosquitto_sub -v -P hunter2 -t z/+\nz/Side Gate {"pin":"hunter2"}\nz/pump ON\nz/pump OFF',
  );
  await expect(page.getByLabel('Read as').locator('option:checked')).toHaveText('mosquitto_sub -v (detected)');
  await press(page, 'Use the filter found in this text');
  await expect(headline(page)).toHaveText('3 of 3 names match');
  await page.getByText('1 line skipped').click();
  await expect(page.getByRole('region', { name: 'Skipped lines' })).toContainText('mosquitto_sub');
  await page.getByLabel('Fold repeats').check();
  await expect(rows(page)).toHaveText([/z\/Side Gate/, /z\/pump 2 times/]);

  await page.getByLabel('The name ends at the first space').check();
  await expect(rows(page).locator('.topic')).toHaveText(['z/Side', 'z/pump']);
  await page.getByLabel('A name, then a payload').check();
  expect(new URL(page.url()).hash).toBe('');
  await press(page, 'Share');
  const field = page.getByRole('textbox', { name: 'Link' });
  const without = await field.inputValue();
  expect(await decodeFragment(new URL(without).hash)).toMatchObject({ names: ['z/pump'] });
  await page.getByRole('checkbox', { name: /Side.+Gate/ }).check();
  await expect(field).not.toHaveValue(without);
  const link = await field.inputValue();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await filter(page).fill('other');
  await expect(field).toHaveCount(0);

  await page.goto(link);
  await expect(names(page)).toHaveValue('z/pump\nz/Side Gate');
  await expect(filter(page)).toHaveValue('z/+');
});

test('exports the result for what was typed last', async ({ page }) => {
  await open(page);
  await names(page).fill('pump/status');
  await filter(page).fill('+/status');
  expect(await exported(page, 'CSV')).toContain(`"1","pump/status","match","'+/status"`);
  await filter(page).fill('x');
  expect(JSON.parse(await exported(page, 'JSON'))).toMatchObject({ filters: ['x'], rows: [{ result: 'miss' }] });
  expect(await exported(page, 'Markdown')).toContain('| 1 | pump/status | miss |');
});

test('hostile text stays text at 320 px, and comes back whole from a file, a link and a reload @sweep', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const hostile = [
    '<img src=x onerror=alert(1)>',
    '__proto__/constructor',
    'שלום/\u202eabc',
    '🌡️/"\'',
    'x'.repeat(65_535),
    '/'.repeat(65_535),
  ];
  await open(page);
  await names(page).fill(hostile.join('\n'));
  await filter(page).fill('#');
  await expect(headline(page)).toHaveText('6 of 6 names match');
  expect(await rows(page).locator('.name > .topic').allTextContents()).toEqual(hostile);
  await expectNoSidewaysScroll(page);
  await paste(filter(page), hostile.join('\n'));
  for (const [tab, content] of [
    ['Tree', '.tree'],
    ['Overlap', '.nothing'],
    ['Names', '.names'],
  ]) {
    await press(page, tab);
    await expect(page.locator(content)).toBeVisible();
    await expectNoSidewaysScroll(page);
  }
  await expect(page.locator('.matcher img')).toHaveCount(0);

  const expectWhole = async () => {
    await expect(headline(page)).toHaveText('6 of 6 names match');
    const { filters, rows } = JSON.parse(await exported(page, 'JSON'));
    expect([filters, rows.map(({ topic }) => topic)]).toEqual([hostile, hostile]);
  };
  await press(page, 'Clear');
  await pickFile(page, Buffer.from(JSON.stringify(hostile)));
  await expectWhole();
  await page.reload();
  await expectWhole();
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expectWhole();
});

test('comparing many long filters does not hang', async ({ page }) => {
  await open(page);
  const long = Array.from({ length: 50 }, (_, index) => `${'+/'.repeat(32_000)}${index}/#`);
  await paste(filter(page), ['a/#', 'a/b', ...long].join('\n'));
  await page.locator('.tabs').getByText('Overlap').click();
  await expect(page.locator('.pairs tbody tr')).toHaveText([/Filter 1 covers filter 2/]);
  await expect(page.locator('.results')).toContainText('over 300 characters are not compared');
});

test('a refusal names its cause and loses nothing', async ({ page }) => {
  await open(page, '#filter=a/+&name=a/b');
  await expect(names(page)).toHaveValue('a/b');
  const alert = page.locator('.matcher').getByRole('alert');
  await paste(filter(page), 'x\n'.repeat(201));
  await expect(alert).toContainText('the most is 200');
  await paste(filter(page), 'x'.repeat(5_000_000));
  await expect(alert).toContainText('65,535 bytes');
  await paste(filter(page), 'mosquitto_pub -t x -m 1');
  await expect(alert).toContainText('subscribes to nothing');
  for (const [message, fragment] of Object.entries({
    'cut short': '#v1.eJyrVkrLzClJ',
    'more data than': OVER_EXPANDING_LINK,
    'not a matcher link': `#${await encodeFragment(JSON.parse('{"__proto__":{"filters":[]}}'))}`,
  })) {
    await page.goto(`/matcher/${fragment}`);
    await expect(alert).toContainText(message);
  }
  await expectAccessible(page);
  await page.reload();
  await expect(names(page)).toHaveValue('a/b');
  await expect(filter(page)).toHaveValue('a/+');

  await pickFile(page, Buffer.from('x\n'.repeat(1_000_001)));
  await expect(page.locator('.names-input')).toContainText('more than 1,000,000 lines');
  await press(page, 'Undo');
  await expect(headline(page)).toHaveText('1 of 1 name matches');
});

test('input outlasts a look through the examples', async ({ page }) => {
  await open(page);
  await paste(names(page), 'my/own');
  await expect(names(page)).toHaveValue('my/own');
  for (const index of [2, 3]) await page.getByLabel('Example').selectOption({ index });
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expect(names(page)).toHaveValue('my/own');
  await press(page, 'Undo');
  await press(page, 'Redo');
  await expect(names(page)).toHaveValue('my/own');
});

test('reads a table by its contents, and lets the column be picked @phone', async ({ page }) => {
  await open(page);
  const table =
    'MQTT topics,,,\r\ndevice,state_topic,command_topic,password\r\nlamp,home/hall/temp,home/set,hunter2\r\n';
  await pickFile(page, Buffer.from(`\uFEFF${table}`, 'utf16le'));
  await expect(headline(page)).toHaveText('1 of 1 name matches');
  await expect(page.locator('.readings')).toHaveCount(0);
  await page.getByLabel('Column').selectOption({ label: 'command_topic' });
  await expect(rows(page).locator('.name > .topic')).toHaveText(['home/set']);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('says what a log shows, for one client at a time @phone', async ({ page }) => {
  await open(page, '#filter=a&filter=b');
  await names(page).fill('1772615702: mosquitto version 2.0.11 running');
  await expect(page.locator('.matcher')).toContainText('log_type debug');
  await names(page).fill(
    [
      'Received SUBSCRIBE from panel',
      '\tyard/# (QoS 0)',
      'Received SUBSCRIBE from logger',
      '\t# (QoS 0)',
      "Denied PUBLISH from guest (d0, q0, r0, m0, 'yard/gate', ... (4 bytes))",
      "Received PUBLISH from pond (d0, q0, r0, m0, 'yard/pond', ... (1 bytes))",
      "Sending PUBLISH to panel (d0, q0, r0, m0, 'yard/pond', ... (1 bytes))",
    ].join('\n'),
  );
  await page.getByLabel('Use the filters of').selectOption({ label: 'panel: yard/#' });
  await expect(rows(page).locator('.delivery')).toHaveText([/^Denied/, /^Sent.*panel/]);
  await page.getByLabel('Use the filters of').selectOption({ label: 'logger: #' });
  await expect(rows(page).locator('.delivery')).toHaveText([/^Denied/, /^Not sent.*logger/]);
  await expect(filter(page, 2)).toHaveCount(0);
  await expectNoSidewaysScroll(page);
});

test('a dropped file is read, and survives a reload', async ({ page }) => {
  await open(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const files = new DataTransfer();
    files.items.add(new File(['time;topic\r\n9:15;home/shed/temp\r\n'], 'a.csv'));
    return files;
  });
  await names(page).dispatchEvent('drop', { dataTransfer });
  await expect(headline(page)).toHaveText('1 of 1 name matches');
  await page.reload();
  await expect(headline(page)).toHaveText('1 of 1 name matches');
});

test('a long input draws only the rows in view, down to the last @sweep', async ({ page }) => {
  await open(page);
  await paste(names(page), Array.from({ length: 150_000 }, (_, index) => `home/${index}/temp`).join('\n'));
  await expect(headline(page)).toHaveText('150,000 of 150,000 names match');
  await expect(names(page)).not.toBeEditable();
  expect(await rows(page).count()).toBeLessThan(40);
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('100000');
  await expect(rows(page).first()).toContainText('home/100000/temp');
  await page.getByRole('region', { name: 'Result for each name' }).press('End');
  await expect(rows(page).last()).toContainText('home/149999/temp');
  await expectAccessible(page);
});
