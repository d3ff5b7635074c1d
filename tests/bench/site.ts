import { chromium } from 'playwright';
import { findChromium } from '../../scripts/browser.ts';
import { serve } from '../../src/cli/serve.ts';

/** Serves the built site, and starts Chromium with these arguments. `close` ends both. */
export async function openSite(...args: string[]) {
  const { url, close } = await serve({ folder: 'dist' });
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return { url, browser, close: () => browser.close().then(close) };
}
