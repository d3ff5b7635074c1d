import { styleText } from 'node:util';
import type { Arrival, Diagnosis } from '../engine/diagnose/diagnosis.ts';
import { countsBySeverity, type Evidence, type Finding, type Fix } from '../engine/diagnose/finding.ts';
import { shellWord } from '../engine/export/quote.ts';
import { type Phrase, plainText } from '../engine/model/phrase.ts';
import { counted } from '../engine/model/quantities.ts';
import { guideAddress, TO_OPEN_THE_GUIDE } from './broker-text.ts';
import { harmless, harmlessJson } from './terminal.ts';

const WIDTH = Math.min(process.stdout.columns || 100, 100);
const COLOURS = { fault: 'red', risk: 'yellow', note: 'blue' } as const;
const PHRASES = new Set(['title', 'detail', 'advice', 'caption', 'what', 'problem', 'summary', 'reason']);

/** Node 20 adds the codes even where the output is a file. */
const styled: typeof styleText = (style, text) => (process.stdout.hasColors?.() ? styleText(style, text) : text);

/** Breaks lines between our own words, and never inside the reader's. */
function paragraph(phrase: Phrase, indent = '  ', first = indent): string {
  const words = phrase.map((part) =>
    typeof part === 'string' ? harmless(part).replaceAll(' ', '\n') : harmless(plainText([part])),
  );
  const lines = [first];
  for (const word of words.join('').split('\n')) {
    const line = lines.pop() ?? '';
    if (line === first) lines.push(line + word);
    else if (line.length + word.length < WIDTH) lines.push(`${line} ${word}`);
    else lines.push(line, indent + word);
  }
  return lines.join('\n');
}

const copyable = ({ text }: Fix, indent: string): string[] =>
  text?.split('\n').map((line) => indent + styled('cyan', harmless(line))) ?? [];

function quoted(evidence: readonly Evidence[], { files }: Diagnosis): string[] {
  const places = evidence.map(({ file, line }) =>
    files.length > 1 ? `${harmless(files[file]?.name?.split(/[\\/]/).at(-1) ?? '')}:${line}` : `line ${line}`,
  );
  const width = Math.max(...places.map(({ length }) => length));
  return evidence.map(({ text }, at) => `    ${styled('dim', places[at]?.padEnd(width) ?? '')}  ${harmless(text)}`);
}

function told(finding: Finding, diagnosis: Diagnosis): string {
  const { severity, cause, certainty, title, detail, evidence, fix, guide } = finding;
  return [
    `${styled(['bold', COLOURS[severity]], severity.toUpperCase())} ${styled('dim', `${cause}, ${certainty} by the files`)}`,
    styled('bold', paragraph(title)),
    paragraph(detail),
    '',
    ...quoted(evidence, diagnosis),
    '',
    paragraph(['Fix: ', ...fix.advice]),
    ...copyable(fix, '    '),
    styled('dim', `  Guide: ${guideAddress(guide)}`),
  ].join('\n');
}

const answer = ({ summary, parts }: Arrival, diagnosis: Diagnosis): string =>
  [
    styled('bold', 'What happened to the messages'),
    paragraph(summary),
    ...parts.flatMap(({ count, reason, evidence }) => [
      '',
      ...(parts.length > 1 ? [paragraph([`${counted(count, 'message')}: `, ...reason])] : []),
      ...quoted(evidence, diagnosis),
    ]),
  ].join('\n');

function conclusion({ verdict, findings, files }: Diagnosis): string {
  const counts = countsBySeverity(findings);
  return [
    ...(verdict === 'no-faults' ? ['No fault was found in what these files show.'] : []),
    ...(counts.length > 0 ? [`Found ${counts.join(', ')}.`] : []),
    ...(files.some(({ problem }) => problem) ? ['Some of the input was not understood, so it was not checked.'] : []),
  ].join(' ');
}

/** The end of the output is what stays on the screen, so it names the one thing to do next. */
function nextStep({ verdict, findings: [worst], blindSpots, question }: Diagnosis, isAnswered: boolean): string[] {
  const remedy = blindSpots.find(({ isNext }) => isNext)?.remedy;
  if (worst && worst.severity !== 'note') return [paragraph(['Start with the first: ', ...worst.title, '.'], '')];
  if (verdict !== 'no-faults' || isAnswered) return [];
  if (remedy) return [paragraph(['If something is still wrong: ', ...remedy.advice], ''), ...copyable(remedy, '  ')];
  if (!question) return [];
  const { topic, client } = question;
  return [
    'If a message is missing, run this again with its topic name and its subscriber, such as:',
    `  ${styled('cyan', harmless(`--topic=${shellWord(topic)} --client=${shellWord(client)}`))}`,
  ];
}

/** For a person at a terminal. */
export function asText(diagnosis: Diagnosis, arrival?: Arrival): string {
  const { files, findings, blindSpots } = diagnosis;
  const read = files.flatMap(({ name = '', summary, problem }) => [
    `${harmless(name)}: ${summary}`,
    ...(problem ? [paragraph(problem)] : []),
  ]);
  const unseen = blindSpots.flatMap(({ what, remedy }) => [
    paragraph(remedy ? [...what, ' ', ...remedy.advice] : what, '    ', '  - '),
    ...(remedy ? copyable(remedy, '      ') : []),
  ]);
  return [
    read.join('\n'),
    ...findings.map((finding) => told(finding, diagnosis)),
    ...(arrival ? [answer(arrival, diagnosis)] : []),
    ...(unseen.length > 0 ? [[styled('bold', 'What these files cannot show'), ...unseen].join('\n')] : []),
    ...(findings.length > 0 ? [TO_OPEN_THE_GUIDE] : []),
    [styled('bold', conclusion(diagnosis)), ...nextStep(diagnosis, Boolean(arrival))].join('\n'),
  ].join('\n\n');
}

/** The export's result, with each sentence as a string, and without what only a page can draw. */
export function asJson(
  { timeline: _, identities: __, question: ___, ...diagnosis }: Diagnosis,
  arrival?: Arrival,
): string {
  const plain = JSON.stringify({ ...diagnosis, arrival }, (key, value) =>
    PHRASES.has(key) && Array.isArray(value) ? plainText(value) : value,
  );
  return harmlessJson(JSON.parse(plain));
}
