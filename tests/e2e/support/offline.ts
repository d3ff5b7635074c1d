import type { Page } from 'playwright/test';
import { expect, sleeping } from './site.ts';

export const offlineStatus = (page: Page) => page.getByRole('contentinfo').getByRole('status');

export async function saveForOffline(page: Page) {
  await page.getByRole('button', { name: 'Save for offline use' }).click();
  await expect(offlineStatus(page)).toContainText('Saved.', { timeout: 90_000 });
}

/** Reads a lesson, solves an exercise, searches, and opens the tools, reaching each by the site's own links. */
export async function tour(page: Page, home: string) {
  await page.goto(`${home}learn/wildcards/`);
  const exercise = page.locator('[data-exercise="wildcards/every-room"]');
  await exercise.getByRole('textbox').fill('home/+/light');
  await exercise.getByRole('textbox').press('Enter');
  await expect(exercise.getByRole('status')).toContainText('Correct');

  await page.goto(`${home}search/?q=last+will`);
  await page.getByRole('list', { name: 'Search results' }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/will/i);

  const menu = page.getByRole('navigation', { name: 'Site' });
  const openTool = async (name: string) => {
    await menu.getByText('Tools', { exact: true }).click();
    await menu.getByRole('link', { name }).click();
  };
  await openTool('Diagnose');
  await page.getByRole('link', { name: /A house with several problems/ }).click();
  await expect(page.getByRole('heading', { name: /DVES_000000/ })).toBeVisible();

  await openTool('Topic matcher');
  await expect(sleeping(page)).toHaveCount(0);
  await page.getByLabel('Names or a log').fill('only/on/this/tour');
  await expect(page.locator('.topic', { hasText: 'only/on/this/tour' }).first()).toBeVisible();

  await openTool('Workbench');
  await expect(sleeping(page)).toHaveCount(0);
  // Left to itself, Playwright aims at the link's hidden label, which lies just outside it.
  await page
    .locator('.stage .rule-link')
    .first()
    .click({ position: { x: 20, y: 8 } });
  await expect(page).toHaveURL(new RegExp(`^${home}reference/rules/`));
  await expect(page.locator('a[href^="https://docs.oasis-open.org/"]').first()).toBeVisible();
}
