import { type IDBPDatabase, openDB } from 'idb';
import { randomId } from '../site/storage.ts';

const STORE = 'texts';

/** Nothing tells a page that another tab has closed, so what no tab has used for this long is deleted. */
const ABANDONED_AFTER_MS = 30 * 24 * 60 * 60 * 1000;

let opening: Promise<IDBPDatabase> | undefined;

/** The matcher and Diagnose share the database. Its name is older than Diagnose. */
async function open(): Promise<IDBPDatabase> {
  const database = await openDB('mqtt-field-guide:matcher', 1, { upgrade: (made) => made.createObjectStore(STORE) });
  await database.delete(STORE, IDBKeyRange.upperBound(String(Date.now() - ABANDONED_AFTER_MS)));
  return database;
}

const database = (): Promise<IDBPDatabase> => (opening ??= open());

/** Stores text that is too long for session storage, and gives its key. A key starts with its time. */
export async function storeText(text: string | Blob): Promise<string> {
  const key = `${Date.now()} ${randomId()}`;
  await (await database()).put(STORE, text, key);
  return key;
}

export const loadText = async (key: string): Promise<unknown> => (await database()).get(STORE, key);

export const deleteText = async (key: string): Promise<void> => (await database()).delete(STORE, key);

/** Whether a text that is still in use should be stored afresh, so that it is not taken for abandoned. */
export const isAgeing = (key: string): boolean => Date.now() - Number.parseInt(key, 10) > ABANDONED_AFTER_MS / 30;
