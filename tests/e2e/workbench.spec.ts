import type { Page } from 'playwright/test';
import { decodeFragment } from '../../src/components/share/fragment.ts';
import { PRESET_GROUPS } from '../../src/content/presets/index.ts';
import { scenario } from '../../src/content/presets/preset.ts';
import { connect, listener, publish } from '../../src/engine/model/steps.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/site.ts';
import { linkTo, workbench } from './support/workbench.ts';

/** No part covers another, and no control or sentence reaches past the part that holds it. */
async function expectTidy(page: Page) {
  await expectNoSidewaysScroll(page);
  const faults = await page.evaluate(() => {
    const parts = [...document.querySelectorAll('.wb-toolbar, .wb-watch, .wb-stage, .wb-steps, .wb-panels')];
    const overlaps = parts.flatMap((part, index) =>
      parts.slice(index + 1).flatMap((other) => {
        const [a, b] = [part.getBoundingClientRect(), other.getBoundingClientRect()];
        const overlap = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return overlap ? `${part.className} covers ${other.className}` : [];
      }),
    );
    const spills = [...document.querySelectorAll('.wb-steps, .wb-panels, dialog')].flatMap((part) =>
      [...part.querySelectorAll('button, input, select, textarea, p, .wb-words')]
        .filter((inner) => inner.getBoundingClientRect().right > part.getBoundingClientRect().right)
        .map((inner) => inner.outerHTML.slice(0, 80)),
    );
    return [...overlaps, ...spills];
  });
  expect(faults).toEqual([]);
}

test('a newcomer only presses Step, and the list follows @phone @firefox', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await expect(page.locator('details[open]')).toHaveCount(0);
  await expect(page.locator('.button.primary:visible')).toHaveText(['Step']);
  await expect(bench.button('Step')).toBeInViewport();
  const current = page.locator('.wb-step[aria-current]');
  await expect(current).toContainText('sensor connects');
  await bench.button('Step').click();
  await expect(current).toContainText('sensor publishes 22.4 C to home/living-room/temp');
  await expect(current).toContainText('3 delivered');
  await bench.rows.nth(1).getByRole('button').first().click();
  await expect(current).toContainText('thermostat subscribes');
  await expectTidy(page);
});

test('every op and option can be set through the forms @phone', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#new');
  await bench.add('Connect or reconnect', {
    Client: 'New client…',
    'Client identifier': 'panel',
    'Clean Start': false,
    'Keep Alive (seconds)': '30',
    'Set a will message': true,
    'Will topic name': 'panel/status',
    'Will payload': 'gone',
    'Will QoS': 1,
    'Will retain': true,
    'Will delay (seconds)': '5',
    'Session expiry (seconds)': '600',
  });
  await bench.add('Subscribe', {
    'Topic filter': 'a/#',
    QoS: 2,
    'No Local': true,
    'Retain As Published': true,
    'Retain Handling': '2: never replay',
    'Subscription identifier': '9',
  });
  const message = { 'Topic name': 'a/b', Payload: 'on', QoS: 1, Retain: true, 'Message expiry (seconds)': '60' };
  await bench.add('Publish', { Client: 'New client…', 'Client identifier': 'lamp', ...message });
  await bench.add('Delete a retained message', { Client: 'lamp' });
  await bench.add('Publish as the broker', { 'Topic name': '$SYS/x', Payload: '1' });
  await bench.add('Unsubscribe', { Client: 'panel', 'Topic filter': 'a/#' });
  await bench.add('Let the connection go silent', { Client: 'lamp' });
  await bench.add('Let time pass', { Seconds: '1.5' });
  await bench.add('Drop the connection', { Client: 'lamp' });
  await bench.add('Disconnect normally', {
    Client: 'panel',
    'Reason code': '0x04 Disconnect with Will Message',
    'New session expiry (seconds)': '10',
  });
  await bench.edit(3, { 'Version for this client': 'MQTT 3.1.1' });
  await bench.button('Edit step 4').click();
  await bench.fill({ 'Lose a packet, and the connection': 'PUBACK to lamp' });
  await bench.button('Cut').click();
  await bench.button('Save step').click();

  await bench.button('Share').click();
  const will = { topic: 'panel/status', payload: 'gone', qos: 1, retain: true, delay: 5 };
  const options = { qos: 2, noLocal: true, retainAsPublished: true, retainHandling: 2, subId: 9 };
  const cuts = [{ client: 'lamp', packet: 'PUBACK', direction: 'to-client', nth: 1 }];
  // The link, unlike a file, keeps the expiry that the lamp cannot use on 3.1.1.
  await expect(page.getByRole('dialog')).toContainText('A file leaves out the options');
  await expect(page.getByLabel('Share link')).toHaveValue(/#v1\./);
  const shared = await decodeFragment(new URL(await page.getByLabel('Share link').inputValue()).hash);
  expect(shared).toHaveProperty('steps', [
    { op: 'connect', client: 'panel', clean: false, keepAlive: 30, sessionExpiry: 600, will },
    { op: 'subscribe', client: 'panel', filter: 'a/#', ...options },
    { op: 'connect', client: 'lamp', version: '3.1.1' },
    { op: 'publish', client: 'lamp', topic: 'a/b', payload: 'on', qos: 1, retain: true, expiry: 60, cuts },
    { op: 'publish', client: 'lamp', topic: 'a/b', payload: '', retain: true },
    { op: 'broker-publish', topic: '$SYS/x', payload: '1' },
    { op: 'unsubscribe', client: 'panel', filter: 'a/#' },
    { op: 'silence', client: 'lamp' },
    { op: 'wait', ms: 1500 },
    { op: 'drop', client: 'lamp' },
    { op: 'disconnect', client: 'panel', reason: 4, sessionExpiry: 10 },
  ]);
});

