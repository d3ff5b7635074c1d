import { readFileSync } from 'node:fs';
import { decodeFragment } from '../../src/components/share/fragment.ts';
import { hungryCat } from '../../src/content/lessons/qos/exercises.ts';
import { connect, publish, subscribe } from '../../src/engine/model/steps.ts';
import { builtEmbeds, copyTag, test } from './support/embed.ts';
import { OVER_EXPANDING_LINK } from './support/hostile.ts';
import { expect, expectAccessible } from './support/site.ts';
import { solve } from './support/solve.ts';
import { blockStorage } from './support/storage.ts';
import { REPAIR_FRAGMENT, solveRepair } from './support/teaching-tour.ts';
import { linkTo, workbench } from './support/workbench.ts';

const linesOf = (file: string) => readFileSync(file, 'utf8').split('\n').filter(Boolean);

test('every published embed is still there, and no two share an address', () => {
  const ofExercises = linesOf('tests/content/published-ids.txt').map((id) => {
    const [folder, name] = id.split('/');
    return `${folder === 'challenges' ? id : `learn/${folder}`}/exercise-${name}`;
  });
  const built = builtEmbeds();
  const published = [...ofExercises, ...linesOf('tests/content/published-embeds.txt')];
  expect(published.filter((id) => !built.includes(id))).toEqual([]);
  expect(built.filter((id, index) => built.indexOf(id) !== index)).toEqual([]);
  for (const list of ['offline-files.json', 'pagefind/catalogue.json']) {
    expect(readFileSync(`dist/${list}`, 'utf8')).not.toContain('embed/');
  }
});

