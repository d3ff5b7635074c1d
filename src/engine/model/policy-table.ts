// The words for each policy. They are apart from the defaults, because a lesson needs only those.
import { LIMITS } from './limits.ts';
import { LARGEST_PACKET, MOST_IN_FLIGHT } from './mqtt.ts';
import { type Choice, type Policy, STRATEGIES } from './policies.ts';
import { counted } from './quantities.ts';
import type { RuleId } from './rules.ts';

/** One of a few choices, or a whole number from 0 to `most`. */
export type PolicyEntry<Value> = { label: string; rule: RuleId } & (
  | { choices: readonly Choice<Value>[] }
  | { most: number; clause?: (value: number) => string }
);

/** The schema, the workbench's controls and an exercise's statement of its broker all come from here. */
const POLICIES: { readonly [Key in keyof Policy]: PolicyEntry<Policy[Key]> } = {
  overlap: {
    label: 'Overlapping subscriptions',
    rule: 'overlapping-subscriptions',
    choices: [
      { value: 'per-subscription', label: 'A copy for each', clause: 'sends a copy for each matching subscription' },
      { value: 'single', label: 'One copy', clause: 'sends one copy for all of a client’s matching subscriptions' },
    ],
  },
  maxQos: {
    label: 'Maximum QoS',
    rule: 'maximum-qos',
    choices: [
      { value: 2, label: '2', clause: 'allows QoS 0, 1 and 2' },
      { value: 1, label: '1', clause: 'allows at most QoS 1' },
      { value: 0, label: '0', clause: 'allows only QoS 0' },
    ],
  },
  dollarPublishing: {
    label: 'Clients publishing to $ topics',
    rule: 'dollar-publishing',
    choices: [
      {
        value: 'except-sys',
        label: 'Allowed, except $SYS',
        clause: 'lets clients publish to `$` topics outside `$SYS`',
      },
      { value: 'allow', label: 'Allowed', clause: 'lets clients publish to any `$` topic' },
      { value: 'refuse', label: 'Refused', clause: 'refuses publishes to `$` topics' },
    ],
  },
  sharedStrategy: {
    label: 'Choice of group member',
    rule: 'shared-one-member',
    choices: STRATEGIES,
  },
  offlineMembers: {
    label: 'Offline group members',
    rule: 'shared-offline-members',
    choices: [
      { value: 'skip', label: 'Skipped if any is online', clause: 'skips a group’s offline members' },
      { value: 'include', label: 'Included', clause: 'also picks a group’s offline members' },
    ],
  },
  shareOn311: {
    label: '$share on 3.1.1',
    rule: 'share-on-311',
    choices: [
      { value: 'literal', label: 'An ordinary filter', clause: 'treats `$share` as an ordinary level in 3.1.1' },
      { value: 'shared', label: 'Shared', clause: 'lets 3.1.1 clients use shared subscriptions' },
    ],
  },
  queueQos0: {
    label: 'QoS 0 for offline clients',
    rule: 'queue-qos-0',
    choices: [
      { value: false, label: 'Dropped', clause: 'does not queue QoS 0 messages for offline clients' },
      { value: true, label: 'Queued', clause: 'queues QoS 0 messages for offline clients' },
    ],
  },
  queueLimit: {
    label: 'Longest offline queue',
    rule: 'queue-limit',
    most: LIMITS.copies,
    clause: (most) => `queues at most ${counted(most, 'message')} for a client, and drops later ones`,
  },
  maxInFlight: {
    label: 'Unacknowledged messages (0: no limit)',
    rule: 'flow-control',
    most: MOST_IN_FLIGHT,
    clause: (most) =>
      `sends ${most ? `at most ${counted(most, 'unacknowledged message')}` : 'any number of unacknowledged messages'} to a client that states no Receive Maximum`,
  },
  topicAliasMaximum: {
    label: 'Topic Alias Maximum',
    rule: 'topic-aliases',
    most: 65_535,
    clause: (most) => (most ? `accepts Topic Aliases from 1 to ${most}` : 'accepts no Topic Aliases'),
  },
  maxPacketSize: {
    label: 'Largest packet in bytes (0: no limit)',
    rule: 'packet-size',
    most: LARGEST_PACKET,
    clause: (most) => `accepts packets of ${most ? `at most ${counted(most, 'byte')}` : 'any size'}`,
  },
  persistence: {
    label: 'After a restart',
    rule: 'broker-restart',
    choices: [
      { value: false, label: 'All is lost', clause: 'loses its sessions and retained messages when it restarts' },
      { value: true, label: 'All is kept', clause: 'keeps its sessions and retained messages when it restarts' },
    ],
  },
  allowAnonymous: {
    label: 'Clients with no username',
    rule: 'login',
    choices: [
      { value: true, label: 'Allowed', clause: 'accepts clients with no username' },
      { value: false, label: 'Refused', clause: 'accepts only the users that it knows' },
    ],
  },
  wrongLogin: {
    label: 'Answer to a wrong login',
    rule: 'login',
    choices: [
      { value: 'not-authorized', label: 'Not authorized', clause: 'answers a wrong login with “Not authorized”' },
      {
        value: 'bad-login',
        label: 'Bad User Name or Password',
        clause: 'answers a wrong login with “Bad User Name or Password”',
      },
    ],
  },
  longestClientId: {
    label: 'Longest client identifier in bytes',
    rule: 'client-identifiers',
    most: 65_535,
    clause: (most) => `accepts client identifiers of at most ${counted(most, 'byte')}`,
  },
  seed: { label: 'Seed for a random choice', rule: 'shared-one-member', most: 0xffff_ffff },
};

export const POLICY_KEYS = Object.keys(POLICIES) as (keyof Policy)[];

/** The entry of a policy that is known only at run time. */
export const policyEntry = (key: keyof Policy): PolicyEntry<Policy[keyof Policy]> => POLICIES[key];

/** Completes "This broker …". */
export function clauseOf(key: keyof Policy, value: unknown): string | undefined {
  const entry = policyEntry(key);
  if ('choices' in entry) return entry.choices.find((choice) => choice.value === value)?.clause;
  return typeof value === 'number' ? entry.clause?.(value) : undefined;
}
