import { expect, expectAccessible, expectNoSidewaysScroll, test, wakeIslands } from './support/site.ts';

const PAGES = ['', 'reason-codes/', 'versions/', 'glossary/', 'cheat-sheet/', 'rules/qos-2/', 'rules/dollar-topics/'];

for (const path of PAGES) {
  test(`/reference/${path} is accessible and fits the screen @phone @sweep`, async ({ page, isMobile }) => {
    if (isMobile) await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`/reference/${path}`);
    await wakeIslands(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test('the rules can be narrowed by version and standing @phone', async ({ page }) => {
  await page.goto('/reference/');
  const main = page.getByRole('main');
  const rule = (name: string) => main.getByRole('link', { name, exact: true });

  await page.getByRole('radio', { name: '3.1.1' }).check();
  await expect(rule('No Local hides your own messages')).toBeHidden();
  await expect(rule('In 3.1.1, $share depends on the broker')).toBeVisible();

  await page.getByRole('radio', { name: 'Convention' }).check();
  await expect(main.getByRole('listitem')).toHaveCount(2);
  await expect(main.getByRole('heading', { level: 2 })).toHaveText(['Topics and wildcards', 'Subscribing and routing']);
  await expect(main.getByRole('status')).toHaveText(/^2 of \d+ rules$/);

  await rule('$SYS is a convention').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('$SYS is a convention');
  await page.goBack();
  await expect(main.getByRole('listitem')).toHaveCount(2);
});

test('a link to a subject that the filter hides clears the filter', async ({ page }) => {
  await page.goto('/reference/');
  await page.getByRole('radio', { name: 'Convention' }).check();
  await page.getByRole('navigation', { name: 'In the reference' }).getByRole('link', { name: 'Sessions' }).click();
  await expect(page.getByRole('heading', { name: 'Sessions', exact: true })).toBeInViewport();
});

test('a rule has a live example, its lessons and guides, and each statement under its own version', async ({
  page,
}) => {
  await page.goto('/reference/rules/multi-level-wildcard/');
  await wakeIslands(page);
  await page.getByRole('textbox', { name: 'Subscribe to this filter' }).fill('farm/+/#');
  await expect(page.getByRole('main').getByRole('status')).toContainText('matches 2 of 4');

  for (const [version, id] of [
    ['5.0', 'MQTT-4.7.1-1'],
    ['3.1.1', 'MQTT-4.7.1-2'],
  ]) {
    const statement = page.locator(`[id="v${version}-${id}"]`);
    await expect(statement).toContainText(`${version} · ${id}`);
    await expect(statement.getByRole('link', { name: '§4.7.1.2' })).toHaveAttribute(
      'href',
      new RegExp(`^https://docs.oasis-open.org/mqtt/mqtt/v${version}/os/mqtt-v${version}-os.html#.`),
    );
  }
  await expect(page.locator('main a[href$="/learn/wildcards/"]')).toBeVisible();
  await expect(page.locator('main a.card[href$="/troubleshoot/library-matches-wrongly/"]')).toBeVisible();
});

test('a rule’s scenario can be stepped through', async ({ page }) => {
  await page.goto('/reference/rules/retained-plain-publish/');
  await wakeIslands(page);
  const position = page.getByRole('slider');
  const before = Number(await position.inputValue());
  await page.getByRole('button', { name: 'Step', exact: true }).click();
  await expect(position).toHaveValue(String(before + 1));
});

test('a reason code and a glossary term can be linked to', async ({ page }) => {
  await page.goto('/reference/reason-codes/#0x8E');
  await expect(page.getByRole('heading', { name: '0x8E (142) Session taken over' })).toBeInViewport();
  await page.goto('/reference/glossary/#will');
  await expect(page.getByRole('heading', { name: 'Will', exact: true })).toBeInViewport();
});

for (const format of ['A4', 'Letter']) {
  test(`the cheat sheet prints on one ${format} sheet`, async ({ page }) => {
    await page.goto('/reference/cheat-sheet/');
    const pdf = await page.pdf({ format, path: test.info().outputPath('cheat-sheet.pdf') });
    expect(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  });
}

test('on a phone, the menu closes when a subject on the same page is chosen @phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await page.goto('/reference/');
  const menu = page.getByRole('navigation', { name: 'In the reference' });
  await menu.getByRole('button').click();
  const subject = menu.getByRole('link', { name: /retained/i });
  await subject.click();
  await expect(subject).toBeHidden();
  await expect(page.getByRole('main').getByRole('heading', { name: /retained/i, level: 2 })).toBeInViewport();
});

test('a rule that no statement gives is labelled with its section', async ({ page }) => {
  await page.goto('/learn/sessions/');
  await page.getByText('Exceptions and sources').click();
  const note = page.getByRole('listitem').filter({ hasText: 'no exception for a full queue' });
  await expect(note.getByRole('link', { name: /^(5\.0|3\.1\.1) · / })).toHaveText([/§4\.1\.1 /, /§4\.1 /]);
});
