import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { encodeFragment } from '../../../src/components/share/fragment.ts';
import { connect, listener, publish } from '../../../src/engine/model/steps.ts';
import { press } from './controls.ts';
import { address, aedesOverWebSocket, status, typeAddress } from './live.ts';
import { expect, sleeping } from './site.ts';

export const REPAIR_FRAGMENT = await encodeFragment(
  JSON.parse(readFileSync('tests/set-exercise/samples/repair-1.json', 'utf8')),
);

/** Solves the exercise of `REPAIR_FRAGMENT`, on its page or in a frame. */
export async function solveRepair(within: Pick<Page, 'getByLabel' | 'getByRole' | 'getByText'>) {
  await within.getByLabel('Retain (publish 1)').check();
  await within.getByLabel('Topic filter').fill('bakery/+/temp');
  await within.getByRole('button', { name: 'Check' }).click();
  await expect(within.getByText('Correct.', { exact: true })).toBeVisible();
}

/** Fills a class's table, reads the vectors, and shares and solves an exercise. */
export async function teachingTour(page: Page, home: string) {
  await page.goto(home);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Teach with this guide' }).click();
  await expect(page).toHaveURL(`${home}teach/`);
  await expect(sleeping(page)).toHaveCount(0);
  const table = page.locator('[data-class-progress]');
  await table.locator('input[type=file]').setInputFiles('tests/content/progress-format-1.json');
  await expect(table.getByRole('status')).toHaveText('Added 1 file.');
  await press(page, 'Clear');
  await page.getByRole('main').getByRole('link', { name: 'Exercise 1' }).first().click();
  await expect(page.locator('[data-exercise="publish-subscribe/who-gets-it"]')).toBeInViewport();

  await page.getByRole('contentinfo').getByRole('link', { name: 'Test vectors' }).click();
  const vectors = await page
    .getByRole('link', { name: 'matches.json' })
    .evaluate(async ({ href }: HTMLAnchorElement) => (await fetch(href)).json());
  expect(vectors.cases).toContainEqual(expect.objectContaining({ filter: 'sport/#', name: 'sport', matches: true }));

  await page.goto(`${home}workbench/#${REPAIR_FRAGMENT}`);
  await press(page, 'Share the exercise');
  const link = await page.getByLabel('Link to the exercise').inputValue();
  expect(link).toContain(`${home}exercise/#v1.`);
  await page.goto(link);
  await solveRepair(page);
  await press(page, 'Reset');
}

/** Plays a scenario on a real broker. */
export async function liveTour(page: Page, home: string) {
  const broker = await aedesOverWebSocket();
  try {
    const steps = [...listener('panel', 'door'), connect('door'), publish('door', 'door', 'open')];
    await page.goto(`${home}live/#${await encodeFragment({ format: 1, version: '3.1.1', steps })}`);
    await typeAddress(page, broker.url);
    await address(page).press('Enter');
    await expect(status(page)).toContainText('The same.');
  } finally {
    await broker.stop();
  }
}
