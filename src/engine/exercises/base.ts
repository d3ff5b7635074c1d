import { plural } from '../model/quantities.ts';

export function describeMistakes(wrong: number, all: number): string {
  if (wrong === all) return `Your ${plural(all, 'answer is', 'answers are')} wrong.`;
  return `${wrong} of your ${all} answers ${plural(wrong, 'is', 'are')} wrong.`;
}

/** What every kind of exercise has. In the texts, backticks mark code. */
export interface ExerciseBase {
  /** Permanent, since progress is stored under it: the lesson's slug, a slash and a name. */
  id: string;
  prompt: string;
  /** Shown one at a time, before the solution. */
  hints: readonly string[];
  /** A reader made it. It is no part of the course, so solving it stores no progress. */
  isShared?: boolean;
}

/** A wrong answer that a real misconception leads to, with a reply that names the misconception. */
export interface Tempting<Answer> {
  answer: Answer;
  reply: string;
}
