import { readFileSync } from 'node:fs';
import { encodeFragment } from '../../src/components/share/fragment.ts';
import { connect, publish, subscribe } from '../../src/engine/model/steps.ts';
import { moveIn, retainedOn, SECRET } from '../live/support/residents.ts';
import { downloaded, press } from './support/controls.ts';
import { address, aedesOverWebSocket, mosquittoOverWebSocket, status, typeAddress } from './support/live.ts';
import { builtPages } from './support/pages.ts';
import { test as base, expect, expectAccessible, expectNoSidewaysScroll, wakeIslands } from './support/site.ts';

const test = base.extend({
  aedes: async ({ problems }, use) => {
    const broker = await aedesOverWebSocket();
    await use(broker);
    await broker.stop();
    // Firefox logs each WebSocket that a broker ends without a closing frame.
    problems.splice(0, Infinity, ...problems.filter((text) => !/connection to (the server at )?ws:/.test(text)));
  },
});

const linkTo = async (steps, more = {}) =>
  `live/#${await encodeFragment({ format: 1, version: '3.1.1', steps, ...more })}`;
const DOOR = [connect('front door'), publish('front door', 'door', 'open', { retain: true })];
const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, location.href]));

test('only a press plays a linked scenario, and no password is stored @phone @firefox', async ({ page, aedes }) => {
  await page.goto(await linkTo([...DOOR, connect('panel'), subscribe('panel', '#')]));
  await expect(address(page)).toHaveValue('');
  await typeAddress(page, 'mqtt://127.0.0.1:1883');
  await expect(page.getByText('A browser cannot open mqtt://')).toBeVisible();
  await typeAddress(page, aedes.url.replace('//', '//tester:hunter2@'));
  await expect(page.locator('.side-by-side li')).toHaveCount(4);
  await expect(page.locator('.side-by-side .step').first()).toHaveText('1. front door connects');
  expect(aedes.opened()).toBe(0);

  await address(page).press('Enter');
  await expect(status(page)).toContainText('The same.');
  await expect(page.locator('.sides > :last-child').last()).toContainText(
    'panel receives open on door PUBLISH QoS 0 RETAIN',
  );
  expect(await retainedOn(aedes.port)).toEqual({});
  await expectNoSidewaysScroll(page);
  await expectAccessible(page, '.live');

  const opened = aedes.opened();
  await page.reload();
  await expect(address(page)).toHaveValue(aedes.url);
  await expect(page.getByLabel('Password')).toHaveValue('');
  expect(await stored(page)).not.toContain('hunter2');
  expect(aedes.opened()).toBe(opened);
});

