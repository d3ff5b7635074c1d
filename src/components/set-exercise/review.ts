// Why an exercise cannot be shared. The same checks run when a link or file is opened.

import { gradeDeliveries, mostCopies, questionsOf } from '../../engine/exercises/deliveries.ts';
import { gradeRepair, type RepairGrade } from '../../engine/exercises/repair.ts';
import { clientsOf, messageOf } from '../../engine/model/clients.ts';
import { ScenarioError } from '../../engine/model/errors.ts';
import { figure } from '../../engine/model/quantities.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { attempt } from '../../engine/scenario/attempt.ts';
import { simulate } from '../../engine/scenario/simulate.ts';
import { brokerChoices } from './broker-choices.ts';
import { type Draft, EXERCISE_LIMITS } from './draft.ts';
import { keyOf, settingOf, subscribersOf } from './markable.ts';
import { openRepairOf, predictionOf, valuesFor } from './to-exercise.ts';

export interface Review {
  /** With none, the exercise can be shared. */
  problems: string[];
  /** For a repair, the grades of its two states. */
  start?: RepairGrade;
  solution?: RepairGrade;
  /** A repair also passes with `#` in every filter that the learner may change. */
  hasCheapWin?: boolean;
}

const found = (...problems: (string | false | undefined)[]): string[] =>
  problems.filter((problem) => typeof problem === 'string');

const over = (count: number, most: number, what: string): string | false =>
  count > most && `An exercise can have at most ${figure(most)} ${what}. This one has ${figure(count)}.`;

const repeats = (keys: readonly string[]): boolean => new Set(keys).size < keys.length;

function marksFit({ fields, goals, clients, messages, ask }: Draft, scenario: Scenario): boolean {
  const subscribers = subscribersOf(scenario);
  return (
    ![fields.map(keyOf), clients, ask].some(repeats) &&
    fields.every((mark) => settingOf(scenario, mark)) &&
    [...clients, ...goals.map(({ client }) => client)].every((client) => subscribers.includes(client)) &&
    [...messages, ...goals.map(({ step }) => step)].every((step) => messageOf(scenario.steps[step]))
  );
}

function reviewPrediction(draft: Draft, scenario: Scenario): Review {
  const exercise = predictionOf(draft, scenario);
  const questions = questionsOf(exercise);
  const problems = found(
    questions.length === 0 && 'The prediction needs at least one client and one message to ask about.',
    over(questions.length, EXERCISE_LIMITS.questions, 'questions'),
    over(clientsOf(scenario.steps).length, EXERCISE_LIMITS.clients, 'clients, if it is a prediction'),
    questions.some(({ topic }) => topic === '') && 'A prediction cannot ask about a message that has no topic name.',
  );
  if (problems.length > 0) return { problems };
  const run = simulate(scenario);
  const { sharedStrategy = 'round-robin' } = brokerChoices(scenario, [run]);
  if (sharedStrategy !== 'round-robin' && run.events.some(({ policy }) => policy === 'sharedStrategy')) {
    const reason = 'Nobody can predict which member of a shared group this broker picks.';
    return { problems: [`${reason} A prediction needs a broker that picks them in turn.`] };
  }
  // The right answer has to be one that the learner can give.
  const { rows } = gradeDeliveries(exercise, run, []);
  const row = rows.find(({ actual }) => actual.length > mostCopies(exercise));
  const reason = draft.counts
    ? `The learner can answer at most ${mostCopies(exercise)}.`
    : 'Yes or no cannot say that, so the exercise has to ask how many copies arrive.';
  return { problems: found(row && `${row.clients[0]} gets ${row.actual.length} copies of one message. ${reason}`) };
}

function reviewRepair(draft: Draft, scenario: Scenario): Review {
  const repair = openRepairOf(draft, scenario);
  const start = gradeRepair(repair, valuesFor(draft, 'start'));
  const solution = gradeRepair(repair, valuesFor(draft, 'solution'));
  const missing = found(
    draft.fields.length === 0 && 'The repair needs at least one field that the learner may change.',
    draft.goals.length === 0 && 'The repair needs at least one message that must arrive, or must not.',
  );
  if (missing.length > 0) return { problems: missing, start, solution };

  const fault = (state: string, { faults }: RepairGrade, key?: string): string | undefined =>
    key && `In ${state}, “${repair.settings[key]?.label}” cannot be used. ${faults[key]}`;
  const unmet = solution.goals.find(({ met }) => !met);
  const problems = found(
    fault('the start', start, start.unusable[0]),
    start.passed && 'The start already meets every goal, so there is nothing to repair.',
    fault('the solution', solution, Object.keys(solution.faults)[0]) ??
      (unmet && `The solution does not meet this goal: ${unmet.text}`),
  );
  const filters = draft.fields.filter(({ field }) => field === 'filter').map((mark) => [keyOf(mark), '#']);
  const cheap = { ...valuesFor(draft, 'start'), ...Object.fromEntries(filters) };
  return { problems, start, solution, hasCheapWin: problems.length === 0 && gradeRepair(repair, cheap).passed };
}

export function review(draft: Draft, scenario: Scenario): Review {
  const { title, task, hints, fields, goals } = draft;
  const tooLarge = found(
    over(scenario.steps.length, EXERCISE_LIMITS.steps, 'steps'),
    draft.type === 'repair' && over(fields.length, EXERCISE_LIMITS.fields, 'fields to change'),
    draft.type === 'repair' && over(goals.length, EXERCISE_LIMITS.goals, 'goals'),
  );
  if (tooLarge.length > 0) return { problems: tooLarge };
  if (!marksFit(draft, scenario)) {
    return { problems: ['It names a field, message or client twice, or one that its scenario does not have.'] };
  }
  const graded = attempt(() => (draft.type === 'repair' ? reviewRepair : reviewPrediction)(draft, scenario));
  const result = graded instanceof ScenarioError ? { problems: [graded.reason] } : graded;
  const ofWording = found(
    title.trim() === '' && 'The exercise needs a title.',
    task.trim() === '' && 'The exercise needs a task.',
    over(title.length, EXERCISE_LIMITS.title, 'characters in its title'),
    over(task.length, EXERCISE_LIMITS.task, 'characters in its task'),
    over(hints.length, EXERCISE_LIMITS.hints, 'hints'),
    hints.map(({ length }) => over(length, EXERCISE_LIMITS.hint, 'characters in a hint')).find(Boolean),
  );
  return { ...result, problems: [...result.problems, ...ofWording] };
}