test('an invalid filter is explained as it is typed, and can still be sent', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await bench.button('Edit step 8').click();
  await bench.fill({ 'Topic filter': 'home/#/temp' });
  await expect(bench.form).toContainText('Invalid at column 6');
  await bench.button('Save step').click();
  await expect(bench.rows.nth(7)).toContainText('refused');
  await bench.button('Edit step 8').click();
  await bench.form.getByRole('button', { name: 'Try home/+/temp' }).click();
  await bench.button('Save step').click();
  await expect(bench.rows.last()).toContainText('4 delivered');
});

test('steps move, delete, undo and redo by keyboard, and the focus is never lost', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await bench.rows.last().getByRole('button').first().focus();
  await page.keyboard.press('Alt+ArrowUp');
  await expect(page.locator(':focus')).toContainText(/^9 sensor publishes.*not connected/);
  await page.keyboard.press('Delete');
  await expect(page.locator(':focus')).toHaveText('9 sensor connects');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(bench.rows.nth(9)).toContainText('3 delivered');
  await page.keyboard.press('Control+Shift+z');
  await expect(bench.rows.nth(8)).toContainText('not connected');
  await bench.button('Edit step 1').press('Enter');
  await expect(bench.field('Action')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(bench.button('Edit step 1')).toBeFocused();
});

test('steps move, copy and delete by pointer, and a client can be renamed', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=late-joiner');
  await bench.rows.nth(2).dragTo(bench.rows.nth(4));
  await expect(bench.rows.nth(4)).toContainText(/publishes open.*1 delivered/);
  await bench.button('Edit step 5').click();
  await bench.button('Move up').click();
  await bench.button('Duplicate').click();
  await bench.button('Delete').click();
  await expect(bench.rows.nth(3)).toContainText(/publishes open.*none delivered/);
  await bench.edit(1, { 'Client identifier': 'shutter' });
  await expect(bench.rows).toContainText([/^1 shutter/, /^2 shutter/, /^3 app/, /^4 shutter/, /^5 app/]);
});

test('the stage and the list stay where they are when an earlier step is deleted @sweep', async ({ page }) => {
  const bench = workbench(page);
  const publishes = Array.from({ length: 60 }, (_, index) => publish('oven', 'bakery/temp', `${index} C`));
  await bench.open(await linkTo(scenario([connect('oven'), publishes])));
  const current = page.locator('.wb-step[aria-current]');
  await bench.rows.nth(50).getByRole('button').first().click();
  await expect(current).toContainText('51 oven publishes 49 C');
  await bench.rows.nth(1).getByRole('button').first().press('Delete');
  await expect(current).toContainText('50 oven publishes 49 C');
  await expect(bench.rows.nth(1)).toBeInViewport();
  await page.keyboard.press('Control+z');
  await expect(current).toContainText('51 oven publishes 49 C');
});