test('no other page may connect, or can load the code that does', async ({ page, aedes, problems }) => {
  const read = (path) => readFileSync(`dist${path}`, 'utf8');
  const pages = builtPages().map((path) => [path, read(`${path}index.html`)]);
  const mayConnect = ([, html]) => !/content="default-src 'self';/.test(html) || /content="[^"]*connect-src/.test(html);
  expect(pages.filter(mayConnect).map(([path]) => path)).toEqual(['/live/']);

  const scriptsIn = (text) => [...text.matchAll(/(?:_astro|\.)\/([\w.@-]+\.[\w-]{8}\.js)/g)].map(([, name]) => name);
  function canConnect(some) {
    const scripts = new Set(some.flatMap(([, html]) => scriptsIn(html)));
    for (const script of scripts) for (const next of scriptsIn(read(`/_astro/${script}`))) scripts.add(next);
    return [...scripts].some((script) => /new WebSocket\(|pingreq['"`]/.test(read(`/_astro/${script}`)));
  }
  expect([pages.filter(mayConnect), pages.filter((each) => !mayConnect(each))].map(canConnect)).toEqual([true, false]);

  await page.goto('reference/glossary/');
  const refused = (url) =>
    new Promise((resolve) => {
      addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
      new WebSocket(url, 'mqtt').onopen = () => resolve('opened');
    });
  expect(await page.evaluate(refused, aedes.url)).toBe('connect-src');
  await expect.poll(() => problems.splice(0).join()).toContain('Content Security Policy');
  expect(aedes.opened()).toBe(0);
});

test('scenes, rules and the workbench lead here, and an obstacle is told at once @sweep', async ({ page, aedes }) => {
  for (const from of ['learn/wildcards/', 'reference/rules/retained-replay/', 'workbench/']) {
    await page.goto(from);
    await wakeIslands(page);
    await page.locator('a[href*="live/#v1."]', { hasText: 'Play on my broker' }).first().click();
    await expect(page.locator('.side-by-side li').first()).toContainText('is connected');
  }
  await typeAddress(page, aedes.url);
  await page.goto(await linkTo([connect('a'), subscribe('a', '$SYS/#')]));
  await expect(status(page)).toContainText('turn on “Use the whole broker”');
  await address(page).press('Enter');
  await page.goto(await linkTo([connect('a'), { op: 'restart' }]));
  await expect(status(page)).toContainText('This cannot run here.');
  await page.goto(await linkTo(DOOR, { address: 'ws://127.0.0.1:9', allow: ['malformed'], prefix: 'home' }));
  await expect(status(page)).not.toContainText('This cannot run here.');
  await expect(address(page)).toHaveValue(aedes.url);
  await expect(page.locator('.live [role=switch]:checked')).toHaveCount(0);
  expect(aedes.opened()).toBe(0);
});

test('Stop cleans up, and leaving lists what is left and can remove it @sweep', async ({ page, aedes }) => {
  const ours = async () => Object.keys(await retainedOn(aedes.port)).filter((name) => name.endsWith('/door'));
  async function begin() {
    await press(page, 'Play on my broker');
    await expect.poll(ours).toHaveLength(1);
  }
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(await linkTo([...DOOR, connect('panel', { clean: false }), { op: 'wait', ms: 300_000 }]));
  await typeAddress(page, aedes.url);
  await page.getByText('More options', { exact: true }).click();
  await page.getByRole('switch', { name: 'Wait for timers' }).check();
  await begin();
  await press(page, 'Stop');
  await expect(status(page)).toContainText('Nothing is left');
  expect(await ours()).toEqual([]);

  await begin();
  await page.reload();
  await expect(page.locator('.live-left')).toContainText((await ours())[0]);
  await expect(page.locator('.live [role=switch]:checked')).toHaveCount(0);
  await press(page, 'Connect and remove them');
  await expect(page.locator('.live-left')).toHaveText('The test data is removed.');
  expect(await ours()).toEqual([]);
});

test('collected names reach the matcher with their retain flags, and no payload does @sweep', async ({
  page,
  aedes,
}) => {
  const residents = await moveIn(aedes.port);
  await page.goto(await linkTo(DOOR));
  await expect(page.getByRole('radio', { name: 'Play a scenario' })).toBeChecked();
  await typeAddress(page, aedes.url);
  await page.getByRole('radio', { name: 'Collect topic names' }).check();
  await press(page, 'Listen');
  await expect(page.locator('.live-heard')).toContainText('door Retained');
  await expect(page.locator('.live-heard')).toContainText('jobs');
  await press(page, 'Stop');
  await page.locator('a[href*="matcher/#"]', { hasText: 'Open in the matcher' }).click();
  await expect(page.locator('td.name', { hasText: 'door' })).toContainText('Retained');
  await expect(page.locator('td.name', { hasText: 'jobs' })).not.toContainText('Retained');
  await page.getByLabel('Delivery of').selectOption({ label: 'Retained, on subscribing' });
  await expect(page.locator('tr', { hasText: 'jobs' })).toContainText('No retain flag');
  expect(await stored(page)).not.toContain(SECRET);
  await page.goBack();
  await expect(page.locator('.side-by-side li')).toHaveCount(DOOR.length);
  await expect(page.locator('.live-heard')).toBeVisible();
  residents.leave();
});

test('a whole check of Mosquitto leaves its clients alone, and becomes a column @sweep', async ({ page }) => {
  test.skip(!process.env.LIVE_MOSQUITTO, 'Needs LIVE_MOSQUITTO=1');
  test.setTimeout(300_000);
  const broker = await mosquittoOverWebSocket();
  const residents = await moveIn(broker.port);
  try {
    await page.goto('live/');
    await typeAddress(page, broker.url);
    await press(page, 'Check my broker');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(status(page)).toContainText(/Finished.*Nothing is left/, { timeout: 240_000 });
    await residents.expectUndisturbed();
    await expectAccessible(page, '.live');

    const { runs } = JSON.parse((await downloaded(page, 'Download JSON')).text);
    expect(runs.filter(({ outcome }) => outcome !== 'not-run').length).toBeGreaterThanOrEqual(200);
    await page.getByRole('link', { name: 'Compare with other brokers' }).click();
    await expect(page.locator('tr[data-probe="overlap-copies"] td.own')).toHaveCount(1);
  } finally {
    residents.leave();
    await broker.stop();
  }
});
