// A draft and its scenario, as one of the engine's exercises.

import type { ExerciseBase } from '../../engine/exercises/base.ts';
import type { PredictDeliveries } from '../../engine/exercises/deliveries.ts';
import { type Repair, readValue, type Setting } from '../../engine/exercises/repair.ts';
import { clientOf, messageOf } from '../../engine/model/clients.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import type { Goal } from '../../engine/scenario/goals.ts';
import { simulate } from '../../engine/scenario/simulate.ts';
import { setting, type Template, type Values } from '../../engine/scenario/template.ts';
import type { Draft, FieldMark, GoalMark } from './draft.ts';
import { describeMessage, keyOf, settingOf, whichOne } from './markable.ts';

const baseOf = ({ task, hints }: Draft): ExerciseBase => ({ id: 'shared', prompt: task, hints, isShared: true });

export function predictionOf(draft: Draft, scenario: Scenario): PredictDeliveries {
  const { clients, counts, ask } = draft;
  const payloads = draft.messages.flatMap((step) => messageOf(scenario.steps[step])?.payload ?? []);
  return { ...baseOf(draft), kind: 'predict-deliveries', scenario, clients, payloads, counts, ask, tempting: [] };
}

/** The steps in which the will of the connection that step `opening` makes can be published. */
function willSteps(scenario: Scenario, opening: number): string[] {
  const { steps } = scenario;
  const client = clientOf(steps[opening]);
  const payload = messageOf(steps[opening])?.payload;
  const accepted = simulate(scenario).events.flatMap((event) =>
    event.type === 'connected' && event.client === client ? event.step : [],
  );
  if (!accepted.includes(opening) && steps[opening]?.cuts) return [];
  // A will that is published while a client connects belongs to its previous connection, unless the new one is cut.
  const firstOf = (connect: number): number => (steps[connect]?.cuts ? connect : connect + 1);
  const end = firstOf(accepted.find((step) => step > opening) ?? steps.length);
  const looksLikeIt = (step: Step): boolean =>
    step.op === 'publish' && step.client === client && step.payload === payload;
  return steps.flatMap((step, at) => (at >= firstOf(opening) && at < end && !looksLikeIt(step) ? String(at) : []));
}

function goalOf(scenario: Scenario, { step, client, arrives }: GoalMark): Goal {
  const { steps } = scenario;
  const from = clientOf(steps[step]);
  const payload = messageOf(steps[step])?.payload;
  const sentAt = steps[step]?.op === 'connect' ? willSteps(scenario, step) : String(step);
  const text = `${client} must ${arrives ? '' : 'not '}get ${describeMessage(scenario, step)}.`;
  return { kind: arrives ? 'receives' : 'never', text, client, from, payload, sentAt };
}

function templateOf(scenario: Scenario, marks: readonly FieldMark[]): Template {
  const steps = scenario.steps.map((step, index) => ({ ...step, tag: String(index) }));
  const template = JSON.parse(JSON.stringify({ ...scenario, steps }));
  for (const mark of marks) {
    const slot = setting(keyOf(mark));
    if (mark.step === undefined && mark.field === 'acl') template.acl.text = slot;
    else if (mark.step === undefined) template.bridge.conf = slot;
    else if (mark.field.startsWith('will.')) template.steps[mark.step].will[mark.field.slice('will.'.length)] = slot;
    else template.steps[mark.step][mark.field] = slot;
  }
  return template;
}

/** The author's values for one state, as an answer to `openRepairOf`. */
export const valuesFor = ({ fields }: Draft, state: 'start' | 'solution'): Values =>
  Object.fromEntries(fields.flatMap((mark) => (mark[state] === undefined ? [] : [[keyOf(mark), mark[state]]])));

/** The repair with the scenario's own values as its start. It can grade a start that is half typed. */
export function openRepairOf(draft: Draft, scenario: Scenario): Repair {
  const marks = draft.fields.toSorted((one, another) => (one.step ?? -1) - (another.step ?? -1));
  const settings = marks.map((mark): [string, Setting] => {
    const own = settingOf(scenario, mark) as Setting;
    const step = mark.step ?? -1;
    const group = `Settings of ${clientOf(scenario.steps[step]) ?? 'the broker'}`;
    return [keyOf(mark), { ...own, label: own.label + whichOne(scenario.steps, step), group }];
  });
  return {
    ...baseOf(draft),
    kind: 'repair',
    scenario: templateOf(scenario, marks),
    settings: Object.fromEntries(settings),
    goals: draft.goals.map((goal) => goalOf(scenario, goal)),
    solution: {},
    tempting: [],
  };
}

/** The repair that the learner gets. The draft must have no problems. */
export function repairOf(draft: Draft, scenario: Scenario): Repair {
  const open = openRepairOf(draft, scenario);
  const [starts, solutions] = [valuesFor(draft, 'start'), valuesFor(draft, 'solution')];
  const fields = Object.entries(open.settings).map(([key, own]) => ({
    key,
    own,
    start: readValue(own, starts[key] ?? own.start),
    solution: readValue(own, solutions[key] ?? own.start),
  }));
  const changed = fields.filter(({ start, solution }) => start !== solution);
  return {
    ...open,
    settings: Object.fromEntries(fields.map(({ key, own, start }) => [key, { ...own, start } as Setting])),
    solution: Object.fromEntries(changed.map(({ key, solution }) => [key, solution])),
  };
}
