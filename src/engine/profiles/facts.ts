import type { Policy } from '../model/policies.ts';
import { clauseOf } from '../model/policy-table.ts';
import { counted, figure } from '../model/quantities.ts';
import type { Limits, Source } from './profile.ts';

const clausesOf = (policy: Partial<Policy> = {}): string[] =>
  Object.entries(policy).flatMap(([key, value]) => clauseOf(key as keyof Policy, value) ?? []);

const limitFacts = (limits: Limits = {}): (string | undefined | 0)[] => [
  limits.slashes && `A topic name or filter can have at most ${figure(limits.slashes)} slashes.`,
  limits.nameBytes && `A topic name can have at most ${counted(limits.nameBytes, 'byte')}.`,
  limits.uncounted && 'A prefix `$share/name/` or `$aws/rules/name/` does not count.',
  limits.payloadBytes && `A payload can have at most ${counted(limits.payloadBytes, 'byte')}.`,
  limits.ignoresQos2 && 'It does not answer a publish or subscribe at QoS 2.',
  limits.hashSkipsParent && '`sensor/#` does not match `sensor`, although the standard says that it does.',
  limits.replaysExactOnly && 'A filter with a wildcard gets no retained messages when a client subscribes.',
];

/** What the simulator takes from a source, as sentences. Backticks mark code. */
export const simulatedFacts = ({ limits, policy, policyOn311 }: Source): string[] => [
  ...limitFacts(limits).flatMap((fact) => fact || []),
  ...clausesOf(policy).map((clause) => `It ${clause}.`),
  ...clausesOf(policyOn311).map((clause) => `For an MQTT 3.1.1 client, it ${clause}.`),
];