test('a cut made in the packet view becomes part of the scenario', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await bench.button('Packets').click();
  await expect(page.locator('.packet-view')).toBeVisible();
  await bench.button('Step').click();
  await page
    .locator('.wb-stage')
    .getByRole('button', { name: /^Cut.*PUBLISH/ })
    .first()
    .click();
  await expect(bench.rows.nth(9)).toContainText('cut at PUBLISH');
});

test('switching version or policy shows what changed, and loses no option', async ({ page }) => {
  const bench = workbench(page);
  const changes = page.getByRole('list', { name: 'Changed deliveries' }).getByRole('listitem');
  await bench.open('#preset=no-local');
  await bench.unfold('Version and broker');
  await page.getByRole('radio', { name: '3.1.1' }).check();
  await expect(changes).toHaveText(['New hi on chat/lobby to ben at QoS 0 in step 6.']);
  await expect(changes).toBeInViewport();
  await bench.reload();
  await expect(bench.rows.nth(3)).toContainText('Unused on 3.1.1: No Local');
  await bench.unfold('Version and broker');
  await page.getByRole('radio', { name: '5.0' }).check();
  await expect(changes).toContainText(['Gone hi']);

  await page.getByText('Add an access rule').click();
  await page.getByLabel('Who', { exact: true }).selectOption({ label: 'ben' });
  await page.getByLabel('Topics that match').fill('chat/+');
  await bench.button('Add rule').click();
  await expect(page.locator('.wb-access')).toContainText('ben may not read chat/+');
  await expect(changes).toContainText(['Gone hello on chat/lobby to ben']);

  await bench.open('#preset=overlap');
  await expect(bench.title).toHaveValue('Overlapping subscriptions');
  await bench.unfold('Version and broker');
  await page.getByLabel('Overlapping subscriptions', { exact: true }).selectOption({ label: 'One copy' });
  await expect(changes).toContainText(['identifier 1 and 2 instead of identifier 2', 'Gone open']);
});

test('it says why a client did not get a message', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await bench.unfold('Why didn’t this client get it?');
  const answer = page.locator('.wb-answer');
  await expect(answer).toContainText(/It did not arrive.*kitchen.*Fix\./s);
  await expect(answer.getByRole('link')).toHaveAttribute('href', /reference\/rules\//);
  await page.getByLabel('Receiver').selectOption({ label: 'logger (got it)' });
  await expect(answer).toContainText('It arrived.');
});

test('both exports download, and say what they leave out', async ({ page }) => {
  const bench = workbench(page);
  await bench.open('#preset=sys');
  await bench.unfold('Run it on a real broker');
  await expect(page.locator('.wb-gaps')).toContainText(/1 delivery will differ.*Missing.*to monitor/);
  await expect(page.getByText('Step 7. Left out.')).toBeVisible();
  expect(await bench.download('Download scenario.sh')).toContain("-i 'monitor' -t '$SYS/#'");
  await page.getByRole('radio', { name: 'MQTT.js script' }).check();
  expect(await bench.download('Download scenario.mjs')).toContain("await subscribe('monitor', '$SYS/#');");
});

test('every preset opens from the list, and fits @phone @sweep', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  for (const { title, scenario } of PRESET_GROUPS.flatMap(({ presets }) => presets)) {
    await bench.button('Presets').click();
    await page.getByRole('dialog').getByText(title, { exact: true }).click();
    await expect(bench.title).toHaveValue(title);
    await expect(bench.rows).toHaveCount(scenario.steps.length);
    await expectTidy(page);
  }
});

