// The progress files that a teacher has opened, and what they say.
import { csvLines, csvStart } from '../../engine/export/spreadsheet.ts';
import { counted } from '../../engine/model/quantities.ts';
import { ProgressFileError, readProgressFile } from '../progress/file.ts';

/** A lesson, the challenges, or the exercises of a class plan. */
export interface Unit {
  title: string;
  exercises: { id: string; label: string; href: string }[];
}

export const labelIn = ({ title }: Unit, { label }: { label: string }): string => `${title}: ${label}`;

/** One progress file. Files are never merged: two learners can have the same name. */
export interface Entry {
  name?: string;
  file: string;
  /** When the file was last changed, in milliseconds. */
  modified: number;
  solved: readonly string[];
}

export interface Refusal {
  file: string;
  reason: string;
}

async function readEntry(file: File): Promise<Entry | Refusal> {
  try {
    const { name, solved } = await readProgressFile(file);
    return { name, file: file.name, modified: file.lastModified, solved: [...new Set(solved)] };
  } catch (error) {
    if (!(error instanceof ProgressFileError)) throw error;
    return { file: file.name, reason: error.message };
  }
}

/** A file that cannot be read does not stop the others. */
export async function readEntries(files: File[]): Promise<{ entries: Entry[]; refusals: Refusal[] }> {
  const read = await Promise.all(files.map(readEntry));
  return { entries: read.filter((each) => 'solved' in each), refusals: read.filter((each) => 'reason' in each) };
}

/** Equal only for the same file. Two learners with no name can solve the same exercises, so the time counts too. */
export const fingerprint = ({ name, file, modified, solved }: Entry): string =>
  JSON.stringify([name, file, modified, solved]);

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Files with no name come last. */
export const byName = (one: Entry, another: Entry): number =>
  Number(!one.name) - Number(!another.name) ||
  compare(one.name ?? '', another.name ?? '') ||
  one.modified - another.modified ||
  compare(one.file, another.file);

export const solvedIn = (solved: ReadonlySet<string>, exercises: Unit['exercises']): number =>
  exercises.filter(({ id }) => solved.has(id)).length;

/** For each entry, what a teacher should know about it. Most have nothing. */
export function notesOn(entries: Entry[], course: Unit[]): string[] {
  const known = new Set(course.flatMap(({ exercises }) => exercises.map(({ id }) => id)));
  const nameOf = ({ name }: Entry) => name?.normalize().toLowerCase();
  const namesakes = Map.groupBy(entries, nameOf);
  return entries.map((entry) => {
    const files = namesakes.get(nameOf(entry))?.length ?? 0;
    const unknown = entry.solved.filter((id) => !known.has(id)).length;
    return [
      entry.name && files > 1 && `${files} files have this name.`,
      unknown > 0 && `Not counted: ${counted(unknown, 'exercise')} from another version of the guide.`,
    ]
      .filter(Boolean)
      .join(' ');
  });
}

export const NO_NAME = 'No name';

// Where a spreadsheet splits lines at semicolons, the text after one would start a cell, and could be a formula.
const inOneCell = (text: string): string => text.replace(/[;\t\r\n]/g, ' ');

/** A row for each file, and a column of 1 or 0 for each exercise. */
export function classCsv(entries: Entry[], course: Unit[]): string {
  const all = course.flatMap(({ exercises }) => exercises);
  const columns = course.flatMap((unit) => unit.exercises.map((exercise) => labelIn(unit, exercise)));
  const notes = notesOn(entries, course);
  const rows = entries.map(({ name = NO_NAME, file, solved }, index) => {
    const ids = new Set(solved);
    const marks = all.map(({ id }) => Number(ids.has(id)));
    return [inOneCell(name), inOneCell(file), notes[index] ?? '', solvedIn(ids, all), ...marks];
  });
  return csvStart(['Name', 'File', 'Note', `Solved of ${all.length} (self-reported)`, ...columns]) + csvLines(rows);
}
