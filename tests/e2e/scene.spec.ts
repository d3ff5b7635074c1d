import { lessons } from '../content/all-exercises.ts';
import { button } from './support/controls.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, holdWidgets, test, wakeIslands } from './support/site.ts';
import { overhang, sceneFaults } from './support/stage.ts';

const sceneOn = (page) => page.locator('[data-scene]').first();
const sentence = (scene) => scene.getByRole('status');
const tasksDone = (scene) => scene.getByRole('listitem').filter({ hasText: 'Done:' });

/** Takes one of the engine's actions through the page's own controls. */
async function take(scene, action) {
  if (typeof action === 'string') return scene.locator(`[data-${action}]`).click();
  const control = scene.locator(`[data-control="${action.control}"]`);
  const kind = await control.evaluate(({ type, tagName }) => type ?? tagName);
  if (kind === 'button') return control.click();
  if (kind === 'checkbox') return control.setChecked(action.value);
  if (kind === 'range') return control.fill(String(action.value));
  if (kind === 'DIV') return control.locator(`[value="${action.value}"]`).check();
  await control.getByRole('textbox').fill(action.value);
  await control.getByRole('textbox').press((await control.locator('textarea').count()) > 0 ? 'Control+Enter' : 'Enter');
}

test.use({ reducedMotion: 'reduce' });

