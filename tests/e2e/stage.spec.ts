import type { Locator, Page } from 'playwright/test';
import { decodeFragment } from '../../src/components/share/fragment.ts';
import { connect, drop, pub, resume, scenarioOf, silence, sub, wait } from '../engine/broker/steps.ts';
import { button } from './support/controls.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, holdWidgets, test, wakeIslands } from './support/site.ts';
import { layoutFaults } from './support/stage.ts';
import { linkTo } from './support/workbench.ts';

const listener = (client, filter, qos = 0) => [connect(client), sub(client, filter, qos)];
const FAN_OUT = [
  ...listener('logger', 'home/#', 2),
  ...listener('panel', 'home/+/temp'),
  ...listener('fan', 'home/kitchen/temp'),
  pub('home/lounge/temp', '22.4', 1),
];
const LAYERS = [
  connect('door', { will: { topic: 'door/status', payload: 'gone' }, keepAlive: 20 }),
  resume('panel'),
  sub('panel', 'door/#', 1),
  sub('panel', '+/state', 1, { retainAsPublished: true }),
  ...listener('w1', '$share/pool/door/state'),
  ...listener('w2', '$share/pool/door/state'),
  drop('panel'),
  pub('door/state', 'open', 1, { retain: true }),
  silence('door'),
  wait(30),
  resume('panel'),
];
const CROWD = [
  ...Array.from({ length: 11 }, (_, n) =>
    listener(`client-${n}`, n % 3 ? 'plant/#' : `plant/line-${n}/+`, n % 3),
  ).flat(),
  pub(`plant/${'a-rather-long-level/'.repeat(9)}${'x'.repeat(14)}`, '{"reading":"a long payload"}', 1),
];
const RULE_PAGE = 'reference/rules/delivery-qos/';

const card = (stage: Locator, name: string) =>
  stage.locator('.node').filter({ has: stage.page().locator('.name > strong').getByText(name, { exact: true }) });
const position = (stage: Locator) => stage.getByRole('slider');

async function open(page: Page, steps) {
  await page.goto(`workbench/${await linkTo(scenarioOf(steps))}`);
  // A long list draws only the rows near those in view.
  if (steps.length > 100) await expect(page.locator('.wb-step').nth(30)).toBeAttached();
  else await expect(page.locator('.wb-step')).toHaveCount(steps.length + 1);
  return page.locator('.stage');
}

async function stepUntil(stage: Locator, words: string) {
  while (!(await stage.locator('.narration').textContent())?.includes(words)) {
    await expect(button(stage, 'Step'), `never told “${words}”`).toBeEnabled();
    await button(stage, 'Step').click();
  }
}

test('a publish goes through six phases, each spoken and cited @phone @firefox', async ({ page }) => {
  const stage = await open(page, FAN_OUT);
  const phase = stage.locator('.phases [aria-current]');
  await expect(phase).toHaveText('Subscribe');
  for (const name of ['Publish', 'Validate topic', 'Match filters', 'Fan out', 'Deliver']) {
    await button(stage, 'Step').click();
    await expect(phase).toHaveText(name);
    await expect(stage.getByRole('status')).toContainText(name);
    await expect(stage.locator('.narration a').first()).toHaveAttribute('href', /\/reference\/rules\/[\w-]+\/$/);
  }
  await expect(position(stage)).toHaveAttribute('aria-valuetext', '6 of 6');
  await expect(card(stage, 'logger').locator('.inbox')).toContainText('22.4 QoS 1');
  await expect(card(stage, 'panel').locator('.inbox')).toContainText('22.4 QoS 0');
  await expect(card(stage, 'fan').locator('.failed')).toHaveText('kitchen');
  await expect(card(stage, 'fan').locator('.inbox')).toHaveCount(0);
  await expect(stage.locator('.broker')).toContainText('1 in, 2 copies');

  await stage.getByText('Trace', { exact: true }).click();
  await expect(stage.locator('.trace')).toContainText('Level 2 differs');
  await expect(stage.locator('.trace [aria-current]')).toHaveText([/logger receives/, /panel receives/]);
  await expectAccessible(page);
});

