import type { Page } from 'playwright/test';
import { expect, sleeping } from './site.ts';

export const filter = (page: Page, number = 1) => page.getByRole('textbox', { name: `Filter ${number}`, exact: true });
export const names = (page: Page) => page.getByLabel('Names or a log');
export const headline = (page: Page) =>
  page.getByRole('region', { name: 'Results', exact: true }).getByRole('heading', { level: 2 });
export const rows = (page: Page) => page.locator('.names tbody tr:not(.spacer)');

export async function open(page: Page, fragment = '') {
  await page.goto(`/matcher/${fragment}`);
  await expect(sleeping(page)).toHaveCount(0);
}

/** Pastes in a way that the page may intercept, and otherwise inserts the text as the browser would. */
export async function paste(field, text: string) {
  await field.focus();
  await field.evaluate((element, text) => {
    const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true });
    Object.defineProperty(event, 'clipboardData', { value: { getData: () => text } });
    if (element.dispatchEvent(event)) document.execCommand('insertText', false, text);
  }, text);
}

export const pickFile = (page: Page, buffer: Buffer) =>
  page.locator('.matcher input[type=file]').setInputFiles({ name: 'log.txt', mimeType: 'text/plain', buffer });
