import * as v from 'valibot';
import { fileText } from '../share/file-text.ts';

export interface Progress {
  /** Ids that this release does not know are kept, since another release may. */
  solved: string[];
  lastLesson?: string;
  /** What the learner typed, for a teacher to see. */
  name?: string;
}

const KIND = 'mqtt-field-guide-progress';
const FORMAT = 1;

/** A real file is a few kilobytes. The limit keeps a wrong one from filling the browser's storage. */
const LARGEST_FILE_BYTES = 100_000;

const id = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9/-]{0,199}$/));
const envelope = v.object({ kind: v.literal(KIND), format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
// A file in format 1 must open whatever this field holds, so a value that is no name is left out.
const name = v.fallback(v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty())), undefined);
const contents = v.object({ solved: v.array(id), lastLesson: v.optional(id), name });

/** Its message is for the reader. */
export class ProgressFileError extends Error {}

/** A damaged key or value in storage is left out, so that every file written here can be read again. */
export function writeProgressFile({ solved, lastLesson, name }: Progress): string {
  const sound = (text?: string): boolean => v.is(id, text);
  const file = {
    kind: KIND,
    format: FORMAT,
    name: name?.trim() || undefined,
    solved: solved.filter(sound).sort(),
    lastLesson: sound(lastLesson) ? lastLesson : undefined,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** With the learner's name in it, so that the files of a class can lie in one folder. */
export function progressFileName({ name = '' }: Progress): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[KIND, ...words].join('-')}.json`;
}

export async function readProgressFile(file: Blob): Promise<Progress> {
  if (file.size > LARGEST_FILE_BYTES) throw new ProgressFileError('That file is too large to be a progress file.');
  const data: unknown = await fileText(file)
    .then(JSON.parse)
    .catch(() => {
      throw new ProgressFileError(
        'That file cannot be read as JSON. Choose one that was downloaded from the Learn page.',
      );
    });
  if (!v.is(envelope, data)) throw new ProgressFileError('That is not a progress file from MQTT Field Guide.');
  if (data.format > FORMAT) {
    throw new ProgressFileError(
      `That file is from a newer version of the guide (format ${data.format}). This version reads format ${FORMAT}.`,
    );
  }
  const result = v.safeParse(contents, data);
  if (!result.success) throw new ProgressFileError(`That file is damaged at “${v.getDotPath(result.issues[0])}”.`);
  return result.output;
}
