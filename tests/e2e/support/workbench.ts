import type { Page } from 'playwright/test';
import { encodeFragment } from '../../../src/components/share/fragment.ts';
import { downloaded } from './controls.ts';
import { expect } from './site.ts';

export const linkTo = async (scenario: unknown) => `#${await encodeFragment(scenario)}`;

/** The workbench as a reader works it. */
export function workbench(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const form = page.getByRole('form', { name: /step/i });
  const field = (label: string) => form.getByLabel(label, { exact: true });
  const title = page.getByLabel('Scenario title');
  const awake = () => expect(page.locator('.workbench[data-ready]')).toBeAttached();

  /** Sets a form's controls by their labels. A number picks a radio button, and a boolean a tick box. */
  async function fill(values: Record<string, string | number | boolean>) {
    for (const [label, value] of Object.entries(values)) {
      const folded = form.locator('details:not([open]) > summary');
      if (typeof value === 'number') {
        await form.getByRole('radiogroup', { name: label, exact: true }).getByLabel(String(value)).check();
        continue;
      }
      if ((await field(label).count()) === 0) await folded.click();
      if (typeof value === 'boolean') await field(label).setChecked(value);
      else if (await field(label).evaluate((control) => control.tagName === 'SELECT')) {
        await field(label).selectOption({ label: value });
      } else await field(label).fill(value);
    }
  }

  return {
    button,
    form,
    field,
    fill,
    title,
    rows: page.locator('.wb-step'),
    notice: page.locator('.wb-notice'),
    async open(fragment = '') {
      await page.goto(`workbench/${fragment}`);
      await awake();
    },
    async reload() {
      await page.reload();
      await awake();
    },
    async add(action: string, values: Parameters<typeof fill>[0] = {}) {
      await button('Other…').click();
      await fill({ Action: action, ...values });
      await button('Add step').click();
      await expect(form).toBeHidden();
    },
    async edit(number: number, values: Parameters<typeof fill>[0]) {
      await button(`Edit step ${number}`).click();
      await fill(values);
      await button('Save step').click();
      await expect(form).toBeHidden();
    },
    unfold: (name: string) => page.getByRole('heading', { name }).click(),
    async chooseFile(name: string, text: string) {
      await button('Open').click();
      await page
        .locator('.wb-dialog input[type=file]')
        .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
    },
    download: async (name: string) => (await downloaded(page, name)).text,
  };
}
