// Looks for the policies and the known differences that account for what a broker did.
import { clientsOf } from '../../engine/model/clients.ts';
import { DEFAULT_POLICY, type Policy } from '../../engine/model/policies.ts';
import { POLICY_KEYS, policyEntry } from '../../engine/model/policy-table.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import type { Declaration } from '../../engine/transcript/declaration.ts';
import { expectedTranscript } from '../../engine/transcript/expected.ts';
import { difference, type Transcript } from '../../engine/transcript/transcript.ts';
import { isShared } from '../safe/area.ts';
import { SURE_ID_BYTES } from './doubts.ts';
import { NO_0X10, pairsWith0x10 } from './no-subscribers.ts';

export interface Explanation {
  policy: Partial<Policy>;
  declarations: Declaration[];
}

/** A declaration, with the lines that it pins in the run in question. */
export type Pinned = [declaration: Declaration, lines: string[]];

const MOST_POLICIES = 3;
/** Enough to meet nearly every way of dealing four messages to two members. */
const SEEDS = 128;
/** Refusing a login explains nothing: we were let in. The order of members is tried by seed, below. */
const NOT_TRIED: (keyof Policy)[] = ['allowAnonymous', 'sharedStrategy'];

const OTHER_CHOICES: Partial<Policy>[] = POLICY_KEYS.filter((key) => !NOT_TRIED.includes(key)).flatMap((key) => {
  const entry = policyEntry(key);
  const values = 'choices' in entry ? entry.choices.map(({ value }) => value) : [];
  return values.filter((value) => value !== DEFAULT_POLICY[key]).map((value) => ({ [key]: value }));
});

/** A broker does not say how many messages it lets a client hold, so each number that could matter is tried. */
function windowsFor({ steps }: Scenario): Partial<Policy>[] {
  if (!steps.some(({ op }) => op === 'stall' || op === 'silence')) return [];
  const published = steps.filter(({ op }) => op === 'publish').length;
  return Array.from({ length: Math.min(published, 32) }, (_, at) => ({ maxInFlight: at + 1 }));
}

export const hasGroupToPickFrom = ({ steps }: Scenario): boolean =>
  clientsOf(steps.filter((step) => step.op === 'subscribe' && isShared(step.filter))).length > 1;

/** Each policy that gives a new outcome, the simplest first. */
function* outcomes(scenario: Scenario, announced: Partial<Policy>[]): Generator<[Partial<Policy>, Transcript]> {
  const met = new Set<string>();
  const found: Partial<Policy>[] = [];
  function* tryEach(policies: Partial<Policy>[]): Generator<[Partial<Policy>, Transcript]> {
    for (const policy of policies) {
      const expected = expectedTranscript(scenario, policy);
      if (met.has(JSON.stringify(expected))) continue;
      met.add(JSON.stringify(expected));
      found.push(policy);
      yield [policy, expected];
    }
  }
  const extend = (policies: Partial<Policy>[], more: Partial<Policy>[]): Partial<Policy>[] =>
    policies.flatMap((policy) => more.map((one) => ({ ...policy, ...one })));

  const singles = [...OTHER_CHOICES, { longestClientId: SURE_ID_BYTES }, ...announced, ...windowsFor(scenario)];
  yield* tryEach([{}]);
  for (let count = 0, from = 0; count < MOST_POLICIES; count++) {
    const newest = found.slice(from);
    from = found.length;
    yield* tryEach(extend(newest, singles));
  }
  if (!hasGroupToPickFrom(scenario)) return;
  const orders = Array.from({ length: SEEDS }, (_, seed): Partial<Policy> => ({ sharedStrategy: 'random', seed }));
  yield* tryEach(extend([...found], orders));
}

/** The lines that are left when `some` are taken out, or nothing if one of those is not there. */
function takeOut(lines: string[], some: string[]): string[] | undefined {
  const left = [...lines];
  for (const line of some) {
    if (!left.includes(line)) return undefined;
    left.splice(left.indexOf(line), 1);
  }
  return left;
}

/** Declarations whose lines together are exactly these. Earlier ones are preferred. */
function exactCover(lines: string[], pinned: Pinned[]): Declaration[] | undefined {
  if (lines.length === 0) return [];
  for (const [at, [declaration, some]] of pinned.entries()) {
    const left = takeOut(lines, some);
    const rest = left && exactCover(left, pinned.slice(at + 1));
    if (rest) return [declaration, ...rest];
  }
}

/** The same, where the code 0x10 may be missing from the broker's lines. */
export function cover(lines: string[], pinned: Pinned[]): Declaration[] | undefined {
  const withoutCode = pinned.flatMap(([declaration, some]): Pinned[] => {
    const rest = takeOut(some, pairsWith0x10(some, '+')) ?? some;
    return rest.length > 0 && rest.length < some.length ? [[declaration, rest]] : [];
  });
  const missing = pairsWith0x10(lines, '-');
  const first: Pinned[] = missing.length > 0 ? [[NO_0X10, missing]] : [];
  return exactCover(lines, [...first, ...pinned, ...withoutCode]);
}

/**
 * Accounts for every line that differs, or gives nothing. An account with no departure in it always wins, so a
 * broker is never blamed for something that the standard allows.
 */
export function explain(
  scenario: Scenario,
  seen: Transcript,
  pinned: Pinned[] = [],
  announced: Partial<Policy>[] = [],
): Explanation | undefined {
  const choices = pinned.filter(([{ kind }]) => kind === 'choice');
  let withDeparture: Explanation | undefined;
  for (const [policy, expected] of outcomes(scenario, announced)) {
    const lines = difference(expected, seen);
    const allowed = cover(lines, choices);
    if (allowed) return { policy, declarations: allowed };
    const declarations = withDeparture ? undefined : cover(lines, pinned);
    if (declarations) withDeparture = { policy, declarations };
  }
  return withDeparture;
}