test('a scene’s tag plays on another origin with storage blocked, in the chosen theme', async ({
  page,
  context,
  host,
  site,
}) => {
  await context.addInitScript(blockStorage);
  await page.goto('/learn/publish-subscribe/');
  expect(await copyTag(page, page.locator('[data-scene]'))).toContain(
    `<iframe src="${site}embed/widget/?id=learn/publish-subscribe/scene-doorbell" title="A doorbell, a broker and`,
  );
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('theme=dark');

  const frame = await host(await page.evaluate(() => navigator.clipboard.readText()));
  await frame.getByRole('button', { name: /^Press/ }).click();
  await expect(frame.getByRole('list', { name: 'Things to try' })).toContainText('Done: Ring the chime');
  await expect(frame.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(frame.getByRole('navigation')).toHaveCount(0);

  for (const [name, address] of [
    [/MQTT Field Guide/, /\/learn\/publish-subscribe\/$/],
    [/workbench/, /\/workbench\/#v1/],
  ]) {
    const opened = context.waitForEvent('page');
    await frame.locator('a[href]').and(frame.getByRole('link', { name })).click();
    await expect(await opened).toHaveURL(address);
  }
});

test('an embedded exercise is graded with storage blocked @sweep', async ({ page, context, host }) => {
  await context.addInitScript(blockStorage);
  await page.goto('/learn/qos/');
  const selector = `[data-exercise="${hungryCat.id}"]`;
  const frame = await host(await copyTag(page, page.locator(selector)));
  await solve(frame.locator(selector), hungryCat);
  await expect(frame.getByText('Correct.', { exact: true })).toBeVisible();
  await expect(frame.locator('[data-solved] [data-debrief]')).toHaveAttribute('open');
  await expect(frame.getByRole('link', { name: /MQTT Field Guide/ })).toHaveAttribute('href', /qos\/#exercise-qos-/);
});

test('a teacher’s exercise is solved on another origin, in a sandbox and with storage blocked @sweep', async ({
  page,
  context,
  host,
}) => {
  await context.addInitScript(blockStorage);
  const desk = workbench(page);
  await desk.open(`#${REPAIR_FRAGMENT}`);
  await desk.button('Share the exercise').click();
  const tag = await copyTag(page, page.getByRole('dialog', { name: 'Share the exercise' }));
  const sandbox = 'sandbox="allow-scripts allow-same-origin allow-forms allow-popups"';
  const frame = await host(tag.replace('<iframe', `<iframe ${sandbox}`));
  await expect(frame.getByRole('button', { name: 'Check' })).toBeInViewport({ ratio: 1 });
  await solveRepair(frame);
  const opened = context.waitForEvent('page');
  await frame.getByRole('contentinfo').getByRole('link').click();
  await expect((await opened).getByRole('heading', { name: 'The silent oven display' })).toBeVisible();
});

test('in a frame, each hint and verdict comes into view, and none covers the focus @sweep', async ({ page }) => {
  const repair = JSON.parse(readFileSync('tests/set-exercise/samples/repair-1.json', 'utf8'));
  const hints = ['first', 'second', 'third'].map((word) => `The ${word} hint. ${'It is long. '.repeat(15)}`);
  await page.setViewportSize({ width: 760, height: 520 });
  await page.goto(`/embed/exercise/${await linkTo({ ...repair, hints })}`);
  const check = page.getByRole('button', { name: 'Check' });
  await check.click();
  for (const text of [...hints, 'Solution.']) {
    await page.getByRole('button', { name: /hint|solution/i }).click();
    await expect(page.locator('.reply', { hasText: text })).toBeInViewport({ ratio: 0.95 });
    await expect(check).toBeInViewport({ ratio: 1 });
  }
  await check.click();
  await expect(page.getByText('Not yet.')).toBeInViewport({ ratio: 1 });

  await page.getByRole('main').evaluate((room) => room.scrollTo(0, 0));
  await page.getByLabel('Retain (publish 1)').focus();
  await page.keyboard.press('Tab');
  const field = await page.getByLabel('Topic filter').boundingBox();
  expect(field.y + field.height).toBeLessThan((await check.boundingBox()).y);
});

// Playwright cannot grant Firefox the clipboard, so these tags are written here.
test.describe(() => {
  test.use({ permissions: [] });

  test('each kind of embed works on another origin @sweep @firefox', async ({ host, site }) => {
    const framed = (address: string) =>
      host(`<iframe src="${site}embed/${address}" width="760" height="520"></iframe>`);
    const scene = await framed('widget/?id=learn/publish-subscribe/scene-doorbell');
    await expect(scene.locator('main astro-island:not([ssr])')).toBeAttached();
    await expect(scene.getByRole('button', { name: 'Reset' })).toBeInViewport({ ratio: 0.95 });
    await scene.getByRole('button', { name: /^Press/ }).click();
    await expect(scene.getByRole('list', { name: 'Things to try' })).toContainText('Done: Ring the chime');

    const steps = [connect('oven'), subscribe('oven', 'a/#'), publish('oven', 'a/b', 'hot')];
    const stage = await framed(`scenario/${await linkTo({ format: 1, version: '5.0', steps })}`);
    await stage.getByRole('button', { name: 'Step' }).click();
    await expect(stage.locator('.inbox').getByText('hot').last()).toBeVisible();

    await solveRepair(await framed(`exercise/#${REPAIR_FRAGMENT}`));
  });
});

test('a workbench scenario is embedded without its secrets, and its title stays text @sweep', async ({
  page,
  host,
}) => {
  const title = '"><img src=x> & </iframe>';
  const steps = [
    { ...connect('oven'), username: 'oven', password: 'sourdough' },
    subscribe('oven', 'a/#'),
    publish('oven', 'a/b', '<b>hot</b>'),
  ];
  const desk = workbench(page);
  await desk.open(await linkTo({ format: 1, version: '5.0', steps, title }));
  await desk.button('Share').click();
  await page.getByLabel('Put the passwords').check();
  const frame = await host(await copyTag(page, page.getByRole('dialog', { name: 'Share' })));

  await expect(page.locator('body *')).toHaveCount(1);
  await expect(page.locator('iframe')).toHaveAttribute('title', `${title} · MQTT Field Guide`);
  const carried = JSON.stringify(await decodeFragment(new URL(await page.locator('iframe').getAttribute('src')).hash));
  expect(carried).toContain('"username":"oven"');
  expect(carried).not.toContain('sourdough');
  await frame.getByRole('button', { name: 'Step' }).click();
  await expect(frame.locator('.inbox').getByText('<b>hot</b>').last()).toBeVisible();
  await expect(frame.getByRole('contentinfo')).toContainText(title);
});

test('a bad address gets a message that names the cause @sweep', async ({ page, problems }) => {
  const whole = await linkTo({ format: 1, version: '5.0', steps: [connect('oven')] });
  for (const [address, message] of [
    ['scenario/', 'holds no scenario'],
    [`scenario/${whole.slice(0, -9)}`, 'cut short'],
    ['scenario/#v2.abc', 'newer release'],
    [`scenario/${OVER_EXPANDING_LINK}`, 'more data'],
    [`scenario/${await linkTo({ format: 1, version: '5.0', steps: [{ op: 'bake' }] })}`, 'Step 1'],
    ['widget/', 'nothing at this address'],
    ['widget/?id=learn/qos/scene-none', 'nothing at this address'],
    ['widget/?id=learn/none/stage', 'nothing at this address'],
    ['widget/?id=learn/../diagnose/stage', 'nothing at this address'],
  ]) {
    await page.goto(`/embed/${address}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expectAccessible(page);
  expect(problems.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('the live page is not framed, and does not connect where a host allows that @sweep', async ({
  page,
  host,
  site,
  problems,
}) => {
  const tag = `<iframe src="${site}live/" width="760" height="900"></iframe>`;
  await host(tag);
  await expect.poll(() => problems).toEqual([expect.stringContaining('frame-ancestors')]);
  problems.length = 0;

  // A static host sends no such header.
  await page.route(`${site}live/`, (route) => route.fulfill({ path: 'dist/live/index.html' }));
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  const frame = await host(tag);
  await frame.getByRole('textbox').first().fill(site.replace('http', 'ws'));
  await frame.getByRole('textbox').first().press('Enter');
  await expect(frame.getByText('inside another page')).toBeVisible();
  expect(sockets).toEqual([]);
});

for (const id of ['learn/qos/scene-cat-feeder', 'learn/qos/stage', 'learn/wildcards/tester-hash']) {
  test(`the embed of ${id} is accessible @sweep`, async ({ page }) => {
    await page.setViewportSize({ width: 760, height: 520 });
    await page.goto(`/embed/widget/?id=${id}`);
    await expect(page.locator('main astro-island:not([ssr])')).toBeAttached();
    await expectAccessible(page);
  });
}

// Every scene and challenge, and a sample of the hundreds of others.
const sample = builtEmbeds().filter((id, index) => /\/scene-|^challenges\//.test(id) || index % 50 === 0);
const CONTROLS = { scene: 'Reset', exercise: 'Check', stage: 'Step' };

for (const viewport of [
  { width: 760, height: 520 },
  { width: 360, height: 660 },
]) {
  test(`embeds keep their controls in view at ${viewport.width} × ${viewport.height} @sweep`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const id of sample) {
      await page.goto(`/embed/widget/?id=${id}`);
      await expect(page.locator('main astro-island:not([ssr])')).toBeAttached();
      // A challenge begins with its stage.
      const kind = id.startsWith('challenges/') ? 'stage' : (/(scene|exercise|tester)[^/]*$/.exec(id)?.[1] ?? 'stage');
      const control =
        kind === 'tester' ? page.getByRole('textbox') : page.getByRole('button', { name: CONTROLS[kind] });
      await expect.soft(control.first(), id).toBeInViewport({ ratio: 0.95, timeout: 2000 });
      const overflow = await page.getByRole('main').evaluate((room) => room.scrollWidth - room.clientWidth);
      expect.soft(overflow, id).toBe(0);
    }
  });
}

test('in an embedded challenge, Check uncovers the goals, and “Show me” the whole stage @sweep', async ({ page }) => {
  await page.setViewportSize({ width: 760, height: 520 });
  await page.goto('/embed/widget/?id=challenges/blank-tiles/exercise-blank-tiles');
  await expect(page.locator('main astro-island:not([ssr])')).toBeAttached();
  await page.getByRole('button', { name: 'Check' }).click();
  await expect(page.getByText('Not yet.')).toBeVisible();
  const goals = await page.locator('.goals').boundingBox();
  const band = await page.locator('.exercise-actions').boundingBox();
  expect(goals.y + goals.height).toBeLessThanOrEqual(band.y + 1);
  await page.getByRole('button', { name: 'Show me' }).first().click();
  await expect(page.locator('.stage')).toBeInViewport({ ratio: 0.95 });
});
