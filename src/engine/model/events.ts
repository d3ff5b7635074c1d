import type { Ruling } from './access.ts';
import type { BridgeOutcome, Side } from './bridging.ts';
import type { CloseCause, FixedChoice, RefusalCause, WithheldCause } from './causes.ts';
import type { Flaw } from './flaw.ts';
import type { Copy, Delivery, Message, Subscription } from './messages.ts';
import type { Qos, Version } from './mqtt.ts';
import type { Phrase } from './phrase.ts';
import type { Policy } from './policies.ts';
import type { Objection } from './profile.ts';
import type { RuleId } from './rules.ts';
import type { Direction, PacketType, Will } from './scenario.ts';

export type Acknowledgement = 'PUBACK' | 'PUBREC' | 'PUBCOMP';

/** A number that was found to be too high, and the most that it may be. */
export interface Excess {
  found: number;
  most: number;
}

interface ClientFields {
  client: string;
  version: Version;
}

/** The fields of each type of event. Intervals are in seconds and moments in milliseconds. */
interface EventFields {
  /** Every packet on the wire. The other events tell the whole story without these. */
  packet: ClientFields & {
    packet: PacketType;
    direction: Direction;
    lost?: 'cut' | 'silence';
    packetId?: number;
    /** On PUBLISH and its acknowledgements. `copy` is there on the hop from broker to subscriber. */
    message?: Message;
    copy?: Copy;
    qos?: Qos;
    dup?: boolean;
    retain?: boolean;
    filter?: string;
    /** Only where the packet has one in this version. */
    reasonCode?: number;
    sessionPresent?: boolean;
    alias?: number;
  };

  connected: ClientFields & { clean: boolean; sessionPresent: boolean; sessionExpiry: number; keepAlive: number };
  disconnected: ClientFields & { cause: CloseCause; reasonCode?: number };
  silenced: { client: string; keepAlive: number };
  stalled: { client: string };
  /** `held` messages are about to be acknowledged. */
  'caught-up': { client: string; held: number };
  /** The events that follow it end the connections, and whatever else does not survive. */
  restarted: { persistence: boolean };
  /** The step came to nothing: the client was not connected, or its request was lost on the way. */
  ignored: { client: string; cause: 'offline' | 'lost'; action: string; message?: Message; filter?: string };
  /** The broker turned a packet down. `reasonCode` is absent when the client is told no reason. */
  refused: Partial<ClientFields> & {
    packet: PacketType;
    cause: RefusalCause;
    /** The name, filter or reason code at fault. */
    text?: string;
    finding?: Flaw;
    reasonCode?: number;
    message?: Message;
    /** The will in a refused CONNECT. It is never stored. */
    will?: Will;
    excess?: Excess;
    /** The broker closes the connection in place of an answer. */
    closes?: true;
  };
  'session-kept': ClientFields & { sessionExpiry: number };
  'session-ended': ClientFields & {
    cause: 'clean-start' | 'closed' | 'expired' | 'restart';
    subscriptions: readonly Subscription[];
  };
  will: { client: string; will: Will; action: 'armed' | 'cancelled' | 'delayed' | 'called-off' };
  clock: { from: number; to: number };

  subscribed: { client: string; subscription: Subscription; requestedQos: Qos; replaced: boolean; warning?: Flaw };
  /** `subscription` is absent when the client had none with exactly this text. */
  unsubscribed: { client: string; filter: string; subscription?: Subscription };
  /** `members` is the group after the change. When it is empty, the group is gone. */
  group: { client: string; group: string; action: 'joined' | 'left'; members: readonly string[] };
  /** Retained messages match a new subscription, but are not sent. */
  'replay-skipped': {
    client: string;
    subscription: Subscription;
    cause: 'shared' | 'never' | 'not-new' | 'profile';
    messages: readonly Message[];
  };

