import { payloadOf } from '../explain/describe-message.ts';
import { messageOf } from '../model/clients.ts';
import { originalOf, type Run } from '../model/events.ts';
import { clientLiteral, listed, literal, type Phrase, say } from '../model/phrase.ts';
import { counted, plural } from '../model/quantities.ts';
import type { Scenario, Step } from '../model/scenario.ts';
import { type Delivered, deliveredTo, listOf } from '../scenario/goals.ts';
import type { ExerciseBase } from './base.ts';

export type Detail = 'qos' | 'retain';

/** A wrong prediction that a real misconception leads to. A field that is left out stands for any value. */
export interface Misconception {
  client?: string;
  topic?: string;
  payload?: string;
  copies?: number;
  qos?: number;
  retain?: boolean;
  reply: string;
}

/** Read a set-up, and say whether each client receives each message. */
export interface PredictDeliveries extends ExerciseBase {
  kind: 'predict-deliveries';
  scenario: Scenario;
  /** Whom to ask about. The copies of an inner list, such as a shared group, are counted together. */
  clients: readonly (string | readonly string[])[];
  /** Which messages to ask about. Without this, every publish and will is a question. */
  payloads?: readonly string[];
  /** Asks how many copies arrive, where that is the point. Otherwise each answer is yes or no. */
  counts?: boolean;
  /** What else to ask about each copy. */
  ask?: readonly Detail[];
  tempting: readonly Misconception[];
}

export interface Question {
  clients: readonly string[];
  topic: string;
  payload: string;
}

/** One entry for each copy. The retain flag is 0 or 1. */
export type Guess = readonly Partial<Record<Detail, number>>[];

export interface GradedQuestion extends Question {
  arrived: Delivered[];
  /** The right answer. */
  actual: Guess;
  /** The first thing that the guess has wrong. */
  mistake?: 'unanswered' | 'copies' | Detail;
  reply?: string;
}

/** The most copies that a reader can predict. It is the same wherever they are counted, so it gives nothing away. */
export const mostCopies = ({ counts }: PredictDeliveries): number => (counts ? 3 : 1);

/** Read from the steps alone: a will that is never published is asked about like one that is. */
export function questionsOf({ scenario, clients, payloads }: PredictDeliveries): Question[] {
  const messages = scenario.steps
    .flatMap((step) => messageOf(step) ?? [])
    .filter(({ payload }) => payloads?.includes(payload) ?? true)
    .map(({ topic, payload }) => ({ topic, payload }));
  const distinct = [...new Map(messages.map((message) => [JSON.stringify(message), message])).values()];
  return clients.flatMap((asked) => distinct.map((message) => ({ clients: listOf(asked), ...message })));
}

export const concerns = (wrong: Misconception, { clients, topic, payload }: Question): boolean =>
  (!wrong.client || clients.includes(wrong.client)) &&
  (wrong.topic ?? topic) === topic &&
  (wrong.payload ?? payload) === payload;

export function embodies(guess: Guess, { copies = guess.length, qos, retain }: Misconception): boolean {
  if (copies !== guess.length) return false;
  if (qos === undefined && retain === undefined) return true;
  return guess.some(
    (copy) => (qos ?? copy.qos) === copy.qos && (retain === undefined || Number(retain) === copy.retain),
  );
}

function mistakeIn(guess: Guess | undefined, actual: Guess, ask: readonly Detail[]): GradedQuestion['mistake'] {
  if (!guess || guess.some((copy) => ask.some((detail) => copy[detail] === undefined))) return 'unanswered';
  if (guess.length !== actual.length) return 'copies';
  // Copies may be given in any order, but each one's QoS and flag belong together.
  const summary = (copies: Guess, details: readonly Detail[]): string =>
    String(copies.map((copy) => details.map((detail) => copy[detail]).join('')).sort());
  return ask.find((_, index) => summary(guess, ask.slice(0, index + 1)) !== summary(actual, ask.slice(0, index + 1)));
}

/** `guesses` follow the order of `questionsOf`, and `run` is the run of the exercise's scenario. */
export function gradeDeliveries(
  exercise: PredictDeliveries,
  run: Run,
  guesses: readonly (Guess | undefined)[],
): { rows: GradedQuestion[]; passed: boolean } {
  const { ask = [], tempting } = exercise;
  const rows = questionsOf(exercise).map((question, index): GradedQuestion => {
    const arrived = deliveredTo(run, question.clients).filter(
      ({ message }) => originalOf(run, message).topic === question.topic && message.payload === question.payload,
    );
    const actual = arrived.map(({ delivery }) =>
      Object.fromEntries(ask.map((detail) => [detail, Number(delivery[detail])])),
    );
    const guess = guesses[index];
    const mistake = mistakeIn(guess, actual, ask);
    const held = tempting.find(
      (wrong) => guess && concerns(wrong, question) && embodies(guess, wrong) && !embodies(actual, wrong),
    );
    return { ...question, arrived, actual, mistake, reply: held?.reply };
  });
  return { rows, passed: rows.every(({ mistake }) => !mistake) };
}

/** What really arrives, as a sentence. */
export function describeAnswer({ counts }: PredictDeliveries, row: GradedQuestion, withTopic: boolean): Phrase {
  const { clients, actual } = row;
  const who = listed(clients.map((client) => [clientLiteral(client)]));
  const message = say`${payloadOf(row)}${withTopic ? say` on ${literal(row.topic)}` : ''}`;
  if (actual.length === 0) return say`${who} ${plural(clients.length, 'does', 'do')} not get ${message}.`;
  const copies = counts ? `${counted(actual.length, 'copy', 'copies')} of ` : '';
  const details = actual.flatMap(({ qos, retain }) => [
    ...(qos === undefined ? [] : [`at QoS ${qos}`]),
    ...(retain === undefined ? [] : [`with retain flag ${retain}`]),
  ]);
  const how = details.length > 0 ? `, ${details.join(' and ')}` : '';
  return say`${who} ${clients.length > 1 ? 'together get' : 'gets'} ${copies}${message}${how}.`;
}

/** Plain connections and subscriptions, and then one publish: a picture of the devices leaves nothing to list. */
export function fitsOnePicture({ steps, access }: Scenario): boolean {
  const isPlain = (step: Step): boolean =>
    step.op === 'subscribe' || (step.op === 'connect' && Object.keys(step).length === 2);
  return !access && steps.every((step, index) => !step.cuts && (index === steps.length - 1 || isPlain(step)));
}
