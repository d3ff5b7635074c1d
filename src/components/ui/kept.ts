import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from 'preact/hooks';
import { readSessionJson } from '../site/storage.ts';
import type { Shape } from './shapes.ts';

// Format 1: JSON in session storage, so that each tab has its own. A later format takes another number.
const keyOf = (name: string, path = location.pathname): string => `mqtt-field-guide/kept/1${path}#${name}`;

/** Sets what a widget on the page at `path` will find. Returns whether the browser stored it. */
export function keepFor(path: string, name: string, value: unknown): boolean {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(keyOf(name, path));
    sessionStorage.setItem(keyOf(name, path), JSON.stringify(value));
    return true;
  } catch {
    // Where storage is blocked or full, the value lasts as long as the page.
    return false;
  }
}

/**
 * State for what a reader puts into a widget, which this tab keeps over a reload and Back. `name` tells the widgets of
 * a page apart. The first frame shows `start`, and so does a kept value that does not have the `shape`.
 *
 * Give the widget's controls `autocomplete="off"`, or the browser restores them too, without telling the widget.
 */
export function useKept<Value>(
  name: string,
  start: Value,
  shape: Shape<Value>,
): [Value, Dispatch<StateUpdater<Value>>] {
  const [value, setValue] = useState(start);

  // A layout effect runs before input from the first frame is replayed, so that input goes on top of what was kept.
  useLayoutEffect(() => {
    function restore(): void {
      const kept = readSessionJson(keyOf(name));
      if (shape(kept)) setValue(kept);
    }
    // Back can wake a page as it was left, after a later visit to the same address has changed the value.
    const onShow = ({ persisted }: PageTransitionEvent): unknown => persisted && restore();
    restore();
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [name]);

  function keep(next: StateUpdater<Value>): void {
    setValue((before) => {
      const after = next instanceof Function ? next(before) : next;
      keepFor(location.pathname, name, after);
      return after;
    });
  }

  return [value, keep];
}
