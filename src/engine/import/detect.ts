import { asTable } from './csv.ts';
import type { Candidate, Findings, Format, Source, TopicRow } from './formats.ts';
import { asJoined } from './joined.ts';
import { asJson } from './json.ts';
import { asList } from './list.ts';
import { asLogs } from './logs.ts';
import { longNameOf } from './name-end.ts';
import { asNameless, LEAST_FIT } from './nameless.ts';
import { asTemplates } from './templates.ts';
import { asVerbose } from './verbose.ts';
import { firstWord } from './wording.ts';

/** A line that reads differently in two or three formats, any of which could be the right one. */
export interface Ambiguity {
  line: number;
  readings: { format: Format; topic: string }[];
}

/** Two formats whose fits are this close are both good readings. */
const CLOSE = 0.18;

/** These take lines that have no marks of their own, so each can be mistaken for a list. */
const RIVALS_OF_LIST: readonly Format[] = ['mosquitto-v', 'csv', 'mosquitto-f-joined'];
const OTHER_CUTS: readonly Format[] = ['mosquitto-v-first-space', 'mosquitto-v-spaces'];

function readOnce(candidate: Candidate): Candidate {
  let found: Findings | undefined;
  return { ...candidate, read: () => (found ??= candidate.read()) };
}

/** Every way to read a text, the best first. Of two that fit equally, the one with the stricter form wins. */
export const candidatesFor = (source: Source): Candidate[] =>
  [asJson, asTable, asLogs, asTemplates, asVerbose, asJoined, asList, asNameless]
    .flatMap((candidates) => candidates(source))
    .map(readOnce)
    .sort((a, b) => b.fit - a.fit);

/** The question to put to the reader, if two good readings remain. It stays the same once they have answered. */
export function findAmbiguity(
  { output }: Source,
  candidates: readonly Candidate[],
  taken: Candidate,
): Ambiguity | undefined {
  const [best] = candidates;
  const list = candidates.find(({ format }) => format === 'list');
  const rival = candidates.find(({ format }) => RIVALS_OF_LIST.includes(format));
  if (!list || !rival || (best !== list && best !== rival)) return undefined;
  const cuts = rival.format === 'mosquitto-v' ? candidates.filter(({ format }) => OTHER_CUTS.includes(format)) : [];
  if (![list, rival, ...cuts].includes(taken)) return undefined;

  const isClose = Math.min(list.fit, rival.fit) > Math.max(best.fit - CLOSE, LEAST_FIT);
  if (!isClose && best.format !== 'mosquitto-v') return undefined;
  const { rows, unsureLine, columns } = rival.read();
  // A heading settles it, although its one word is a good name too.
  if (best === rival && columns?.headings.some((heading) => heading !== '')) return undefined;
  const differs = ({ line, topic }: TopicRow): boolean => isClose && topic !== output[line - 1];
  const row = rows.find((each) => (unsureLine ? each.line === unsureLine : differs(each)));
  if (!row) return undefined;

  const whole = output[row.line - 1] ?? '';
  const readings: Ambiguity['readings'] = [
    { format: 'list', topic: whole },
    { format: rival.format, topic: row.topic },
  ];
  const long = unsureLine && longNameOf(whole)?.name;
  if (long === row.topic) readings.push({ format: 'mosquitto-v-first-space', topic: firstWord(whole) });
  else if (long) readings.push({ format: 'mosquitto-v-spaces', topic: long });
  return { line: row.line, readings };
}
