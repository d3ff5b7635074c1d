import * as v from 'valibot';
import { randomId, readStoredJson, removeStored, storedKeys, writeStored } from '../site/storage.ts';
import { byName, type Entry } from './class-list.ts';

// Format 1, apart from the teacher's own progress. Each file has a key of its own, so two tabs never write over each
// other, and a damaged value can spoil nothing else.
const PREFIX = 'mqtt-field-guide/class/1/';

const storedEntry = v.object({
  name: v.optional(v.string()),
  file: v.string(),
  modified: v.number(),
  solved: v.array(v.string()),
});

export interface StoredEntry extends Entry {
  key: string;
}

export function storedEntries(): StoredEntry[] {
  return storedKeys(PREFIX)
    .flatMap((key) => {
      const { success, output } = v.safeParse(storedEntry, readStoredJson(key));
      return success ? { ...output, key } : [];
    })
    .sort(byName);
}

/** Returns whether they will survive a reload. */
export function storeEntries(entries: Entry[]): boolean {
  return entries
    .map(({ name, file, modified, solved }) =>
      writeStored(PREFIX + randomId(), JSON.stringify({ name, file, modified, solved })),
    )
    .every(Boolean);
}

export function removeEntries(entries: StoredEntry[]): void {
  for (const { key } of entries) removeStored(key);
}
