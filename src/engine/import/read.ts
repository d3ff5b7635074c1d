import { counted } from '../model/quantities.ts';
import { withoutBinaryRuns } from './binary.ts';
import { commandFilters, takeCommands } from './commands.ts';
import { type Ambiguity, candidatesFor, findAmbiguity } from './detect.ts';
import {
  type Findings,
  type Format,
  MAX_INPUT_SIZE,
  MAX_LINES,
  type Source,
  type Subscriber,
  type TopicRow,
} from './formats.ts';
import { cleanLines, sampleOf } from './lines.ts';

export interface Reading extends Omit<Findings, 'unsureLine' | 'logLines'> {
  format: Format;
  filters: string[];
  subscribers: Subscriber[];
  /** The lines that hold text but gave no name: payloads, headings, commands and noise. */
  skipped: { line: number; text: string }[];
  ambiguity?: Ambiguity;
}

type Found = Omit<Reading, 'skipped'>;

function readLines(lines: readonly string[], format?: Format, column?: number): Found {
  const { commands, rest } = takeCommands(lines);
  const output = withoutBinaryRuns(rest);
  const source: Source = {
    lines,
    output,
    sample: sampleOf(output),
    commands: commands.map(({ text }) => text),
    column,
  };
  const candidates = candidatesFor(source);
  const [best] = candidates;
  const taken = candidates.find((each) => each.format === (format ?? each.format));
  if (!best || !taken) throw new RangeError(`There is no reader for ${format}.`);

  const wrapped = best.format === 'json' && format !== 'json' ? best.read().logLines : undefined;
  const inner = wrapped?.length ? readWrapped(wrapped, format) : undefined;
  if (inner) return inner;

  const { logLines, unsureLine, ...found } = taken.read();
  const typed = commands
    .map(({ line, text }) => ({ client: 'The command', line, filters: commandFilters(text) }))
    .filter(({ filters }) => filters.length > 0);
  return {
    ...found,
    format: taken.format,
    filters: [...new Set([...typed.flatMap(({ filters }) => filters), ...(found.filters ?? [])])],
    subscribers: [...typed, ...(found.subscribers ?? [])],
    ambiguity: findAmbiguity(source, candidates, taken),
  };
}

/** Reads a log whose lines were each put into JSON, as Docker, journald and Zigbee2MQTT can do. */
function readWrapped(wrapped: readonly TopicRow[], format?: Format): Found | undefined {
  const lines = cleanLines(wrapped.map(({ topic }) => topic.split(/[\r\n]/, 1)[0]).join('\n'), MAX_LINES);
  const found = lines && readLines(lines, format);
  // Any sentence can stand under "message", so it takes a program's own wording to make it a log.
  if (!found || /^(?:list|csv|json|unknown|mosquitto-v.*|mosquitto-f-joined)$/.test(found.format)) return undefined;
  const outer = (line: number): number => wrapped[line - 1]?.line ?? line;
  for (const each of [...found.rows, ...found.subscribers]) each.line = outer(each.line);
  // Fates go by line, and several messages on one line cannot be told apart.
  const fates = new Map([...(found.fates ?? [])].map(([line, fate]) => [outer(line), fate]));
  return wrapped[0]?.line === wrapped[1]?.line
    ? { ...found, fates: undefined, showsCopies: false }
    : { ...found, fates };
}

/** A byte that was not text has become U+FFFD, so the name that held it is no longer known. */
function withoutSpoiltNames(found: Found, lines: readonly string[]): Found {
  const isWhole = (text: string): boolean => !text.includes('\uFFFD');
  const isSpoilt = ({ line, topic }: TopicRow): boolean => !isWhole(topic) && !isWhole(lines[line - 1] ?? '');
  const spoilt = found.rows.filter(isSpoilt);
  const filters = found.filters.filter(isWhole);
  const subscribers = found.subscribers
    .map((each) => ({ ...each, filters: each.filters.filter(isWhole) }))
    .filter((each) => each.filters.length > 0);
  const [first] = spoilt;
  if (!first) return { ...found, filters, subscribers };
  const which =
    spoilt.length === 1
      ? `The name on line ${first.line} is not UTF-8, and was`
      : `${counted(spoilt.length, 'name')}, the first on line ${first.line}, are not UTF-8, and were`;
  const problem = [found.problem, `${which} left out. Save the file as UTF-8 and open it again.`]
    .filter(Boolean)
    .join(' ');
  return { ...found, rows: found.rows.filter((row) => !isSpoilt(row)), filters, subscribers, problem };
}

function skippedLines(lines: readonly string[], rows: readonly TopicRow[]): Reading['skipped'] {
  const used = new Uint8Array(lines.length + 1);
  for (const { line } of rows) used[line] = 1;
  const skipped: Reading['skipped'] = [];
  lines.forEach((text, index) => {
    if (!used[index + 1] && /[^\s[\]{},;]/.test(text)) skipped.push({ line: index + 1, text });
  });
  return skipped;
}

/**
 * Finds the topic names in a list, a log, JSON or a table, and detects the format unless it is given. Names come back
 * exactly as written, valid or not. It never throws: text that cannot be read gives no rows and a `problem`.
 */
export function readTopics(text: string, format?: Format, column?: number): Reading {
  const refuse = (limit: string): Reading => ({
    format: format ?? 'list',
    rows: [],
    filters: [],
    subscribers: [],
    skipped: [],
    problem: `This is more than ${limit}, which is the most that can be read at once. Try a part of it.`,
  });
  if (text.length > MAX_INPUT_SIZE) return refuse('64 MB');
  const lines = cleanLines(text, MAX_LINES);
  if (!lines) return refuse('1,000,000 lines');

  const all = readLines(lines, format, column);
  if (all.rows.length > MAX_LINES) return refuse('1,000,000 names');
  const { ambiguity, problem, ...found } = text.includes('\uFFFD') ? withoutSpoiltNames(all, lines) : all;
  return {
    ...found,
    skipped: skippedLines(lines, found.rows),
    ...(ambiguity && { ambiguity }),
    ...(problem && { problem }),
  };
}
