import { DEFAULT_VERSION } from '../model/clients.ts';
import type { Policy } from '../model/policies.ts';
import { clauseOf } from '../model/policy-table.ts';
import type { Template } from '../scenario/template.ts';

/** The version, and the broker's choices that an exercise rests on. One that the reader sets is left out. */
export function statedPolicies({ version = DEFAULT_VERSION, policy = {} }: Template, namesVersion = true): string {
  const clauses = Object.entries(policy).flatMap(([key, value]) => clauseOf(key as keyof Policy, value) ?? []);
  const ofVersion = namesVersion && typeof version === 'string' ? `MQTT ${version}.` : '';
  if (clauses.length === 0) return ofVersion;
  return `${ofVersion} This broker ${clauses.join('; it ')}.`.trim();
}
