import type { Fate, Format } from '../../import/formats.ts';
import { type Reading, readTopics } from '../../import/read.ts';
import { mergeFates } from './fates.ts';
import { type Packed, pack } from './packed.ts';
import { MAX_FILTERS } from './query.ts';

/** A reading in columns. A name is held once however often it repeats, and its index in `names` is its id. */
export interface Table extends Omit<Reading, 'rows' | 'skipped' | 'fates'> {
  names: Packed;
  timesOfName: Uint32Array;
  nameOfRow: Uint32Array;
  lineOfRow: Uint32Array;
  /** The distinct fates, of which the first is empty. Absent unless the text is a log that tells of any. */
  fates?: { distinct: Fate[]; ofRow: Uint32Array; ofName: Uint32Array };
  skippedLines: Uint32Array;
  skippedTexts: Packed;
}

const SKIPPED_TEXT_SHOWN = 200;

const MOST_SUBSCRIBERS = 1000;

function packFates(byLine: ReadonlyMap<number, Fate>, { lineOfRow, nameOfRow, timesOfName }: Table): Table['fates'] {
  const distinct: Fate[] = [{}];
  const ids = new Map<string, number>();
  function idOf(fate: Fate): number {
    const key = JSON.stringify(fate);
    if (!ids.has(key)) ids.set(key, distinct.push(fate) - 1);
    return ids.get(key) ?? 0;
  }
  const idsOfName = new Map<number, Set<number>>();
  const ofRow = lineOfRow.map((line, row) => {
    const fate = byLine.get(line);
    if (!fate) return 0;
    const [id, name] = [idOf(fate), nameOfRow[row] ?? 0];
    idsOfName.set(name, (idsOfName.get(name) ?? new Set<number>()).add(id));
    return id;
  });
  const ofName = timesOfName.map((_, name) => {
    const own = [...(idsOfName.get(name) ?? [])];
    return own.length > 1 ? idOf(mergeFates(own.map((id) => distinct[id] ?? {}))) : (own[0] ?? 0);
  });
  return { distinct, ofRow, ofName };
}

export function readTable(text: string, format?: Format, column?: number): { table: Table; names: string[] } {
  const { rows, skipped, fates, ...reading } = readTopics(text, format, column);
  const ids = new Map<string, number>();
  const times: number[] = [];
  const nameOfRow = new Uint32Array(rows.length);
  const lineOfRow = new Uint32Array(rows.length);
  rows.forEach(({ line, topic }, row) => {
    const id = ids.get(topic) ?? ids.size;
    if (id === ids.size) ids.set(topic, id);
    times[id] = (times[id] ?? 0) + 1;
    nameOfRow[row] = id;
    lineOfRow[row] = line;
  });
  const names = [...ids.keys()];
  const shorten = (line: string): string =>
    line.length > SKIPPED_TEXT_SHOWN ? `${line.slice(0, SKIPPED_TEXT_SHOWN)}…` : line;
  const table: Table = {
    ...reading,
    filters: reading.filters.slice(0, MAX_FILTERS),
    subscribers: reading.subscribers
      .slice(0, MOST_SUBSCRIBERS)
      .map((each) => ({ ...each, filters: each.filters.slice(0, MAX_FILTERS) })),
    names: pack(names),
    timesOfName: new Uint32Array(times),
    nameOfRow,
    lineOfRow,
    skippedLines: new Uint32Array(skipped.map(({ line }) => line)),
    skippedTexts: pack(skipped.map((line) => shorten(line.text))),
  };
  if (fates?.size) table.fates = packFates(fates, table);
  return { table, names };
}
