import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright/test';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const press = (within: Page | Locator, name: string | RegExp) => button(within, name).click();

/** Presses a button, and gives the file that it offers. */
export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), buffer, text: String(buffer) };
}
