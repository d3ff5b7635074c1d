import type { Version } from '../model/mqtt.ts';
import { checkAs, type TopicKind } from '../topics/check.ts';
import { type Explanation, explainMatch } from '../topics/explain.ts';
import type { ExerciseBase, Tempting } from './base.ts';

export const TOPIC_WORDS: Record<TopicKind, string> = { filter: 'filter', name: 'topic name' };

/** One thing to tick or pick. `reply` answers the reader who gets it wrong; the engine says what is right. */
export interface Option {
  text: string;
  reply?: string;
}

/** Given a filter, tick the names that match. Given a name, tick the filters. */
export interface PredictMatches extends ExerciseBase {
  kind: 'predict-matches';
  given: TopicKind;
  text: string;
  options: readonly Option[];
  version?: Version;
}

/** Write filters that take some names and leave others, or a name that some filters take and others leave. */
export interface WriteTopic extends ExerciseBase {
  kind: 'write-topic';
  write: TopicKind;
  take: readonly string[];
  leave: readonly string[];
  /** What the fields hold at first. There are as many fields as entries. */
  start: readonly string[];
  solution: readonly string[];
  tempting: readonly Tempting<readonly string[]>[];
  /** Makes it a hunt: the reader first finds the one invalid text among these, then mends it. */
  suspects?: readonly Option[];
  version?: Version;
}

export type TopicExercise = PredictMatches | WriteTopic;

export interface GradedRow {
  text: string;
  /** What the reader predicted, or what the goal asks for. */
  wanted: boolean;
  explanation: Explanation;
  right: boolean;
}

export interface Grade {
  rows: GradedRow[];
  passed: boolean;
}

const explainAs = (kind: TopicKind, text: string, other: string, version?: Version): Explanation =>
  kind === 'filter' ? explainMatch(text, other, version) : explainMatch(other, text, version);

const gradeRow = (text: string, wanted: boolean, explanation: Explanation): GradedRow => ({
  text,
  wanted,
  explanation,
  right: (explanation.outcome === 'match') === wanted,
});

export function gradePrediction(exercise: PredictMatches, ticked: readonly string[]): Grade {
  const { given, text, options, version } = exercise;
  const rows = options.map((option) =>
    gradeRow(option.text, ticked.includes(option.text), explainAs(given, text, option.text, version)),
  );
  return { rows, passed: rows.every((row) => row.right) };
}

const nearness = (explanation: Explanation): number =>
  explanation.outcome === 'match' ? Number.MAX_SAFE_INTEGER : explanation.outcome === 'miss' ? explanation.level : 0;

/** Judges the outcome, not the text, so any answer that works passes. A spare field may stay empty. */
export function gradeWriting(exercise: WriteTopic, answer: readonly string[]): Grade {
  const { write, take, leave, version } = exercise;
  const written = answer.filter((text) => text !== '');
  const rows = [...take, ...leave].map((other, index) => {
    const nearest = written
      .map((text) => explainAs(write, text, other, version))
      .sort((one, another) => nearness(another) - nearness(one))[0];
    return gradeRow(other, index < take.length, nearest ?? explainAs(write, '', other, version));
  });
  const allValid = written.length > 0 && written.every((text) => checkAs(write, text, version).valid);
  return { rows, passed: allValid && rows.every((row) => row.right) };
}
