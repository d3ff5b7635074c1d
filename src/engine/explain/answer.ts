import type { WithheldCause } from '../model/causes.ts';
import type { Phrase } from '../model/phrase.ts';
import type { Policy } from '../model/policies.ts';
import type { RuleId } from '../model/rules.ts';

/** What became of one message for one client. */
export type Outcome =
  | 'delivered'
  // The message was never routed.
  | 'publisher-offline'
  | 'publish-lost'
  | 'publish-refused'
  | 'invalid-name'
  // It did not reach the client's broker.
  | 'not-bridged'
  // One of the client's subscriptions matched it.
  | WithheldCause
  | 'queued'
  | 'in-flight'
  | 'other-member'
  | 'no-replay'
  // None did.
  | 'subscription-lost'
  | 'unsubscribed'
  | 'subscribe-failed'
  | 'too-late'
  | 'share-taken-literally'
  | 'near-miss'
  | 'no-match'
  | 'no-subscription'
  | 'never-connected';

export interface Answer {
  outcome: Outcome;
  reason: Phrase;
  rule: RuleId;
  policy?: keyof Policy;
  /** Absent only when the client did get the message. */
  fix?: Phrase;
  /** A filter that would have matched, where one is near. */
  filter?: string;
  /** The index of the event that shows it best. */
  event?: number;
}