test('retained messages, queues, wills and the clock appear only when needed @sweep @phone', async ({ page }) => {
  await expect((await open(page, FAN_OUT)).locator('.shelf')).toHaveCount(0);
  const stage = await open(page, LAYERS);
  const shelf = (title: string) => stage.locator('.shelf', { hasText: title });
  await expect(shelf('Wills').locator('.pill:visible')).toHaveText('gone');
  await stepUntil(stage, 'waits in its queue');
  await expect(shelf('Retained').locator('.pill:visible')).toHaveText('open');
  await expect(card(stage, 'w2')).toContainText('Not chosen');
  await expect(shelf('Queues').locator('.pill:visible')).toHaveCount(2);
  await expect(card(stage, 'panel').locator('.status')).toHaveText('Queued');
  await expectAccessible(page);
  await position(stage).press('End');
  await expect(stage.locator('.broker')).toContainText('Clock 0:30');
  await expect(shelf('Wills')).toContainText('none');
  await expect(shelf('Queues')).toContainText('none');
  await expect(card(stage, 'panel').locator('.inbox .pill')).toHaveText(['open QoS 1', 'open QoS 1 · retain']);
});

test('the keyboard steps, and keeps its focus at the end', async ({ page }) => {
  const stage = await open(page, FAN_OUT);
  await button(stage, 'Step').focus();
  for (const [key, beat] of [
    ['Enter', 2],
    ['ArrowRight', 3],
    ['ArrowLeft', 2],
    ['End', 6],
    ['Space', 6],
    ['Home', 1],
  ]) {
    await page.keyboard.press(String(key));
    await expect(position(stage)).toHaveValue(String(beat));
  }
  await expect(button(stage, 'Step')).toBeFocused();
});

test('nothing plays by itself; Play keeps the chosen speed, pauses, and speaks only the outcome @sweep', async ({
  page,
}) => {
  await page.clock.install();
  const stage = await open(page, FAN_OUT);
  await page.clock.runFor(20_000);
  await expect(position(stage)).toHaveValue('1');
  await stage.getByLabel('Speed').selectOption('0.5');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(stage, 'Play').click();
  await page.clock.runFor(3000);
  await expect(position(stage)).toHaveValue('2');
  await expect(stage.getByRole('status')).toBeEmpty();
  await button(stage, 'Pause').click();
  await page.clock.runFor(20_000);
  await expect(position(stage)).toHaveValue('2');
  await page.clock.resume();
  await stage.getByLabel('Speed').selectOption('4');
  await button(stage, 'Play').click();
  await expect(stage.getByRole('status')).toContainText('Deliver');
  await expect(button(stage, 'Play')).toBeVisible();
});

