import { truncateSync, writeFileSync } from 'node:fs';
import { decodeFragment } from '../../src/components/share/fragment.ts';
import { press } from './support/controls.ts';
import { crowdLog, example, finding, intake, open, panel, pickFiles, stored } from './support/diagnose.ts';
import { names, open as openMatcher, paste } from './support/matcher.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';

const FIVE = Object.fromEntries(['log', 'conf', 'acl'].map((end) => [`five.${end}`, example(`five-faults.${end}`)]));
const WITH_SECRETS =
  'listener 1883\nprotocol websockets\nallow_anonymous true\nconnection up\naddress hub.example\ntopic a/# out\nremote_username ada\nremote_password CANARY1\n#remote_password CANARY2\n';

test('files give findings and answers, survive a reload, and go with Clear @firefox', async ({ page }) => {
  await open(page);
  await pickFiles(page, FIVE);
  await expect(finding(page, 'id-clash')).toContainText('already connected, closing old connection');
  await finding(page, 'id-clash').getByRole('button', { name: 'Watch it happen' }).click();
  await expect(page.locator('.watch .stage')).toBeVisible();

  const rules = panel(page, 'Try the access rules');
  await expect(rules.getByRole('status')).toContainText('Denied.');
  await rules.getByLabel('Topic name').fill('sensors/cellar/temp');
  await expect(rules.locator('.cited')).toContainText('topic write sensors/cellar/#');
  const bridge = panel(page, 'Send a name across the bridge');
  await bridge.getByLabel('Topic name to send').fill('local/sensors/roof');
  await expect(bridge.getByRole('status')).toContainText('remote/sensors/roof');

  await page.reload();
  await expect(rules.getByRole('status')).toContainText('Allowed.');
  const why = panel(page, 'Why didn’t it arrive?');
  await why.getByLabel('Messages on').selectOption('cmnd/boiler/POWER');
  await why.getByLabel('For the client').selectOption('DVES_1A2B3C');
  await expect(why.locator('.cited').first()).toContainText('cmnd/boiler/POWER');

  await press(page, 'Clear');
  await expect(intake(page)).toBeFocused();
  await expect.poll(() => stored(page)).not.toMatch(/DVES|sensors|five/);
});

test('no secret reaches the page, the report or storage', async ({ page }) => {
  await open(page);
  await paste(intake(page), WITH_SECRETS);
  await expect(finding(page, 'wrong-protocol')).toBeVisible();
  await press(page, 'Add');
  await pickFiles(page, { passwd: 'ada:CANARY3\n', 'a.log': `$ mosquitto_sub -P CANARY4 -t a\n${crowdLog(5)}` });
  await expect(page.getByText('It is not stored.')).toBeVisible();
  await press(page, 'Report for a forum');
  await expect(page.getByLabel('The report')).toHaveValue(/wrong-protocol/);
  const kept = await stored(page);
  expect(kept).toContain('protocol websockets');
  expect(kept + (await page.content()) + (await page.getByLabel('The report').inputValue())).not.toContain('CANARY');
});

