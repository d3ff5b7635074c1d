import type { Phrase } from '../model/phrase.ts';
import { counted } from '../model/quantities.ts';
import type { Scenario } from '../model/scenario.ts';
import { CAUSE_IDS, CAUSES, type Cause } from './causes.ts';

/** Worst first. A fault is something that has gone wrong, a risk may be one, and a note is harmless. */
export const SEVERITIES = ['fault', 'risk', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface Evidence {
  /** An index into the input. */
  file: number;
  /** Counts from 1. */
  line: number;
  /** The line as it was written, but without a password or key, and cut if it is very long. */
  text: string;
  /** Where the broker's own message starts in `text`, after a time stamp and any other prefix. */
  start?: number;
  /** The parts of `text` that matter. */
  marks?: string[];
}

export interface Fix {
  advice: Phrase;
  /** Lines to copy. The advice says where they go. */
  text?: string;
}

export interface Play {
  scenario: Scenario;
  /** What to notice. */
  caption: Phrase;
}

/** A small scenario that is rebuilt from the evidence. Payloads are made up, since a log has none. */
export interface Replay {
  fault: Play;
  fixed: Play;
}

export interface Finding {
  cause: Cause;
  severity: Severity;
  /** Whether the files show the cause, or only suggest it. */
  certainty: 'shown' | 'suggested';
  title: Phrase;
  detail: Phrase;
  /** Client ids. Empty if the files name none. */
  clients: string[];
  evidence: Evidence[];
  /** How many times it happened. */
  count: number;
  fix: Fix;
  /** The page that explains it, from the root of the site. */
  guide: string;
  replay?: Replay;
}

export type Draft = Omit<Finding, 'guide' | 'count' | 'clients'> & Partial<Finding>;

/** Fills in what a cause leaves out: the cause's usual guide, a count of one, and no clients. */
export const finding = (draft: Draft): Finding => ({
  clients: [],
  count: 1,
  guide: CAUSES[draft.cause].guide,
  ...draft,
});

export const worstFirst = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  CAUSE_IDS.indexOf(a.cause) - CAUSE_IDS.indexOf(b.cause) ||
  b.count - a.count;

/** Such as `2 faults` and `1 note`, worst first. */
export const countsBySeverity = (findings: readonly Finding[]): string[] =>
  SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((each) => each.severity === severity);
    return length > 0 ? counted(length, severity) : [];
  });
