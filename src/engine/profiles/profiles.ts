import { versionOf } from '../model/clients.ts';
import type { Run } from '../model/events.ts';
import type { Version } from '../model/mqtt.ts';
import { DEFAULT_POLICY, type Policy } from '../model/policies.ts';
import { POLICY_KEYS } from '../model/policy-table.ts';
import type { ProfileId } from '../model/profile.ts';
import type { Scenario } from '../model/scenario.ts';
import { AWS_IOT_CORE, EMQX, HIVEMQ } from './documented.ts';
import { MOSQUITTO_2_0, MOSQUITTO_2_1 } from './mosquitto.ts';
import type { Profile } from './profile.ts';

export const PROFILES: Readonly<Record<ProfileId, Profile>> = {
  standard: {
    name: 'The standard',
    about: 'No particular broker. Where the standard lets a broker choose, the simulator uses its defaults.',
    sources: [],
  },
  'mosquitto-2.0': MOSQUITTO_2_0,
  'mosquitto-2.1': MOSQUITTO_2_1,
  emqx: EMQX,
  hivemq: HIVEMQ,
  'aws-iot-core': AWS_IOT_CORE,
};

/** The policies that a profile knows, for clients of this version. */
export const knownPolicy = (id: ProfileId = 'standard', version: Version = '5.0'): Partial<Policy> =>
  Object.assign(
    {},
    ...PROFILES[id].sources.flatMap(({ policy, policyOn311 }) => [policy, version === '3.1.1' && policyOn311]),
  );

/** The policies that hold wherever the scenario sets none of its own. */
export const basePolicy = (scenario: Pick<Scenario, 'profile' | 'version'>): Policy => ({
  ...DEFAULT_POLICY,
  ...knownPolicy(scenario.profile, versionOf(scenario)),
});

/** These belong to one installation or to the simulator, and not to a product. */
const OF_NO_PRODUCT: readonly (keyof Policy)[] = ['allowAnonymous', 'seed'];

/** The policies that a named broker's profile does not know. */
export function unknownPolicies(id: ProfileId = 'standard'): (keyof Policy)[] {
  const known = knownPolicy(id);
  return id === 'standard' ? [] : POLICY_KEYS.filter((key) => !(key in known) && !OF_NO_PRODUCT.includes(key));
}

/** Those of them that decided something in this run by the simulator's default, so that the real broker may differ. */
export const unknownInRun = ({ profile, policy }: Scenario, { events }: Run): (keyof Policy)[] =>
  unknownPolicies(profile).filter((key) => policy?.[key] === undefined && events.some((event) => event.policy === key));

/** What the scenario's broker is known to do in another way than this run shows. */
export function differencesInRun(
  scenario: Omit<Scenario, 'format' | 'steps'>,
  { events }: Pick<Run, 'events'>,
): string[] {
  const policy = { ...basePolicy(scenario), ...scenario.policy };
  return PROFILES[scenario.profile ?? 'standard'].sources
    .flatMap(({ notSimulated = [] }) => notSimulated)
    .filter(({ isMet }) => isMet?.(events, policy))
    .map(({ fact }) => fact);
}
