import type { Page } from 'playwright/test';

/** Runs in the page, before its scripts. */
export function blockStorage(names = ['localStorage', 'sessionStorage']) {
  for (const name of names) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  }
}

/** Runs in the page, before its scripts. */
export function refuseWrites() {
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

export const locallyStored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
