/** The choices that the standards leave to a broker. */
export interface Policy {
  overlap: 'per-subscription' | 'single';
  shareOn311: 'literal' | 'shared';
  sharedStrategy: 'round-robin' | 'random' | 'sticky' | 'hash-topic' | 'hash-client';
  offlineMembers: 'skip' | 'include';
  queueQos0: boolean;
  maxQos: 2 | 1 | 0;
  /** Which `$` names clients may publish to: all but `$SYS`, all, or none. */
  dollarPublishing: 'except-sys' | 'allow' | 'refuse';
  /** How many messages may wait for one session. Later ones are dropped. */
  queueLimit: number;
  /** Seeds the `random` strategy. */
  seed: number;
  /** How many messages may be unacknowledged by a client that states no Receive Maximum. 0 is no limit. */
  maxInFlight: number;
  topicAliasMaximum: number;
  /** The largest packet that the broker takes, in bytes. 0 is no limit. */
  maxPacketSize: number;
  /** Whether sessions and retained messages survive a restart. */
  persistence: boolean;
  allowAnonymous: boolean;
  /** The CONNACK code for a wrong username or password. */
  wrongLogin: 'not-authorized' | 'bad-login';
  /** In bytes. */
  longestClientId: number;
}

export type Strategy = Policy['sharedStrategy'];

export interface Choice<Value> {
  value: Value;
  label: string;
  /** Completes "This broker …". Backticks mark code. */
  clause: string;
}

/** `manner` completes "The broker picks this member …". */
export const STRATEGIES: readonly (Choice<Strategy> & { manner: string })[] = [
  {
    value: 'round-robin',
    label: 'Round robin',
    clause: 'picks the members of a group in turn, in the order in which they joined',
    manner: 'in turn',
  },
  { value: 'random', label: 'Random', clause: 'picks a group’s member at random', manner: 'at random' },
  {
    value: 'sticky',
    label: 'Sticky',
    clause: 'picks the same member of a group for as long as it can',
    manner: 'and keeps the same one while it can',
  },
  {
    value: 'hash-topic',
    label: 'Hash of the topic name',
    clause: 'picks a group’s member by a hash of the topic name',
    manner: 'by a hash of the topic name',
  },
  {
    value: 'hash-client',
    label: 'Hash of the publisher',
    clause: 'picks a group’s member by a hash of the publisher',
    manner: 'by a hash of the publisher',
  },
];

export const DEFAULT_POLICY: Readonly<Policy> = {
  overlap: 'per-subscription',
  maxQos: 2,
  dollarPublishing: 'except-sys',
  sharedStrategy: 'round-robin',
  offlineMembers: 'skip',
  shareOn311: 'literal',
  queueQos0: false,
  queueLimit: 1000,
  maxInFlight: 0,
  topicAliasMaximum: 10,
  maxPacketSize: 0,
  persistence: false,
  allowAnonymous: true,
  wrongLogin: 'not-authorized',
  longestClientId: 65_535,
  seed: 1,
};
