import type { Target } from '../../engine/export/target.ts';
import { readStored, removeStored, writeStored } from '../site/storage.ts';

const KEY = 'mqtt-field-guide/broker';
const CHANGED = 'own-broker';

/** The reader's own broker, if they have set one. */
export function storedBroker(): Target | undefined {
  try {
    const { format, host, port, user } = JSON.parse(readStored(KEY) ?? '');
    const fits = format === 1 && typeof host === 'string' && Number.isInteger(port) && typeof (user ?? '') === 'string';
    return fits ? { host, port, user } : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the change will survive a reload. */
export function storeBroker(target?: Target): boolean {
  if (!target) removeStored(KEY);
  const lasts = !target || writeStored(KEY, JSON.stringify({ format: 1, ...target }));
  dispatchEvent(new Event(CHANGED));
  return lasts;
}

/** Calls back when the broker is set here, in another tab, or while Back had this page in its cache. Gives the way to stop. */
export function watchBroker(onChange: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener(CHANGED, onChange, { signal });
  addEventListener('storage', ({ key }) => (key ?? KEY) === KEY && onChange(), { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && onChange(), { signal });
  return () => watching.abort();
}