test('the doorbell is played by keyboard, undone, kept over a reload and opened in the workbench @phone @firefox', async ({
  page,
}) => {
  await page.goto('/learn/publish-subscribe/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  const inbox = (client) => scene.locator(`[data-client=${client}] .inbox .pill`);
  await button(scene, 'Press: doorbell').press('Enter');
  await expect(scene.locator('.device.reached')).toHaveCount(3);
  await expect(tasksDone(scene)).toHaveText([/Ring the chime/]);
  await expect(sentence(scene)).toContainText('Done: Ring the chime');

  await button(scene, 'Unplug: phone').press('Space');
  await expect(button(scene, 'Plug in: phone')).toBeFocused();
  await button(scene, 'Press: doorbell').press('Enter');
  await expect(sentence(scene)).toContainText('The phone is offline, so it gets nothing.');
  await expect(scene).not.toContainText(/QoS|MQTT-|5\.0|session/i);
  await expectAccessible(page);

  await page.reload();
  await expect(inbox('chime')).toHaveCount(2);
  await expect(tasksDone(scene)).toHaveCount(2);
  await button(scene, 'Undo').click();
  await expect(inbox('chime')).toHaveCount(1);
  await expect(tasksDone(scene)).toHaveCount(1);

  await scene.getByRole('switch', { name: 'Details' }).check();
  await expect(inbox('chime')).toContainText('QoS 0');
  await expect(sentence(scene).getByRole('link')).toHaveText(/^5\.0 · /);
  await expect(scene.getByRole('link', { name: 'Open in the workbench' })).toHaveAttribute('href', /#v1\./);
  await scene.getByRole('link', { name: 'Open in the workbench' }).click();
  await expect(page.locator('.wb-step').last()).toContainText('phone loses its connection');
  await page.goBack();
  await button(scene, 'Reset').click();
  await expect(inbox('chime')).toHaveCount(0);
});

test('the home page leads with a scene, and a press before its code has arrived counts @phone', async ({ page }) => {
  const release = await holdWidgets(page);
  await page.goto('/');
  const press = button(sceneOn(page), 'Press: doorbell');
  await expect(press).toBeInViewport({ ratio: 1 });
  await press.click();
  release();
  await expect(tasksDone(sceneOn(page))).toHaveCount(1);
});

test('tapping the drawing of the doorbell presses it, and tapping the chime does nothing', async ({ page }) => {
  await page.goto('/');
  await wakeIslands(page);
  const rings = page.locator('[data-client=chime] .inbox .pill');
  await page.locator('[data-client=chime] .device').click();
  await page.locator('[data-client=doorbell] .device').click();
  await expect(rings).toHaveText(['ding']);
});

test('the tree lights up key by key, and a task waits for Enter @phone', async ({ page }) => {
  await page.goto('/learn/wildcards/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  const lit = scene.getByRole('button', { name: /\. Match\.$/ });
  await scene.getByRole('textbox').clear();
  for (const [keys, count] of [
    ['home', 1],
    ['/+', 0],
    ['/temp', 2],
    ['#', 0],
  ]) {
    await page.keyboard.type(keys);
    await expect(lit).toHaveCount(count);
  }
  await page.keyboard.press('Enter');
  await expect(sentence(scene)).toContainText('Invalid at column 12');
  await expect(tasksDone(scene)).toHaveCount(0);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(sentence(scene)).toContainText('the dashboard gets 2 of the 7.');
  await expect(tasksDone(scene)).toHaveCount(1);
});

test('a packet waits on its wire, the focus follows it, and a cut PUBACK fills the bowl twice', async ({ page }) => {
  await page.goto('/learn/qos/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  await scene.getByRole('radio', { name: '1' }).check();
  await button(scene, 'Feed: phone').press('Enter');
  await expect(button(scene, 'Let it arrive')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(scene.locator('.parcel:visible')).toHaveText('PUBACK');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(button(scene, 'Feed: phone')).toBeFocused();
  await button(scene, 'Reconnect: feeder').press('Enter');
  await page.keyboard.press('Enter');
  await expect(scene.locator('[data-client=feeder]')).toContainText('Duplicate');
  await expect(scene.locator('[data-client=feeder] .device')).toHaveText('2');
});

test('a control cannot be changed while a packet is held, and the focus comes back even after a reload', async ({
  page,
}) => {
  await page.goto('/learn/qos/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  await button(scene, 'Feed: phone').click();
  await scene.getByRole('radio', { name: '0' }).press('ArrowRight');
  await expect(sentence(scene)).toContainText('First let the packet arrive');
  await expect(scene.getByRole('radio', { name: '0' })).toBeChecked();
  await page.reload();
  await wakeIslands(page);
  await button(scene, 'Let it arrive').press('Enter');
  await expect(button(scene, 'Feed: phone')).toBeFocused();
});

test('a topic that the typed filter has lit reaches the subscriber, and typing puts out the old arrivals', async ({
  page,
}) => {
  await page.goto('/learn/wildcards/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  await scene.getByRole('textbox').fill('shed/#');
  await scene.getByRole('button', { name: /\. Match\.$/ }).click();
  await expect(sentence(scene)).toContainText('The dashboard gets the message.');
  await expect(scene.getByRole('textbox')).toHaveValue('shed/#');
  await expect(scene.locator('.device.reached')).toHaveCount(2);
  await scene.getByRole('textbox').fill('home');
  await expect(scene.locator('.device.reached')).toHaveCount(0);
});

test('a bad line of a file is marked and kept, and a good edit counts at the next press', async ({ page }) => {
  await page.goto('/learn/bridges/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  const [file, send] = [scene.getByRole('textbox'), scene.locator('[data-control=send]')];
  await file.fill('topic a out 0\ntopic oven/# sideways');
  await send.click();
  await expect(sentence(scene)).toContainText(/^Line 2: .*“in”, “out” or “both”/);
  await expect(scene.locator('[data-mark=invalid]')).toHaveAttribute('data-text', /sideways/);
  await expect(file).toHaveValue(/sideways/);
  await file.fill('topic a out 0\ntopic oven/# out 0 "" shop1/');
  await send.click();
  await expect(sentence(scene)).toContainText(/phone gets/);
  await expect(scene.locator('[data-mark=match]')).toHaveAttribute('data-text', /shop1/);
});

test('the same sentence twice is put into the live region twice', async ({ page }) => {
  await page.goto('/');
  await wakeIslands(page);
  const scene = sceneOn(page);
  await button(scene, 'Press: doorbell').click();
  const first = await sentence(scene).getByRole('link').elementHandle();
  await button(scene, 'Press: doorbell').click();
  await expect.poll(() => first.evaluate(({ isConnected }) => isConnected)).toBe(false);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });
  test('the message travels in, then out, and then the chime swings', async ({ page }) => {
    await page.goto('/learn/publish-subscribe/');
    await wakeIslands(page);
    const scene = sceneOn(page);
    await button(scene, 'Press: doorbell').click();
    const startOf = (selector) =>
      scene.locator(selector).evaluate((element) => Number.parseFloat(getComputedStyle(element).animationDelay));
    const starts = [];
    for (const part of ['doorbell] .parcel', 'chime] .parcel', 'chime] .device svg'])
      starts.push(await startOf(`[data-client=${part}`));
    expect(starts).toEqual([0, 0.55, 1.1]);
    await expect(scene.locator('[data-client=chime] .device svg')).toHaveCSS('animation-name', 'swing');
  });
});

for (const { slug } of lessons) {
  test(`${slug} opens with a scene on the first screen, and its tasks can be done with nothing hidden @sweep`, async ({
    page,
  }) => {
    const scenes = Object.values(await import(`../../src/content/lessons/${slug}/scenes.ts`));
    for (const screen of [
      { width: 1380, height: 900 },
      { width: 1280, height: 800 },
      { width: 390, height: 844 },
    ]) {
      await page.setViewportSize(screen);
      await page.goto(`/learn/${slug}/`);
      await wakeIslands(page);
      await expect(sceneOn(page).locator('[data-control]').first()).toBeInViewport({ ratio: 1 });
      await expect(sceneOn(page).locator('.scene-sentence p')).toBeInViewport({ ratio: 1 });
      expect((await page.locator('[data-lede]').textContent()).match(/[.?!](\s|$)/g).length).toBeLessThanOrEqual(3);
      for (const { id, tasks } of scenes) {
        const scene = page.locator(`[data-scene="${id}"]`);
        for (const [index, { text, solution }] of tasks.entries()) {
          for (const action of solution) {
            await take(scene, action);
            expect(await sceneFaults(scene), `${text} at ${screen.width}`).toEqual([]);
            expect(await overhang(scene, '.scene-foot'), `${text} at ${screen.width}`).toBe(0);
          }
          await expect(scene.locator('.tasks li').nth(index)).toContainText('Done:');
          if (screen.width === 390 && index === tasks.length - 1) await expectAccessible(page, `[data-scene="${id}"]`);
          await button(scene, 'Reset').click();
        }
      }
      await expectNoSidewaysScroll(page);
    }
  });
}
