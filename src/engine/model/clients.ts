import type { Version } from './mqtt.ts';
import type { ConnectStep, Scenario, Step, Will } from './scenario.ts';

export const DEFAULT_VERSION: Version = '5.0';

/** Nothing for a step of the broker, the link or the clock. */
export const clientOf = (step?: Step): string | undefined => (step && 'client' in step ? step.client : undefined);

/** What a step publishes, or leaves as a will. */
export const messageOf = (step?: Step): Will | undefined =>
  step?.op === 'connect' ? step.will : step && 'topic' in step ? step : undefined;

/** The clients that the steps name, in order of first mention. */
export const clientsOf = (steps: readonly Step[]): string[] => [
  ...new Set(steps.flatMap((step) => clientOf(step) ?? [])),
];

/** The version of the connection that this step makes or, without one, of the scenario. */
export const versionOf = (scenario: Pick<Scenario, 'version'>, connect?: ConnectStep): Version =>
  connect?.version ?? scenario.version ?? DEFAULT_VERSION;

/** A step, with the latest `connect` of its client and the version that this gives it. */
export interface StepInContext {
  step: Step;
  connect?: ConnectStep;
  version: Version;
}

export function stepsInContext(scenario: Scenario): StepInContext[] {
  const latest = new Map<string, ConnectStep>();
  return scenario.steps.map((step) => {
    if (step.op === 'connect') latest.set(step.client, step);
    const connect = 'client' in step ? latest.get(step.client) : undefined;
    return { step, connect, version: versionOf(scenario, connect) };
  });
}

/** The version in which the client of the step at this index speaks. */
export const versionAt = (scenario: Scenario, index: number): Version =>
  versionOf(scenario, stepsInContext(scenario).at(index)?.connect);
