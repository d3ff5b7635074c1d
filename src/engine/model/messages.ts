// The things that a run's events are about.

import type { Side } from './bridging.ts';
import type { Qos } from './mqtt.ts';
import type { MessageProperties, SubscriptionOptions } from './scenario.ts';

/** One publish, will or retained replay. Every event about it holds this same object. */
export interface Message extends MessageProperties {
  /** Its index in `Run.messages`. A resent publish keeps its id. */
  id: number;
  step: number;
  origin: 'client' | 'broker' | 'will' | 'replay' | 'bridge';
  /** The publisher, or the owner of the will. Absent for the broker's own messages. */
  from?: string;
  topic: string;
  payload: string;
  qos: Qos;
  retain: boolean;
  /** The Message Expiry Interval, in seconds. */
  expiry?: number;
  /** For a replay, the id of the message that was retained. */
  replayOf?: number;
  /** For a message that a bridge has brought, the id of the one that was first published. */
  bridgedFrom?: number;
  /** Its broker, where there are two. */
  side?: Side;
  /** For a client's answer, the id of the request. */
  answerTo?: number;
  /** The Topic Alias with which its publisher sent it. */
  alias?: number;
  /** The packet had no topic name. `topic` is what the alias stood for, or empty if it stood for nothing. */
  byAlias?: true;
}

export interface Subscription extends SubscriptionOptions {
  /** Its index in `Run.subscriptions`. Subscribing again makes a new one. */
  id: number;
  client: string;
  /** The text as sent, with any `$share/name/`. For a shared subscription it also names the group. */
  filter: string;
  /** The part that is matched against names. */
  pattern: string;
  share?: string;
  /** The granted QoS. */
  qos: Qos;
  /** It is in force from the event at index `since` up to, but not at, the event at index `until`. */
  since: number;
  until?: number;
  /** Its broker, where there are two. */
  side?: Side;
}

/** One message on its way to one client: `qos` is the lower of `message.qos` and `grantedQos`. */
export interface Copy {
  id: number;
  message: Message;
  client: string;
  /** The subscriptions that it serves: one, or several under the `single` overlap policy. */
  subscriptions: readonly Subscription[];
  grantedQos: Qos;
  qos: Qos;
  retain: boolean;
  /** On the scenario's clock, in milliseconds. */
  expiresAt?: number;
}

/** A message handed to a client's application. */
export interface Delivery extends MessageProperties {
  step: number;
  client: string;
  topic: string;
  payload: string;
  qos: Qos;
  retain: boolean;
  subscriptionIds: number[];
  dup: boolean;
  messageId: number;
  /** The seconds of its Message Expiry Interval that were left. */
  expiry?: number;
}
