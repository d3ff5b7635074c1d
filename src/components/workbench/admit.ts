import { clientsOf } from '../../engine/model/clients.ts';
import { ScenarioError } from '../../engine/model/errors.ts';
import type { Place, Run } from '../../engine/model/events.ts';
import { LARGEST_SCENARIO_FILE, pastLimit } from '../../engine/model/limits.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { parseScenario } from '../../engine/scenario/schema.ts';
import { type States, simulateWatching } from '../../engine/scenario/simulate.ts';
import { withoutUnusedOptions } from '../../engine/scenario/unused-options.ts';
import { fileText, isWholeUtf8 } from '../share/file-text.ts';

/** Tighter than the engine's limits, because all of it is drawn. Never lower one: saved work has to open again. */
const WORKBENCH_LIMITS = { steps: 1_000, clients: 100, events: 200_000, bytes: 2_000_000 } as const;

export interface Simulation {
  scenario: Scenario;
  run: Run;
  states?: States;
}

function assertWellFormed(value: unknown): asserts value is Scenario {
  try {
    parseScenario(value);
  } catch (error) {
    // Here a 3.1.1 client keeps its 5.0 options, unused, so that switching back restores them.
    if (!(error instanceof ScenarioError && error.kind === 'needs-5.0')) throw error;
  }
}

/**
 * The one gate for links, files, saved work and edits alike, so whatever can be made can be opened again.
 * `place` is where the stage's cursor stands.
 */
export function admit(scenario: unknown, place: Place = { step: 0, events: 0 }): Simulation {
  const { steps, clients, events, bytes } = WORKBENCH_LIMITS;
  assertWellFormed(scenario);
  if (scenario.steps.length > steps) throw pastLimit('', steps, 'steps');
  if (clientsOf(scenario.steps).length > clients) throw pastLimit('', clients, 'clients');
  if (new TextEncoder().encode(JSON.stringify(scenario)).length > bytes) throw pastLimit('', bytes, 'bytes');
  const { run, states } = simulateWatching(scenario, place);
  if (run.events.length > events) throw pastLimit('', events, 'events');
  return { scenario, run, states };
}

/** JSON with one step to a line, which reads and compares well. `runScenario` has to accept it. */
export function scenarioFileText(scenario: Scenario): string {
  const { steps, ...settings } = withoutUnusedOptions(scenario);
  const fields = Object.entries(settings).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${JSON.stringify(value)},\n`,
  );
  return `{\n${fields.join('')}  "steps": [${steps.map((step) => `\n    ${JSON.stringify(step)}`).join()}\n  ]\n}\n`;
}

export async function readJsonFile(file: Blob): Promise<unknown> {
  if (file.size > LARGEST_SCENARIO_FILE) throw pastLimit('', LARGEST_SCENARIO_FILE, 'bytes in a file');
  const text = await fileText(file);
  // A wrongly saved accent has become U+FFFD, and opening the file would change a topic unseen.
  const spoilt = text.indexOf('\uFFFD');
  if (spoilt >= 0 && !(await isWholeUtf8(file))) {
    const line = text.slice(0, spoilt).split('\n').length;
    throw new ScenarioError('malformed', '', `Line ${line} is not UTF-8 text. Save the file as UTF-8 and try again.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ScenarioError('malformed', '', `It is not valid JSON: ${(error as Error).message}`);
  }
}

export const readScenarioFile = async (file: Blob): Promise<Simulation> => admit(await readJsonFile(file));

/** An error in the reader's terms: the workbench numbers steps from 1. */
export function explainError(error: unknown): string {
  if (!(error instanceof ScenarioError)) return error instanceof Error ? error.message : String(error);
  if (error.path === 'profile') return error.reason;
  const [, index, field] = /^steps\[(\d+)\]\.?(.*)/s.exec(error.path) ?? [];
  return index ? `Step ${Number(index) + 1}${field && `, “${field}”`}: ${error.reason}` : error.message;
}
