import { readFile, stat } from 'node:fs/promises';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { ScenarioError } from '../engine/model/errors.ts';
import { LARGEST_SCENARIO_FILE } from '../engine/model/limits.ts';
import { figure } from '../engine/model/quantities.ts';
import type { Scenario } from '../engine/model/scenario.ts';
import { parseScenario } from '../engine/scenario/schema.ts';
import { simulate } from '../engine/scenario/simulate.ts';
import { CommandError } from './command.ts';

function whyUnread(error: unknown): string {
  if (error instanceof ScenarioError) return error.message;
  if (error instanceof SyntaxError) return `It is not valid JSON: ${error.message}`;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'It is not UTF-8 text. Save it as UTF-8 and try again.';
  return code === 'ENOENT' ? 'There is no such file.' : message;
}

/** A byte that is not text is refused, since it could change a topic. */
export async function readScenario(path: string): Promise<Scenario> {
  try {
    if ((await stat(path)).size > LARGEST_SCENARIO_FILE)
      throw new Error(`It is larger than ${figure(LARGEST_SCENARIO_FILE)} bytes.`);
    const bytes = await readFile(path);
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    const scenario = parseScenario(JSON.parse(text));
    // Some limits show only in a run.
    simulate(scenario);
    return scenario;
  } catch (error) {
    throw new CommandError(`${path} cannot be played. ${whyUnread(error)}`);
  }
}
