// Points every mosquitto_sub and mosquitto_pub command on a page at the reader's own broker.
import { flagPlaces, targetFlags } from '../../engine/export/target.ts';
import { storedBroker, watchBroker } from './stored.ts';

function insertAt(code: Element, offset: number, flags: string): void {
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  let left = offset;
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (left <= text.length) {
      const mark = Object.assign(document.createElement('mark'), { textContent: ` ${flags}` });
      mark.dataset.ownBroker = '';
      text.splitText(left).before(mark);
      return;
    }
    left -= text.length;
  }
}

/** Gives the code elements that hold such a command. Widgets draw their own text, so theirs are left alone. */
export function followOwnBroker(): Element[] {
  const commands = [...document.querySelectorAll('main code:not(astro-island *)')].filter(
    ({ textContent }) => flagPlaces(textContent).length > 0,
  );
  function show(): void {
    const target = storedBroker();
    for (const mark of document.querySelectorAll('[data-own-broker]')) mark.remove();
    if (!target) return;
    for (const code of commands) {
      for (const offset of flagPlaces(code.textContent).reverse()) insertAt(code, offset, targetFlags(target));
    }
  }
  show();
  watchBroker(show);
  return commands;
}
