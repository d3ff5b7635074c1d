// The behaviour that every page shares: the theme switch, Embed, the buttons on code, and the contents list.
import '../embed/launch.ts';
import { followOwnBroker } from '../command-target/commands.ts';
import { writeStored } from './storage.ts';
import { THEME_KEY } from './theme.ts';

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const chosen = dataset.theme === 'dark' || dataset.theme === 'light';
  const isDark = chosen ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  writeStored(THEME_KEY, dataset.theme);
}

/** A button on a block of code. What `act` gives is shown on it for a moment. */
function codeButton(label: string, act: () => Promise<string>): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
  button.ariaLive = 'polite';
  button.addEventListener('click', async () => {
    button.textContent = await act();
    setTimeout(() => {
      button.textContent = label;
    }, 2000);
  });
  return button;
}

async function copy(code: Element): Promise<string> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return 'Copied';
  } catch {
    // Browsers withhold the clipboard from pages served over plain HTTP, as on a classroom's network.
    getSelection()?.selectAllChildren(code);
    return 'Selected';
  }
}

async function setBroker(): Promise<string> {
  const dialog = await import('../command-target/BrokerDialog.tsx').catch(() => undefined);
  dialog?.openBrokerDialog();
  return dialog ? 'Broker' : 'Offline';
}

function addButtons(code: Element, hasCommand: boolean): void {
  const buttons = Object.assign(document.createElement('span'), { className: 'code-buttons' });
  if (hasCommand) {
    const title = 'Use your own host, port and username in every command';
    buttons.append(Object.assign(codeButton('Broker', setBroker), { title, ariaHasPopup: 'dialog' }));
  }
  buttons.append(codeButton('Copy', () => copy(code)));
  code.after(buttons);
}

function followHeadings(links: HTMLAnchorElement[]): void {
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  const mark = (): void => {
    const current = headings.findLastIndex(
      (heading) => heading && heading.getBoundingClientRect().top < innerHeight / 3,
    );
    for (const [index, link] of links.entries()) link.ariaCurrent = index === current ? 'true' : null;
  };
  addEventListener('scroll', mark, { passive: true });
}

/** A link to a heading, such as a search result, is meant for the text that is folded directly under it. */
function unfoldTarget(): void {
  const next = document.getElementById(location.hash.slice(1))?.nextElementSibling;
  if (next?.matches('.fold')) next.setAttribute('open', '');
}

document.querySelector('[data-theme-switch]')?.addEventListener('click', switchTheme);
const commands = followOwnBroker();
for (const code of document.querySelectorAll('[data-language] > code')) addButtons(code, commands.includes(code));
followHeadings([...document.querySelectorAll<HTMLAnchorElement>('[data-contents] a')]);
unfoldTarget();
addEventListener('hashchange', unfoldTarget);