test('an example is accessible, fits a phone, and leaves the reader’s files alone @sweep @phone', async ({ page }) => {
  await open(page);
  await paste(intake(page), WITH_SECRETS);
  await expect(finding(page, 'wrong-protocol')).toBeVisible();
  await page.goto('/diagnose/#example=five-faults');
  await finding(page, 'id-clash').getByRole('button', { name: 'Watch it happen' }).click();
  await page.getByLabel('With the fix').check();
  await press(page, 'Report for a forum');
  await expect(page.getByLabel('The report')).toHaveValue(/id-clash/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.goBack();
  await expect(finding(page, 'wrong-protocol')).toBeVisible();
});

test('replays with access rules, a bridge and sessions play, with and without its fix @sweep', async ({ page }) => {
  await open(page, '#example=five-faults');
  for (const cause of ['publish-denied', 'bridge-misses', 'retained-command', 'lost-while-offline']) {
    const card = finding(page, cause);
    await card.getByText('The lines and the fix').click();
    await card.getByRole('button', { name: 'Watch it happen' }).click();
    await expect(card.locator('.stage')).toBeVisible();
    await card.getByLabel('With the fix').check();
    await expect(card.locator('.stage')).toBeVisible();
  }
});

test('a replay opens in the workbench under its cause, and Back returns to its finding @sweep', async ({ page }) => {
  await open(page);
  await pickFiles(page, FIVE);
  const card = finding(page, 'lost-while-offline');
  await card.getByText('The lines and the fix').click();
  await card.getByRole('button', { name: 'Watch it happen' }).click();
  const link = card.getByRole('link', { name: 'Open in the workbench' });
  const linked = async () => decodeFragment((await link.getAttribute('href')).split('#')[1]);
  await expect.poll(linked).toHaveProperty('title');
  await link.click();
  await expect(page.getByLabel('Scenario title')).toHaveValue('Messages are lost while a client is offline');
  await page.goBack();
  await expect(card.getByRole('heading')).toBeInViewport();
  await expect(card.getByRole('button', { name: 'Watch it happen' })).toBeVisible();
});

test('the matcher and search carry a pasted text over, but not in the address @sweep', async ({ page }) => {
  await page.goto('/search/');
  await page.getByRole('searchbox').click();
  await expect(page.locator('main astro-island[ssr]')).toHaveCount(0);
  await paste(page.getByRole('searchbox'), WITH_SECRETS);
  await press(page, 'Diagnose it');
  await expect(finding(page, 'wrong-protocol')).toBeVisible();
  expect(await stored(page)).not.toContain('CANARY');

  await openMatcher(page);
  await paste(names(page), WITH_SECRETS);
  await expect(page.getByText('This is Mosquitto’s configuration.')).toBeVisible();
  expect(await stored(page)).not.toContain('CANARY');
  await press(page, 'Clear');
  await paste(names(page), FIVE['five.log']);
  await press(page, 'Diagnose it');
  await expect(finding(page, 'id-clash')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toHaveCount(2);
  await expect(page).toHaveURL(/\/diagnose\/$/);
});

test('one client among 10,000 can be found, in a log saved as UTF-16 @sweep', async ({ page }) => {
  await open(page);
  await pickFiles(page, { 'a.log': Buffer.from(`\uFEFF${crowdLog(10_000)}`, 'utf16le') });
  const timeline = panel(page, 'Who was connected');
  await expect(timeline.getByRole('status')).toHaveText('1 to 12 of 10,000');
  await timeline.getByRole('textbox').fill('10.1.39.15');
  await timeline.getByRole('button', { name: 'unit-9999' }).press('Enter');
  await expect(timeline).toContainText('1 connection from 10.1.39.15');
});

test('too much is refused, and Cancel keeps what was there @sweep', async ({ page }) => {
  await open(page);
  await pickFiles(page, FIVE);
  await press(page, 'Add');
  const path = test.info().outputPath('large.log');
  const add = async (megabytes: number) => {
    writeFileSync(path, crowdLog(50));
    truncateSync(path, megabytes * 2 ** 20);
    await page.locator('.diagnose input[type=file]').setInputFiles(path);
  };
  await add(501);
  await expect(page.getByRole('alert')).toContainText('at most 500 MB');
  await add(499);
  await press(page, 'Cancel');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toHaveCount(3);
  await panel(page, 'Why didn’t it arrive?').getByLabel('Messages on').selectOption('cmnd/boiler/POWER');
  await expect(panel(page, 'Why didn’t it arrive?').getByRole('status')).toContainText('sent');
});

test('text that is not understood is not called healthy, and names stay text @sweep', async ({ page }) => {
  await open(page);
  await intake(page).fill('Dear diary, the lamp is off again.');
  await press(page, 'Diagnose');
  await expect(page.getByRole('heading', { name: 'Nothing here was understood' })).toBeFocused();
  await paste(page.locator('[data-headline]'), 'user <img src=x>\npattern write <script>/#');
  await expect(finding(page, 'access-too-wide')).toContainText('<img src=x>');
  await expect(page.locator('.diagnose :is(img, script)')).toHaveCount(0);
});

test.describe('the menu of tools @sweep', () => {
  test('closes with Escape', async ({ page }) => {
    await page.goto('/learn/');
    const menu = page.getByRole('navigation', { name: 'Site' });
    await menu.getByText('Tools', { exact: true }).press('Enter');
    await page.keyboard.press('Tab');
    await expect(menu.getByRole('link', { name: 'Diagnose' })).toBeFocused();
    await expectAccessible(page, '.site-header');
    await page.keyboard.press('Escape');
    await expect(menu.getByRole('link', { name: 'Diagnose' })).toBeHidden();
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test('works without scripts', async ({ page }) => {
      await page.goto('/learn/');
      await page.getByText('Tools', { exact: true }).press('Enter');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(/\/diagnose\/$/);
    });
  });
});
