// What is remembered while a log is read. It grows with the clients and topics, and not with the lines.
import type { CloseReason, MosquittoEvent } from '../../import/mosquitto-events.ts';
import type { Qos } from '../../model/mqtt.ts';
import type { Cause } from '../causes.ts';
import type { Span } from '../diagnosis.ts';
import type { Line } from './line.ts';

export type EventOf<Kind> = Extract<MosquittoEvent, { kind: Kind }>;

export interface Client {
  id: string;
  connection: Connection | undefined;
  /** How its last connection ended. */
  last: Ending | undefined;
  connections: number;
  hosts: string[];
  spans: Span[];
  marks: { cause: Cause; line: Line }[];
  /** How many marks were offered. Only a sample is kept. */
  marked: number;
  subscriptions: Map<string, Subscription> | undefined;
  /** The position at which it last got a new, empty session. */
  freshAt: number;
  /** Before this position it may have had subscriptions that the log does not show. */
  blindUntil: number;
  /** The first line that says that its queue is full. */
  dropping: Line | undefined;
  /** QoS 1 messages that were sent to it again, because it had not acknowledged them. */
  resent: Missed | undefined;
  /** It is this broker's own end of a bridge, whose lines give topics under the other broker's names. */
  isOwnBridge: boolean;
}

export interface Connection {
  client: Client;
  /** The first line about it. */
  opened: Line;
  /** Absent if the log does not show it begin. */
  login: EventOf<'connected'> | undefined;
  /** If the log does not show it begin: the line from which it is drawn. */
  since: Line | undefined;
  host: string | undefined;
  /** The listener's port. */
  port: number | undefined;
  will: { topic: string; line: Line } | undefined;
  /** From the CONNACK, which only a debug log has. */
  connack: { sessionPresent: boolean; line: Line } | undefined;
  /** The last SUBSCRIBE. */
  subscribed: Line | undefined;
  /** The last packet from the client. */
  heard: Line | undefined;
  pings: number;
  publishes: number;
  /** The last acknowledgement from the client. */
  acknowledged: Line | undefined;
  /** QoS 1 and 2 messages that were sent and not acknowledged. */
  unacknowledged: number;
  /** The first message since it last had none to acknowledge. */
  awaited: Message | undefined;
  /** QoS 1 and 2 messages that it should have been sent since the last one that it was. */
  waiting: Missed | undefined;
}

/** A line that gives the reason for the close that follows it. */
export interface Complaint {
  kind: 'protocol-error' | 'tls-error' | 'connack';
  /** The client id or the address that the line names. */
  about: string | undefined;
  detail: string;
  code?: number;
  line: Line;
}

export interface Close {
  line: Line;
  reason: CloseReason | 'broker-stopped' | 'log-ended';
  detail: string;
  complaint: Complaint | undefined;
}

export interface Ending extends Close {
  connection: Connection;
}

export interface Socket {
  host: string;
  address: string;
  port: number;
  line: Line;
}

/** A socket that was closed before the broker had accepted a client on it. */
export interface Stranger extends Close {
  /** Before 2.1 the closing line has no address, so this is absent if it could be one of several. */
  socket: Socket | undefined;
  host: string | undefined;
  /** The client id that it gave, if the log says. */
  id: string | undefined;
}

export interface Message {
  topic: string;
  client: string;
  qos: Qos;
  retain: boolean;
  packetId: number;
  bytes: number;
  line: Line;
}

export interface Missed {
  count: number;
  first: Message;
}

export interface Filter {
  /** Without any `$share/name/`. */
  pattern: string;
  /** The subscriptions that a publish is judged against. */
  holders: Set<Subscription>;
  /** Every subscription that it has had, oldest first. */
  all: Subscription[];
  /** How many of the holders could not be sent the last message. */
  absent: number;
}

export interface Subscription {
  client: Client;
  text: string;
  filter: Filter;
  isShared: boolean;
  qos: Qos;
  first: Line;
  last: Line;
  /** False once the client has a new session, until it subscribes again. */
  isHeld: boolean;
  sent: number;
  /** Messages that were not retained and were published while the client was away, by the QoS of their delivery. */
  gap: { left: Ending; atQos0?: Missed; atHigherQos?: Missed } | undefined;
  /** Messages that were published while the client was connected without it. */
  unheard: Missed | undefined;
  /** How many messages in a row it could not be sent. */
  idle: number;
}

export interface Topic {
  name: string;
  published: number;
  first: Message | undefined;
  last: Message | undefined;
  refused: (Missed & { action: 'denied' | 'too-large' | 'over-quota' }) | undefined;
  /** QoS 2 messages for which the log shows no PUBREL. They count as published, but nobody was sent them. */
  unreleased: Missed | undefined;
  /** The position of the last PUBREL. Only then are the copies of a QoS 2 message due. */
  releasedAt: number;
  /** Whether any client was sent it, or was subscribed to it. */
  isWanted: boolean;
  filters: Filter[];
  /** How many filters there were when `filters` was worked out. */
  filtersSeen: number;
  routes: Map<Client, Route> | undefined;
}

/** What became of one topic's messages for one client. Each `Missed` counts publishes, by the client's state then. */
export interface Route {
  subscription: Subscription | undefined;
  /** Connected and subscribed. */
  due: Missed | undefined;
  /** Offline with a session that may have lasted. When it is back, these become `queued` or `offline`. */
  away: Missed | undefined;
  queued: Missed | undefined;
  /** Offline, and nothing was kept. */
  offline: Missed | undefined;
  /** Why not: for want of a session, for QoS 0, or for each at different times. */
  lacked: 'session' | 'qos' | 'either' | undefined;
  /** Connected, with a new session. */
  unheard: Missed | undefined;
  /** Left to the broker: a shared subscription, or the client's own message, which No Local would keep back. */
  optional: Missed | undefined;
  /** Copies of messages that were `due` or `queued`. */
  sent: number;
  /** Copies of `optional` messages. */
  taken: number;
  /** Retained messages, sent for a new subscription. */
  replayed: Missed | undefined;
  /** Second copies, from overlapping subscriptions. */
  doubled: (Missed & { message: Message; before: Line | undefined; through: [Subscription, Subscription] }) | undefined;
  /** Copies that no publish and subscription in the log account for. */
  unexplained: number;
  firstCopy: Line | undefined;
  lastCopy: Line | undefined;
  /** Copies that the broker says it did not send. */
  denied: { count: number; line: Line } | undefined;
  tooLarge: { count: number; line: Line } | undefined;
  /** Whether a message was due while earlier ones were unacknowledged. */
  wasBehind: boolean;
  /** Copies that are still to come, the position of the last publish, and what else that publish may bring. */
  owed: number;
  owedAt: number;
  mayTake: boolean;
  overlap: Subscription | undefined;
}

export const another = (missed: Missed | undefined, message: Message, count = 1): Missed => {
  if (!missed) return { count, first: message };
  missed.count += count;
  return missed;
};

/** Told what happens, in the order of the log. */
export interface Listener {
  /** The first line of a log that does not follow on from the one before. */
  begin?(line: Line): void;
  opened?(connection: Connection, previous: Ending | undefined): void;
  /** The CONNACK says whether the session was kept. */
  accepted?(connection: Connection): void;
  ended?(ending: Ending): void;
  stranger?(stranger: Stranger): void;
  /** A client is back with this subscription, and these messages were not kept for it. */
  missed?(subscription: Subscription, gap: NonNullable<Subscription['gap']>, missed: Missed): void;
  /** Any event but a packet or an accepted publish. */
  event?(event: MosquittoEvent, line: Line): void;
}
