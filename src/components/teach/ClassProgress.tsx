import { Download, FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, plural } from '../../engine/model/quantities.ts';
import { download } from '../share/download.ts';
import { useFileDrop } from '../ui/file-drop.ts';
import { useKept } from '../ui/kept.ts';
import { OpenButton } from '../ui/OpenButton.tsx';
import { isText } from '../ui/shapes.ts';
import { ClassTable } from './ClassTable.tsx';
import { classCsv, type Entry, fingerprint, type Refusal, readEntries, type Unit } from './class-list.ts';
import { removeEntries, type StoredEntry, storedEntries, storeEntries } from './class-store.ts';
import './teach.css';

const NOT_SAVED = ' This browser is not saving the table, so it will be gone when you leave this page.';

/** Stores the entries that are not in the table yet, and says what happened. */
function addNew(entries: Entry[]): string {
  const present = new Set(storedEntries().map(fingerprint));
  const fresh = entries.filter((entry) => !present.has(fingerprint(entry)));
  const known = entries.length - fresh.length;
  const already = known > 0 ? ` ${counted(known, 'file')} ${plural(known, 'was', 'were')} already in the table.` : '';
  return `Added ${counted(fresh.length, 'file')}.${already}${storeEntries(fresh) ? '' : NOT_SAVED}`;
}

export function ClassProgress({ course, plans }: { course: Unit[]; plans: Unit[] }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const choose = useRef<HTMLButtonElement>(null);
  const [entries, setEntries] = useState<StoredEntry[]>([]);
  const [removed, setRemoved] = useState<Entry[]>([]);
  const [notice, setNotice] = useState({ text: '', refusals: [] as Refusal[] });
  const [shown, setShown] = useKept('class-unit', '', isText);
  const units = [...plans, ...course];
  const unit = units.find(({ title }) => title === shown);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const load = (): void => setEntries(storedEntries());
    // Another tab sends an event for each file that it stores, and one reading serves them all.
    let timer: ReturnType<typeof setTimeout>;
    function loadSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(load, 100);
    }
    for (const type of ['storage', 'pageshow']) addEventListener(type, loadSoon, { signal: listening.signal });
    load();
    return () => listening.abort();
  }, []);

  function add(some: Entry[], refusals: Refusal[] = []): void {
    setNotice({ text: addNew(some), refusals });
    setEntries(storedEntries());
  }

  async function open(files: File[]): Promise<void> {
    const { entries: read, refusals } = await readEntries(files);
    add(read, refusals);
    root.current?.scrollIntoView({ block: 'nearest' });
  }

  // Both of these take away the button that was pressed, so the keyboard needs another place.
  function remove(some: StoredEntry[]): void {
    removeEntries(some);
    setRemoved([...removed, ...some]);
    const gone = new Set(some);
    setEntries(entries.filter((entry) => !gone.has(entry)));
    const text = `Removed ${counted(some.length, 'file')}. You can undo this until you leave the page.`;
    setNotice({ text, refusals: [] });
    choose.current?.focus({ preventScroll: true });
  }

  function undo(): void {
    add(removed);
    setRemoved([]);
    choose.current?.focus();
  }

  const hovering = useFileDrop(open);

  return (
    <div ref={root} class={hovering ? 'widget class-progress dropping' : 'widget class-progress'} data-class-progress>
      <div class="band">
        <div class="row">
          <OpenButton class="button primary" json multiple buttonRef={choose} onOpen={open}>
            <FolderOpen /> Open progress files
          </OpenButton>
          {removed.length > 0 && (
            <button type="button" class="button" onClick={undo}>
              Undo
            </button>
          )}
          <span class="muted">You can also drop them on this page.</span>
        </div>
        <div class="class-notice" role="status">
          {notice.text && <p>{notice.text}</p>}
          {notice.refusals.map(({ file, reason }) => (
            <p class="refused">
              <strong>
                <bdi>{file}</bdi> was not added.
              </strong>{' '}
              {reason}
            </p>
          ))}
        </div>
      </div>
      {entries.length > 0 && (
        <div class="band">
          <div class="row">
            <label class="class-show">
              Show
              <select
                class="field"
                autocomplete="off"
                value={unit?.title ?? ''}
                onChange={(event) => setShown(event.currentTarget.value)}
              >
                <option value="">Every lesson that was begun</option>
                {units.map(({ title }) => (
                  <option value={title}>{title}</option>
                ))}
              </select>
            </label>
            <button
              type="button"
              class="button"
              onClick={() => download('mqtt-field-guide-class.csv', classCsv(entries, course), 'text/csv')}
            >
              <Download /> Download CSV
            </button>
            <button type="button" class="button" onClick={() => remove(entries)}>
              Clear
            </button>
          </div>
          <ClassTable {...{ entries, course, unit }} onRemove={(entry) => remove([entry])} />
        </div>
      )}
    </div>
  );
}