test('a message travels along its wire, or with reduced motion is simply there', async ({ page }) => {
  const stage = await open(page, FAN_OUT);
  await button(stage, 'Step').click();
  await expect(stage.locator('.parcel')).toHaveCSS('animation-name', /^travel/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(stage.locator('.parcel')).toHaveCSS('animation-name', 'none');
  await expect(stage.locator('.parcel')).toBeVisible();
});

for (const [qos, packet, copies] of [
  [1, 'PUBACK', 2],
  [2, 'PUBREC', 1],
] as const) {
  test(`a cut at the publisher’s ${packet} leads to a resend and ${copies} delivered @phone`, async ({ page }) => {
    const stage = await open(page, [...listener('bill', 'meter', qos), pub('meter', '12', qos)]);
    await button(stage, 'Packets').click();
    await button(stage, `Cut at ${packet} to p`).click();
    await expect(stage.locator('.packet-view [aria-current]')).toContainText('lost');
    await expect(button(stage, 'Step')).toBeFocused();
    await stepUntil(stage, 'DUP');
    await expectAccessible(page);
    await position(stage).press('End');
    await button(stage, 'Devices').click();
    await expect(card(stage, 'bill').locator('.inbox .pill')).toHaveCount(copies);
  });
}

test('an embedded stage keeps a cut, takes it to the workbench, and undoes it', async ({ page }) => {
  await page.goto(RULE_PAGE);
  const stage = page.locator('.stage').first();
  const link = stage.getByRole('link', { name: 'Open in the workbench' });
  const linked = async () =>
    JSON.stringify(await decodeFragment((await link.getAttribute('href'))?.split('#')[1] ?? ''));
  const original = await linked();
  await stage.getByRole('switch', { name: 'Details' }).check();
  await button(stage, 'Packets').click();
  await stage
    .getByRole('button', { name: /^Cut at PUBLISH/ })
    .first()
    .click();
  await expect.poll(linked).toContain('"cuts"');
  await button(stage, 'Undo cut').click();
  await expect(stage.locator('.lost')).toHaveCount(0);
  await expect.poll(linked).toBe(original);
  await link.click();
  await expect(page.locator('.wb-step')).toHaveCount(JSON.parse(original).steps.length);
});

test('waking moves nothing @phone', async ({ page }) => {
  const release = await holdWidgets(page);
  await page.goto(RULE_PAGE);
  const boxes = () =>
    page
      .locator('.stage, .stage .node, .side > svg path')
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  await expect(page.locator('astro-island[ssr] .stage').first()).toBeVisible();
  const asleep = await boxes();
  release();
  await wakeIslands(page);
  expect(await boxes()).toEqual(asleep);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });
  test('the devices are drawn and the trace tells the story', async ({ page }) => {
    await page.goto(RULE_PAGE);
    const stage = page.locator('.stage').first();
    await expect(stage.locator('.broker')).toBeVisible();
    await stage.getByText('Trace', { exact: true }).click();
    await expect(stage.locator('.trace li', { hasText: 'receives' }).first()).toBeVisible();
  });
});

test('a scenario too large to draw is windowed', async ({ page }) => {
  const crowd = Array.from({ length: 90 }, (_, n) => listener(`c${n}`, n === 89 ? 'x' : 'y')).flat();
  const stage = await open(page, [...crowd, pub('x', 'found')]);
  await position(stage).press('End');
  await expect(card(stage, 'c89').locator('.inbox')).toContainText('found');
  await stage.locator('.floor').scrollIntoViewIfNeeded();
  await expect(card(stage, 'c89')).toBeInViewport();
  await expect(stage.locator('.receivers .node')).toHaveCount(12);
  await expect(stage).toContainText('78 more clients are not drawn');
  await stage.getByText('Trace', { exact: true }).click();
  await expect(stage.locator('.trace li').last()).toContainText('c89 receives');
  await button(stage, 'Earlier').click();
  await expect(stage.locator('.trace li')).toHaveCount(100);
});

test.describe('nothing jumps, overlaps or is clipped', () => {
  test.use({ reducedMotion: 'reduce' });

  for (const [name, steps] of Object.entries({
    'a fan-out': FAN_OUT,
    'every layer': LAYERS,
    '12 clients and a long topic': CROWD,
  })) {
    test(`with ${name} @phone`, async ({ page }) => {
      const stage = await open(page, steps);
      expect(await layoutFaults(stage)).toEqual([]);
      await button(stage, 'Packets').click();
      await expect(stage.locator('.packet-view')).toBeVisible();
      expect(await layoutFaults(stage)).toEqual([]);
      await expectNoSidewaysScroll(page);
    });
  }
});

test('a repair’s stage opens even if its fold was opened before the widget woke', async ({ page }) => {
  const release = await holdWidgets(page);
  await page.goto('/learn/sessions/');
  const repair = page.locator('[data-exercise]', { hasText: 'Watch it run' }).first();
  await repair.getByText('Watch it run').click();
  release();
  await expect(repair.locator('.device-view')).toBeVisible();
});

test('a payload of one space is drawn with its mark', async ({ page }) => {
  const stage = await open(page, [...listener('a', 'x'), pub('x', ' ')]);
  await position(stage).press('End');
  const space = card(stage, 'a').locator('.inbox .space');
  expect(await space.evaluate((mark) => getComputedStyle(mark, '::before').borderBottomStyle)).toBe('solid');
  expect((await space.boundingBox()).width).toBeGreaterThan(4);
});
