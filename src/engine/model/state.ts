import type { Acknowledgement } from './events.ts';
import type { Copy, Delivery, Message, Subscription } from './messages.ts';
import type { Version } from './mqtt.ts';
import type { Direction, Will } from './scenario.ts';

/** A QoS 1 or 2 message whose handshake is not finished. */
export interface InFlight {
  message: Message;
  direction: Direction;
  packetId: number;
  awaiting: Acknowledgement;
}

export interface ClientState {
  client: string;
  version: Version;
  /** A `silent` client is one that the broker still takes to be online. */
  status: 'online' | 'silent' | 'offline';
  /** It is connected, and acknowledges nothing. */
  stalled?: boolean;
  /** How many messages the broker lets it hold unacknowledged, if there is a limit. */
  window?: number;
  /** What each of its Topic Aliases stands for on this connection. */
  aliases?: [alias: number, topic: string][];
  /** Absent when the broker holds no session. `expiresAt` is set while an offline one runs down. */
  session?: { expiry: number; expiresAt?: number };
  /** When keep alive will expose a silent link. */
  timesOutAt?: number;
  subscriptions: Subscription[];
  queue: Copy[];
  inFlight: InFlight[];
  /** An armed will, or with `dueAt` one that is waiting out its delay. */
  will?: Will & { dueAt?: number };
  inbox: Delivery[];
}

export interface RetainedMessage {
  message: Message;
  expiresAt?: number;
}

export interface GroupState {
  /** The whole `$share/name/filter` text. */
  group: string;
  members: readonly string[];
  /** Whose turn it is, where the strategy has turns. */
  next?: string;
}

/** The broker and its clients at one moment. Times are milliseconds on the scenario's clock. */
export interface BrokerState {
  now: number;
  /** Every client that the scenario names, in order of first mention, connected yet or not. */
  clients: ClientState[];
  retained: RetainedMessage[];
  groups: GroupState[];
  /** Where there are two brokers: whether they are joined, and what waits until they are. */
  link?: { isUp: boolean; waiting: Message[] };
}
