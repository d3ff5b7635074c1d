// The result of a check, as plain data. Stored reports must open in every later release, so fields are only added.
import type { Version } from '../../engine/model/mqtt.ts';
import type { Policy } from '../../engine/model/policies.ts';
import type { Leftover } from '../safe/clean-up.ts';
import type { Cause } from '../safe/problem.ts';
import { flagAdvice, type NotRun } from '../safe/reasons.ts';

export const REPORT_KIND = 'mqtt-field-guide check';
export const REPORT_FORMAT = 1;

/** From the gravest down. A `difference` is one that no policy and no recorded broker explains. */
export const OUTCOMES = ['departure', 'difference', 'choice', 'agrees', 'not-run'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One way in which the broker differs from the simulator. Backticks mark code. */
export interface Finding {
  kind: 'choice' | 'departure';
  label: string;
  summary: string;
  /** The recorded broker that gave the same packets. `summary` was written about that one. */
  recordedOn?: string;
  /** Makes the simulator do the same. */
  policy?: Partial<Policy>;
  rules: string[];
  /** Statement ids and section numbers. */
  cites: Partial<Record<Version, string[]>>;
}

/** One scenario in one version of MQTT. */
export interface RunResult {
  id: string;
  version: Version;
  title: string;
  rules: string[];
  outcome: Outcome;
  /** Indexes into the report's findings. */
  findings?: number[];
  /** The lines that only the simulator gives (-), or only the broker (+). */
  difference?: string[];
  /** For an unexplained difference: the main clause of each rule that the scenario tests. */
  clauses?: string[];
  notRun?: NotRun & { text: string };
}

export interface Problem {
  cause: Cause;
  message: string;
  /** A path on the guide's site. */
  guide?: string;
}

/** What every piece of work on a broker ends with. */
export interface Ending {
  /** Why it did not start, or stopped early. */
  problem?: Problem;
  /** What could not be removed. */
  leftBehind: Leftover[];
  /** How the topics that we used begin. */
  prefix: string;
}

export interface Report extends Ending {
  kind: typeof REPORT_KIND;
  format: typeof REPORT_FORMAT;
  /** The address, with no login and no query. */
  broker: string;
  /** When the check began, in ISO 8601. */
  date: string;
  seconds: number;
  versions: Version[];
  findings: Finding[];
  runs: RunResult[];
}

/** Each completes "So many runs were …". */
export const OUTCOME_WORDS: Record<Outcome, string> = {
  agrees: 'the same as the simulator',
  choice: 'different, by a choice that the standard allows',
  departure: 'different, in a way that the standard does not allow',
  difference: 'different, in a way that we have not seen before',
  'not-run': 'not run',
};

/** A statement id as it is, and a section number behind its sign. */
export const clauseLabel = (cite: string): string => (/^\d/.test(cite) ? `§${cite}` : cite);

/** The runs that were not played, under the words that say why and which flags would play them. */
export function byReason(runs: RunResult[]): Map<string, RunResult[]> {
  const groups = new Map<string, RunResult[]>();
  for (const run of runs) {
    const words = run.notRun && `${run.notRun.text}${flagAdvice(run.notRun)}`;
    if (words && !groups.get(words)?.push(run)) groups.set(words, [run]);
  }
  return groups;
}

export const countOf = ({ runs }: Pick<Report, 'runs'>, outcome: Outcome): number =>
  runs.filter((run) => run.outcome === outcome).length;

export const playedCount = (report: Pick<Report, 'runs'>): number => report.runs.length - countOf(report, 'not-run');
