import { deleteText, isAgeing, loadText, storeText } from '../share/long-texts.ts';
import { readSessionJson } from '../site/storage.ts';
import { arrayOf, isFlag, isText, objectOf, oneOf } from '../ui/shapes.ts';
import type { Held } from './held.ts';

const KEY = 'mqtt-field-guide:diagnose';

/** `open` is set while a page uses the files. A duplicated tab copies it, and so knows that they are not its own. */
interface List {
  format: 1;
  open: boolean;
  files: readonly { name: string; key: string }[];
}

const isList = objectOf<List>({
  format: oneOf([1]),
  open: isFlag,
  files: arrayOf(objectOf({ name: isText, key: isText })),
});

/** The stored files that are this tab's own, by name. A name is not used again while its file is held. */
const keys = new Map<string, string>();
/** Those that are to be stored afresh, so that they are not taken for abandoned. */
let outdated: string[] = [];
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

function readList(): List | undefined {
  const list = readSessionJson(KEY);
  return isList(list) ? list : undefined;
}

function markOpen(open: boolean): void {
  const list = readList();
  if (list) sessionStorage.setItem(KEY, JSON.stringify({ ...list, open }));
}

async function write(files: readonly Held[]): Promise<void> {
  const list = [];
  const unused = [...keys].filter(([name]) => !files.some((file) => file.name === name));
  for (const [name] of unused) keys.delete(name);
  await Promise.all(unused.map(([, key]) => deleteText(key)));
  for (const { name, blob } of files) {
    const key = keys.get(name) ?? (await storeText(blob));
    keys.set(name, key);
    list.push({ name, key });
  }
  if (list.length === 0) sessionStorage.removeItem(KEY);
  else sessionStorage.setItem(KEY, JSON.stringify({ format: 1, open: true, files: list }));
  await Promise.all(outdated.splice(0).map(deleteText));
}

/** Keeps these files, and no others, for as long as the tab is open. Rejects if the browser will not. */
export function keepFiles(files: readonly Held[]): Promise<void> {
  waiting++;
  const written = queue.then(() => write(files.filter(({ isClean }) => isClean))).finally(() => waiting--);
  queue = written.catch(() => {});
  return written;
}

const onLeaving = (event: Event): unknown => waiting > 0 && event.preventDefault();
const onHidden = (): void => markOpen(false);

/** `isWhole` is false if the browser has lost a file. */
export async function keptFiles(): Promise<{ files: Held[]; isWhole: boolean }> {
  addEventListener('beforeunload', onLeaving);
  addEventListener('pagehide', onHidden);
  await queue;
  const list = readList();
  const known = new Set(keys.values());
  keys.clear();
  outdated = [];
  const files: Held[] = [];
  for (const { name, key } of list?.files ?? []) {
    const blob = await loadText(key).catch(() => undefined);
    if (!(blob instanceof Blob)) continue;
    files.push({ name, blob, isClean: true });
    if (list?.open && !known.has(key)) continue;
    if (isAgeing(key)) outdated.push(key);
    else keys.set(name, key);
  }
  markOpen(true);
  return { files, isWhole: files.length === (list?.files.length ?? 0) };
}
