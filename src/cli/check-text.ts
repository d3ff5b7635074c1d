import { counted } from '../engine/model/quantities.ts';
import {
  byReason,
  clauseLabel,
  countOf,
  type Finding,
  OUTCOME_WORDS,
  type Outcome,
  playedCount,
  type Report,
  type RunResult,
} from '../live/check/report.ts';
import { endingLines, guideAddress, problemLines, TO_OPEN_THE_GUIDE, wrapped } from './broker-text.ts';

const MOST_NAMED = 3;
const LABEL_WIDTH = 13;

const sentence = (slug: string): string => slug.replaceAll('-', ' ');

/** A long list of ids helps nobody, and the JSON has them all. */
function namedIfFew(runs: RunResult[]): string {
  const ids = [...new Set(runs.map(({ id }) => id))];
  return ids.length > MOST_NAMED ? '' : ` (${ids.join(', ')})`;
}

/** Such as `step 4, panel: SUBACK 0x00`, counting steps from 1 as the site does. */
const differenceLines = ({ difference = [] }: RunResult): string[] =>
  difference.map((line) =>
    line.replace(
      /^([+-]) (\d+) (\S+)/,
      (_, sign, step, client) =>
        `    ${sign === '+' ? 'broker:   ' : 'simulator:'} step ${Number(step) + 1}, ${client}:`,
    ),
  );

/** Such as `§4.3.3 in MQTT 3.1.1 and 5.0`. */
function clausesOf({ cites }: Finding): string {
  const versions = new Map<string, string[]>();
  for (const [version, all] of Object.entries(cites)) {
    const clauses = all.map(clauseLabel).join(', ');
    if (clauses) versions.set(clauses, [...(versions.get(clauses) ?? []), version]);
  }
  return [...versions].map(([clauses, some]) => `${clauses} in MQTT ${some.join(' and ')}`).join('; ');
}

/** A sentence behind its label, in a column of its own. */
const labelled = (label: string, text: string): string[] =>
  wrapped(text, LABEL_WIDTH).map((line, at) => (at ? line : `  ${label}:`.padEnd(LABEL_WIDTH) + line.trimStart()));

/** A run's title says what the simulator does, so it stands opposite the finding. */
function findingLines(finding: Finding, runs: RunResult[]): string[] {
  const { summary, recordedOn, rules } = finding;
  const example = runs.find((run) => run.rules[0] === rules[0]) ?? runs[0];
  return [
    ...labelled('Simulator', example?.title ?? ''),
    ...labelled('Broker', recordedOn ? `Like ${recordedOn}. ${summary}` : summary),
    ...labelled('Standard', clausesOf(finding)),
    ...labelled('Example', example ? guideAddress(`/reference/brokers/${example.id}/`) : ''),
    '',
  ];
}

const unexplainedLines = (run: RunResult): string[] => [
  ...wrapped(`${run.title} (MQTT ${run.version})`, 2),
  ...differenceLines(run),
  ...wrapped(`Tests: ${[...run.rules.map(sentence), ...(run.clauses ?? []).map(clauseLabel)].join(', ')}`, 4),
  `    ${guideAddress(`/reference/brokers/${run.id}/`)}`,
  '',
];

const notRunLines = (runs: RunResult[]): string[] =>
  [...byReason(runs)].flatMap(([words, some]) => [
    ...labelled(counted(some.length, 'run'), words + namedIfFew(some)),
    '',
  ]);

/** The rules that were tested, and never in a run that differed. */
function agreedLines(runs: RunResult[]): string[] {
  const rulesOf = (wanted: (outcome: Outcome) => boolean): Set<string> =>
    new Set(runs.flatMap(({ outcome, rules }) => (wanted(outcome) ? rules : [])));
  const differing = rulesOf((outcome) => outcome !== 'agrees' && outcome !== 'not-run');
  const unfinished = rulesOf((outcome) => outcome === 'not-run');
  const agreed = [...rulesOf((outcome) => outcome === 'agrees')].filter((rule) => !differing.has(rule));
  const list = (label: string, rules: string[]): string[] =>
    rules.length > 0 ? [...wrapped(`${label}: ${rules.map(sentence).join(', ')}.`, 2), ''] : [];
  return [
    ...list(
      'All scenarios were run',
      agreed.filter((rule) => !unfinished.has(rule)),
    ),
    ...list(
      'Only some were run',
      agreed.filter((rule) => unfinished.has(rule)),
    ),
  ];
}

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [heading, '-'.repeat(heading.length), ...lines] : [];

/** The gravest things come last, where the terminal leaves them in view. */
export function reportLines(report: Report): string[] {
  const { broker, seconds, findings, runs, problem } = report;
  const findingsOf = (kind: Finding['kind']): string[] =>
    findings.flatMap((finding, index) => {
      const showing = runs.filter((run) => run.findings?.includes(index));
      return finding.kind === kind ? findingLines(finding, showing) : [];
    });
  const unexplained = runs.filter(({ outcome }) => outcome === 'difference').flatMap(unexplainedLines);
  const played = playedCount(report);
  return [
    ...section('Not run', notRunLines(runs)),
    ...section('Rules with no difference', agreedLines(runs)),
    ...section('Choices that the standard allows', findingsOf('choice')),
    ...section(
      'Other differences',
      unexplained.length > 0
        ? ['  A setting or an access rule can cause these, and the standard may allow them.', '', ...unexplained]
        : [],
    ),
    ...section('Departures from the standard', findingsOf('departure')),
    `${broker}: ${counted(played, 'run')} in ${seconds} s, with MQTT ${report.versions.join(' and ')}`,
    ...Object.entries(OUTCOME_WORDS).map(
      ([outcome, words]) => `${String(countOf(report, outcome as Outcome)).padStart(6)}  ${words}`,
    ),
    '',
    ...(problem ? ['The check stopped early.', ...problemLines(problem)] : []),
    ...(problem?.guide ? [] : [TO_OPEN_THE_GUIDE]),
    ...endingLines(report),
  ];
}