  /** The first event of every message, whatever its origin. */
  published: { message: Message; client?: string };
  alias: { message: Message; client: string; alias: number; action: 'set' | 'used' };
  validated: { message: Message; warning?: Flaw };
  retained: {
    message: Message;
    action: 'stored' | 'replaced' | 'cleared' | 'nothing-to-clear' | 'left' | 'expired' | 'lost';
  };
  /** `checked` subscriptions were in force. Those not in `matches` missed: `verdictsAt` says why. */
  matched: {
    message: Message;
    checked: number;
    matches: readonly Subscription[];
    /** A bridge's own subscription matches. It is not among the others. */
    isBridged?: boolean;
  };
  bridged: BridgeOutcome & { message: Message };
  link: { action: 'down' | 'up'; phrase: Phrase };
  'member-chosen': {
    message: Message;
    client: string;
    group: string;
    members: readonly string[];
    /** The members that were passed over for being offline. */
    skipped: readonly string[];
    strategy: Policy['sharedStrategy'];
    /** Whose turn is next, where the strategy has turns. */
    next?: string;
    /** The member whose session ended before it acknowledged this message. */
    insteadOf?: string;
  };
  /** `overlap` counts the client's ordinary subscriptions that take this message. Above 1, doubles are a risk. */
  copied: { message: Message; client: string; copy: Copy; overlap: number };
  /** `window` is how many unacknowledged messages the client holds, where that is why the copy waits. */
  queued: {
    message: Message;
    client: string;
    copy: Copy;
    position: number;
    cause: 'offline' | 'window-full';
    window?: number;
  };
  /** A matching subscription gets nothing. `copy` is there when the broker had already made one. */
  withheld: {
    message: Message;
    client: string;
    cause: WithheldCause;
    subscriptions: readonly Subscription[];
    copy?: Copy;
    excess?: Excess;
    /** The client is online, and the copy was waiting for it to acknowledge others. */
    isBehind?: true;
  };
  /** `repeat` is set when this copy has reached the client before. */
  delivered: { message: Message; client: string; copy: Copy; delivery: Delivery; repeat: boolean };
  /** The client that got this copy acknowledges it with a failure code. */
  rejected: { message: Message; client: string; copy: Copy; reasonCode: number };
  /** A client that answers requests has nowhere to send this answer, or has come round to it again. */
  unanswered: { message: Message; client: string; cause: 'no-topic' | 'loop' };

  /** A handshake broke off, or with `cause` waits for a stalled client. The sender keeps the message until the session resumes or ends. */
  unacknowledged: {
    message: Message;
    client: string;
    direction: Direction;
    awaiting: Acknowledgement;
    copy?: Copy;
    cause?: 'stalled';
  };
  resent: { message: Message; client: string; direction: Direction; packet: 'PUBLISH' | 'PUBREL'; copy?: Copy };
  /** The receiver knows this QoS 2 packet identifier, and does not pass the message on again. */
  'repeat-ignored': { message: Message; client: string; direction: Direction; copy?: Copy };
  /** A client's publish never reached the broker, and never will. */
  'publish-lost': { message: Message; client: string; cause: 'lost' | 'session-ended' };
}

export type EventType = keyof EventFields;

/** An event before the broker stamps it with its step. */
export type EventBody<Type extends EventType = EventType> = {
  [Each in Type]: EventFields[Each] & {
    type: Each;
    step?: number;
    rule: RuleId;
    /** Set when this policy decided the outcome, so another broker may differ. */
    policy?: keyof Policy;
    /** The same for a choice that no policy changes. */
    choice?: FixedChoice;
    /** The broker at which it happened, where there are two. */
    side?: Side;
    /** Set when access rules in text allowed this, denied it, or could not be judged. */
    access?: Ruling;
    /** Set with the cause `profile`: the scenario's named broker does not do what the standard allows. */
    objection?: Objection;
  };
}[Type];

/** `BrokerEvent` is any event, and `BrokerEvent<'packet'>` one type of them. */
export type BrokerEvent<Type extends EventType = EventType> = EventBody<Type> & { step: number };

/** A place in a run that still means something once the scenario is edited: so many events into a step. */
export interface Place {
  step: number;
  events: number;
}

/** All that happened in a scenario, as plain data. */
export interface Run {
  deliveries: Delivery[];
  events: BrokerEvent[];
  messages: Message[];
  /** Every subscription ever granted, each with the span of events for which it held. */
  subscriptions: Subscription[];
}

/** The message that was first published, of which this one may be a retained replay or a bridge's copy. */
export const originalOf = ({ messages }: Run, message: Message): Message =>
  messages[message.bridgedFrom ?? message.replayOf ?? -1] ?? message;

/** Whether the event leaves its message in the store of retained messages. */
export const storesRetained = (
  event: BrokerEvent,
): event is BrokerEvent<'retained'> & { action: 'stored' | 'replaced' } =>
  event.type === 'retained' && (event.action === 'stored' || event.action === 'replaced');
