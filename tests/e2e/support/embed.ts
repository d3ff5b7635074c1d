import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { FrameLocator, Locator, Page } from 'playwright/test';
import { listen } from '../../live/support/servers.ts';
import { builtPages } from './pages.ts';
import { test as base, expect } from './site.ts';

/** The id of every widget in the built site that offers Embed. */
export const builtEmbeds = (): string[] =>
  builtPages().flatMap((page) =>
    [...readFileSync(`dist${page}index.html`, 'utf8').matchAll(/data-embed="[^"]*\?id=([^"]*)"/g)].map(([, id]) => id),
  );

/** Presses an Embed button, and gives what it copied. */
export async function copyTag(page: Page, within: Locator): Promise<string> {
  await within.getByRole('button', { name: 'Embed' }).click();
  await expect(page.getByRole('dialog', { name: 'Embed' }).getByRole('status')).toContainText('copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** `host` opens a page of another origin that holds the given HTML, and gives the frame in it. */
export const test = base.extend<{ host: (html: string) => Promise<FrameLocator> }>({
  permissions: ['clipboard-read', 'clipboard-write'],
  async host({ page }, use) {
    let body = '';
    const server = createServer((_, response) =>
      response
        .setHeader('content-type', 'text/html; charset=utf-8')
        .end(`<!doctype html><meta name="viewport" content="width=device-width"><title>A class</title>${body}`),
    );
    const { port, stop } = await listen(server);
    await use(async (html) => {
      body = html;
      await page.goto(`http://127.0.0.1:${port}/`);
      return page.frameLocator('iframe');
    });
    stop();
  },
});
