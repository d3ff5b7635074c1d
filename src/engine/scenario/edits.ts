import { clientsOf } from '../model/clients.ts';
import type { Place } from '../model/events.ts';
import type { Policy } from '../model/policies.ts';
import { DEFAULT_POLICY } from '../model/policies.ts';
import type { Scenario, Step } from '../model/scenario.ts';

export const spliceSteps = (scenario: Scenario, index: number, count: number, ...steps: Step[]): Scenario => ({
  ...scenario,
  steps: scenario.steps.toSpliced(index, count, ...steps),
});

export function moveStep(scenario: Scenario, from: number, to: number): Scenario {
  return spliceSteps(spliceSteps(scenario, from, 1), to, 0, ...scenario.steps.slice(from, from + 1));
}

/** Renames a client in its steps, in cuts and in access rules. */
export function renameClient(scenario: Scenario, from: string, to: string): Scenario {
  const renamed = <Item extends object>(item: Item): Item =>
    'client' in item && item.client === from ? { ...item, client: to } : item;
  const steps = scenario.steps.map((step) => renamed(step.cuts ? { ...step, cuts: step.cuts.map(renamed) } : step));
  return { ...scenario, steps, ...(scenario.access && { access: scenario.access.map(renamed) }) };
}

/**
 * Where the step at `index` is after an edit, or -1 if it has gone. An edit keeps the objects that it does not touch, so
 * a new object in the same place is the step changed.
 */
export function followStep(before: readonly Step[], after: readonly Step[], index: number): number {
  const [step, successor] = [before[index], after[index]];
  if (!step || step === successor) return step ? index : -1;
  const isChanged = successor && before.length === after.length && !before.includes(successor);
  return after.includes(step) ? after.indexOf(step) : isChanged ? index : -1;
}

/** Where a place is after an edit that has given its step another number. Any other edit gives `undefined`. */
export function movedPlace(
  before: readonly Step[],
  after: readonly Step[],
  { step, events }: Place,
): Place | undefined {
  // A place with no events is the end of the step before.
  const from = events > 0 ? step : step - 1;
  const to = followStep(before, after, from);
  return to < 0 || to === from ? undefined : { step: step + to - from, events };
}

/** An unsaved edit of a step that has meanwhile changed: it takes on the changes to the fields that it left alone. */
export function carryOver(edited: Step, original: Step, changed: Step): Step {
  if (edited.op !== original.op || changed.op !== original.op) return edited;
  const text = (step: Step, key: string): string => JSON.stringify(Reflect.get(step, key));
  const own = Object.keys({ ...original, ...edited }).filter((key) => text(edited, key) !== text(original, key));
  return { ...changed, ...Object.fromEntries(own.map((key) => [key, Reflect.get(edited, key)])) };
}

/** The value that holds anyway, given in `base`, is left unstated, so that the scenario holds only what the reader chose. */
export function setPolicy(
  scenario: Scenario,
  key: keyof Policy,
  value: Policy[keyof Policy],
  base = DEFAULT_POLICY,
): Scenario {
  const { [key]: _, ...others } = scenario.policy ?? {};
  const policy = value === base[key] ? others : { ...others, [key]: value };
  return { ...scenario, policy: Object.keys(policy).length > 0 ? policy : undefined };
}

/** What the form offers: every op, and clearing, which is a publish underneath. */
export type Action = Step['op'] | 'clear';

export const actionOf = (step: Step): Action =>
  step.op === 'publish' && step.retain && step.payload === '' ? 'clear' : step.op;

function unusedName(steps: readonly Step[]): string {
  const taken = new Set(clientsOf(steps));
  let number = 1;
  while (taken.has(`client-${number}`)) number++;
  return `client-${number}`;
}

/** A first draft of a new step, filled in from the steps so far so that it does something as it stands. */
export function draftStep(action: Action, steps: readonly Step[], chosenClient?: string): Step {
  const publishes = steps.filter((step) => step.op === 'publish');
  const lastPublish = publishes.at(-1);
  const topic = lastPublish?.topic ?? 'home/hall/temp';
  const lastConnect = steps.findLast((step) => step.op === 'connect');
  const client = chosenClient ?? lastConnect?.client ?? unusedName(steps);
  const publisher = chosenClient ?? lastPublish?.client ?? client;
  switch (action) {
    case 'connect': {
      const earlier = steps.findLast((step) => step.op === 'connect' && step.client === chosenClient);
      return earlier ? { ...earlier, cuts: undefined } : { op: action, client: chosenClient ?? unusedName(steps) };
    }
    case 'subscribe': {
      const justAdded = steps.at(-1) === lastConnect;
      return { op: action, client: chosenClient ?? (justAdded ? client : unusedName(steps)), filter: topic };
    }
    case 'unsubscribe': {
      const held = steps.filter((step) => step.op === 'subscribe');
      const last = held.findLast((step) => step.client === client) ?? held.at(-1);
      return { op: action, client: chosenClient ?? last?.client ?? client, filter: last?.filter ?? topic };
    }
    case 'publish':
      return { op: action, client: publisher, topic, payload: 'hello' };
    case 'clear': {
      const retained = publishes.findLast((step) => step.retain && step.payload !== '');
      return { op: 'publish', client: publisher, topic: retained?.topic ?? topic, payload: '', retain: true };
    }
    case 'broker-publish':
      return { op: action, topic: '$SYS/broker/uptime', payload: '60 seconds' };
    case 'restart':
    case 'link-down':
    case 'link-up':
      return { op: action };
    case 'wait':
      return { op: action, ms: 60_000 };
    default:
      return { op: action, client };
  }
}
