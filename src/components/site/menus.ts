// Closes the header's menus and the list of lessons when the reader has finished with them.

// On a phone a menu would stay over the part of this page that was chosen, or be there again after Back.
addEventListener('click', ({ target }) =>
  (target as Element).closest('a')?.closest<HTMLElement>('[data-menu]:popover-open')?.hidePopover(),
);

const tools = document.querySelector<HTMLDetailsElement>('[data-tools]');
const closeTools = (): void => tools?.removeAttribute('open');
for (const type of ['click', 'focusin'])
  addEventListener(type, ({ target }) => tools?.contains(target as Node) || closeTools());
addEventListener('pagehide', closeTools);
tools?.addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  closeTools();
  tools.querySelector('summary')?.focus();
});