test('every form, panel and dialog is accessible and tidy @sweep @phone', async ({ page, isMobile }) => {
  const bench = workbench(page);
  if (isMobile) await page.setViewportSize({ width: 320, height: 640 });
  await bench.open('#preset=will');
  await bench.edit(2, { 'Topic filter': '+/status/#/x' });
  for (const panel of ['Why didn’t', 'Version and broker', 'Run it on a real broker']) await bench.unfold(panel);
  await page.getByRole('radio', { name: '3.1.1' }).check();
  await page.getByText('Add an access rule').click();
  await bench.button('Edit step 3').click();
  await expectTidy(page);
  // Axe counts a control that is scrolled under a sticky bar as too small.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  for (const dialog of ['Presets', 'Open', 'Share']) {
    await bench.button(dialog).click();
    await expectTidy(page);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(bench.button(dialog)).toBeFocused();
  }
});

test('hostile text stays text in every field, and comes back whole @phone @sweep', async ({ page }) => {
  const bench = workbench(page);
  const texts = ['<img src=x onerror=alert(1)>"\'', '__proto__', '\u202eשלום 🙂', 'x'.repeat(65_535)];
  await bench.open(await linkTo(scenario([])));
  await bench.title.fill(texts[0] ?? '');
  for (const text of texts) {
    await bench.add('Subscribe', { Client: 'New client…', 'Client identifier': text, 'Topic filter': text });
    await bench.add('Publish', { 'Topic name': text, Payload: text });
    await expect(bench.rows.last()).toContainText('1 delivered');
    await bench.edit(await bench.rows.count(), { Retain: true });
  }
  await bench.reload();
  await expect(bench.title).toHaveValue(texts[0] ?? '');
  for (const panel of ['Why didn’t', 'Version and broker', 'Run it on a real broker']) await bench.unfold(panel);
  await bench.button('Edit step 12').click();
  await expectTidy(page);
  await expect(page.locator('main img')).toHaveCount(0);
  await bench.button('Share').click();
  expect(JSON.parse(await bench.download('Download as a file')).steps).toEqual(
    texts.flatMap((text) => [...listener(text, text), publish(text, text, text, { retain: true })]),
  );
});

test('hostile text survives a will, an access rule, a link and a file @sweep', async ({ page }) => {
  const bench = workbench(page);
  const texts = ['<img src=x>"\'', '__proto__', '\u202eשלום 🙂', '/'.repeat(65_535)];
  await bench.open('#new');
  await bench.unfold('Version and broker');
  await page.getByText('Add an access rule').click();
  for (const text of texts) {
    const will = { 'Set a will message': true, 'Will topic name': text, 'Will payload': text };
    await bench.add('Connect or reconnect', { Client: 'New client…', 'Client identifier': text, ...will });
    await page.getByLabel('Topics that match').fill(text);
    await bench.button('Add rule').click();
  }
  await bench.button('Share').click();
  await expect(page.getByLabel('Share link')).toHaveValue(/#v1\./);
  await page.goto(await page.getByLabel('Share link').inputValue());
  await page.keyboard.press('Escape');
  await expect(bench.title).toHaveValue('Untitled');
  await expect(page.locator('.wb-saved-mark')).toBeEmpty();
  await bench.button('Share').click();
  const file = await bench.download('Download as a file');
  expect(JSON.parse(file)).toMatchObject({
    access: texts.map((filter) => ({ filter })),
    steps: texts.map((text) => connect(text, { will: { topic: text, payload: text } })),
  });
  await page.keyboard.press('Escape');
  await bench.chooseFile(`${texts[0]}.json`, file);
  await expect(bench.title).toHaveValue(texts[0] ?? '');
  await bench.unfold('Version and broker');
  await expectTidy(page);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('options come into view as they unfold', async ({ page }) => {
  const bench = workbench(page);
  await bench.open();
  await bench.button('Edit step 8').click();
  await page.getByText('More options').click();
  await expect(bench.field('Subscription identifier')).toBeInViewport({ ratio: 1 });
});

test('an edit past the limit is refused, and the form keeps what was typed', async ({ page }) => {
  const bench = workbench(page);
  await bench.open(await linkTo(scenario([connect('a'), Array(999).fill({ op: 'wait', ms: 1 })])));
  await bench.button('Publish').click();
  await bench.fill({ Payload: 'one too many' });
  await bench.button('Add step').click();
  await expect(bench.form.getByRole('alert')).toHaveText('This is past the limit of 1,000 steps.');
  await expect(bench.field('Payload')).toHaveValue('one too many');
});
