import { ScenarioError } from './errors.ts';
import { figure } from './quantities.ts';

export const LIMITS = {
  steps: 20_000,
  clients: 1_000,
  accessRules: 200,
  users: 1_000,
  userProperties: 100,
  cutsPerStep: 20,
  /** In all the names, filters and payloads of a scenario. */
  characters: 16_000_000,
  /** Of messages, made for subscribers over a whole run. */
  copies: 1_000_000,
  /** Messages that reach clients that answer, in one step. Answers to answers can multiply very fast. */
  requests: 20_000,
  events: 6_400_000,
  /** Roughly the characters read in comparing names with filters over a whole run. */
  matchingWork: 400_000_000,
} as const;

/** In bytes. It leaves room for the workbench's largest scenario after another program has indented or escaped it. */
export const LARGEST_SCENARIO_FILE = 8_000_000;

export function pastLimit(path: string, most: number, what: string): ScenarioError {
  return new ScenarioError('limit', path, `This is past the limit of ${figure(most)} ${what}.`);
}
