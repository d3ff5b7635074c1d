import * as v from 'valibot';
import type { Scenario } from '../../engine/model/scenario.ts';
import { type Draft, draftSchema } from '../set-exercise/draft.ts';
import { randomId, readStored, removeStored, storedKeys, writeStored } from '../site/storage.ts';
import { FILE_KEYS, type Unread } from './files.ts';

/** Each piece of work has a key of its own, so that saving one never rewrites another. */
export const WORK_PREFIX = 'mqtt-field-guide:workbench:';

const savedWork = v.object({
  format: v.literal(1),
  title: v.string(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  preset: v.optional(v.string()),
  scenario: v.looseObject({ steps: v.array(v.unknown()) }),
  unread: v.optional(
    v.record(v.picklist(FILE_KEYS), v.object({ text: v.string(), reason: v.string(), line: v.optional(v.number()) })),
  ),
  exercise: v.optional(draftSchema),
});

/** Where a piece of work is stored, and the text that was there when this tab last looked. */
export interface Slot {
  id: string;
  text: string;
}

export interface SavedEntry extends Slot {
  /** Absent when the text is damaged or from a newer release. It is kept all the same. Admit the scenario before use. */
  work?: v.InferOutput<typeof savedWork>;
}

/** Work that storage refused, and that will go when the page does. */
const atRisk = new Set<string>();
export const hasWorkAtRisk = (): boolean => atRisk.size > 0;

export function readWork(id: string): SavedEntry | undefined {
  const text = readStored(WORK_PREFIX + id);
  if (text === undefined) return undefined;
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), savedWork), text);
  return { id, text, work: result.success ? result.output : undefined };
}

export const newestFirst = (a: SavedEntry, b: SavedEntry): number =>
  (b.work?.savedAt ?? 0) - (a.work?.savedAt ?? 0) || a.id.localeCompare(b.id);

export const listWork = (): SavedEntry[] =>
  storedKeys(WORK_PREFIX)
    .flatMap((key) => readWork(key.slice(WORK_PREFIX.length)) ?? [])
    .sort(newestFirst);

export function writeSlot(text: string, id: string = randomId()): Slot {
  if (writeStored(WORK_PREFIX + id, text)) atRisk.delete(id);
  else atRisk.add(id);
  return { id, text };
}

export const isStored = ({ id }: Slot): boolean => !atRisk.has(id);

/** Saves over `slot`, unless another tab has changed it since: then both versions are kept. */
export function saveWork(
  work: { title: string; preset?: string; scenario: Scenario; unread?: Unread; exercise?: Draft },
  slot?: Slot,
): Slot {
  const text = JSON.stringify({ format: 1, savedAt: Date.now(), ...work });
  return writeSlot(text, slot && readStored(WORK_PREFIX + slot.id) === slot.text ? slot.id : undefined);
}

/** Gives what was there at this moment, which may be newer than a list on show. */
export function deleteWork(id: string): SavedEntry | undefined {
  const entry = readWork(id);
  atRisk.delete(id);
  removeStored(WORK_PREFIX + id);
  return entry;
}

/** Puts deleted work back, beside anything that has taken its slot since. */
export function restoreWork({ id, text }: Slot): void {
  const present = readStored(WORK_PREFIX + id);
  if (present !== text) writeSlot(text, present === undefined ? id : undefined);
}
