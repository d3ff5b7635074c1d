import type { Page } from 'playwright/test';
import { builtPages } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';
import { workbench } from './support/workbench.ts';

const KEY = 'mqtt-field-guide/broker';
// What readers have stored. Add a sample for each new format, and never change an old one.
const FORMAT_1 = '{"format":1,"host":"pi.local","port":1884,"user":"me"}';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first();
const firstCommand = (page: Page) => page.locator('.try-it pre code').first();

test('a broker is set once, for commands, Copy, other tabs and the exports', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const other = await context.newPage();
  const bench = workbench(other);
  await bench.open();
  await bench.unfold('Run it on a real broker');
  await page.goto('/learn/names-and-filters/');
  await button(page, 'Broker').click();
  await expect(page.getByLabel('Host')).toBeFocused();
  for (const text of ['mqtt://old:secret@pi.local', '18x']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('<b>it’s "$me"\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('A port is a whole number');
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('84\n');
  await expect(button(page, 'Broker')).toBeFocused();

  const flags = `-h pi.local -p 1884 -u '<b>it’s "$me"' -P "$MQTT_PASSWORD"`;
  await expect(other.getByLabel('Mosquitto commands').last()).toHaveValue(/mosquitto_pub -h pi.local -p 1884 -u '<b>/);
  await page.reload();
  await button(page, 'Copy').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`mosquitto_sub ${flags} -v -t 'home/lounge/temp'`);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('secret');

  await bench.button('Set your broker').click();
  await bench.button('Forget this broker').click();
  await expect(firstCommand(page)).toHaveText("mosquitto_sub -v -t 'home/lounge/temp'");
});

test('every command on the site gets the broker @sweep', async ({ page }) => {
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [KEY, FORMAT_1]);
  const commands: string[] = [];
  for (const address of builtPages('**').filter((each) => !each.includes('/brokers/'))) {
    if (!(await (await page.request.get(address)).text()).includes('mosquitto_')) continue;
    await page.goto(address);
    const code = await page.locator('pre code, code:has-text(" -t ")').allTextContents();
    commands.push(...code.flatMap((text) => text.match(/mosquitto_[sp]ub .{0,50}/g) ?? []));
  }
  expect(commands.length).toBeGreaterThan(80);
  // A command that names a broker of its own, as in the lesson on bridges, stays as it is.
  const others = commands.filter((each) => !/^\S+ (?:-h \w+\.example|-p \d+) /.test(each));
  expect(others.filter((each) => !each.includes(' -h pi.local -p 1884 -u me -P "$MQTT_PASSWORD" '))).toEqual([]);
});

test('with no broker set, the buttons move nothing and cover no text @sweep @phone', async ({
  page,
  browser,
  site,
}) => {
  const plain = await browser.newPage({ javaScriptEnabled: false, viewport: page.viewportSize() });
  const sizes = async (of: Page) =>
    Promise.all(
      (await of.locator('pre:visible').all()).map(async (block) => (await block.boundingBox()).height.toFixed(1)),
    );
  for (const address of ['learn/wildcards/', 'troubleshoot/shell-eats-dollar/']) {
    await Promise.all([page.goto(address), plain.goto(site + address)]);
    await expect(button(page, 'Broker')).toBeVisible();
    expect(await sizes(page)).toEqual(await sizes(plain));
    const covered = await page.locator('pre:visible').evaluateAll((blocks) =>
      blocks.filter((block) => {
        const { left, bottom } = block.querySelector('.code-buttons').getBoundingClientRect();
        const words = [...block.querySelectorAll('.line > span')].flatMap((word) => [...word.getClientRects()]);
        // A space at the end of a line hangs past it.
        return words.some((word) => word.top < bottom && word.right > left + 9);
      }),
    );
    expect(covered).toEqual([]);
  }
  await plain.close();
  await button(page, 'Broker').click();
  await page.getByLabel('Username').fill('me');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('a damaged setting is ignored, and blocked storage is owned up to @sweep', async ({ page }) => {
  await page.addInitScript((key) => {
    localStorage.setItem(key, '{"format":1,"host":7}');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }, KEY);
  await page.goto('/learn/names-and-filters/');
  await expect(firstCommand(page)).toContainText('mosquitto_sub -v');
  await button(page, 'Broker').click();
  await page.getByLabel('Host').fill('pi.local');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('only this page');
  await expect(firstCommand(page)).toContainText('mosquitto_sub -h pi.local -p 1883 -v');
});
