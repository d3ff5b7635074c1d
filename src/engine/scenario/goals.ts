import type { Side } from '../model/bridging.ts';
import { type BrokerEvent, originalOf, type Run, storesRetained } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import type { Qos } from '../model/mqtt.ts';
import type { Phrase } from '../model/phrase.ts';
import { compareLevels } from '../topics/compare.ts';
import { boundsOf, type Count } from './count.ts';

type OneOrAny<Item> = Item | readonly Item[];

/** Which messages a goal is about. A retained replay, or a bridge's copy, counts as the message that was first published. */
export interface Sent {
  /** A name, or a filter for several names. */
  topic?: string;
  payload?: OneOrAny<string>;
  from?: OneOrAny<string>;
  correlationData?: OneOrAny<string>;
  responseTopic?: OneOrAny<string>;
  /** The tag of the step in which it was published. */
  sentAt?: OneOrAny<string>;
}

/** How and when it reaches the client. Steps are given by their tags. */
export interface Arrival {
  qos?: Qos;
  retain?: boolean;
  subId?: number;
  at?: string;
  /** In this step or a later one. */
  since?: string;
  before?: string;
}

interface About extends Sent, Arrival {
  /** With several clients, their deliveries are counted together. */
  client: OneOrAny<string>;
  /** Looks only at what comes by the subscription with this filter, such as one tile of a panel. */
  through?: string;
}

type DeliveryGoal = About &
  (
    | { kind: 'never' }
    // Nothing else reaches the client.
    | { kind: 'only' }
    // So many deliveries in all: at least one, unless a count is given.
    | { kind: 'receives'; count?: Count }
    // So many copies of every message that fits: exactly one, unless a count is given.
    | { kind: 'receives-each'; count?: Count }
    // Of the deliveries that fit, the last has this payload.
    | { kind: 'last'; is: string }
  );

/** What must or must not happen. `text` says it to the reader. */
export type Goal = { text: string } & (
  | DeliveryGoal
  // No two of these messages are published to one name.
  | ({ kind: 'own-names' } & Sent)
  // The broker never refuses or closes the connection.
  | { kind: 'stays-connected'; client: OneOrAny<string> }
  // What the broker holds at the end for the names that `topic` matches: this payload, or with `null` nothing.
  | { kind: 'retained'; topic: string; is: string | null; side?: Side }
);

export type Delivered = BrokerEvent<'delivered'>;

/** A message that does not reach any of these clients, or not by this filter. */
export interface Absence {
  message: Message;
  clients: readonly string[];
  through?: string;
}

/** A delivery that misses `at` is either too early for it, as for `since`, or too late, as for `before`. */
type Aspect = Exclude<keyof Arrival, 'at'>;

type RefusedConnect = BrokerEvent<'refused'> & { client: string };

/** Why a goal is not met, as data. */
export type Shortfall =
  | { why: 'not-sent' }
  /** The access rules give the wrong answer on some topic, which no step has to use. */
  | { why: 'access'; symptom: Phrase; reason: Phrase }
  | ({ why: 'missing' } & Absence)
  /** The message came, but not in the way or at the time that was asked for. */
  | { why: 'otherwise'; event: Delivered; aspect: Aspect }
  | { why: 'too-few' | 'too-many'; found: Delivered[]; event: Delivered }
  | { why: 'unwanted' | 'last'; event: Delivered }
  | { why: 'loop'; event: BrokerEvent<'bridged'> }
  | { why: 'closed'; event: BrokerEvent<'disconnected'> | RefusedConnect }
  | { why: 'same-name'; event: BrokerEvent<'published'>; earlier: Message }
  /** `event` is what last changed the store for that name. */
  | { why: 'stored'; message?: Message; event?: BrokerEvent<'retained'> };

type Tags = readonly (string | undefined)[];

export const listOf = <Item>(items: OneOrAny<Item>): readonly Item[] => [items].flat() as Item[];

const allows = <Item>(wanted: OneOrAny<Item> | undefined, found: Item | undefined): boolean =>
  wanted === undefined || listOf<Item | undefined>(wanted).includes(found);

const matches = (filter: string | undefined, name: string): boolean =>
  filter === undefined || compareLevels(filter, name).outcome === 'match';

export const deliveredTo = (run: Run, clients: readonly string[]): Delivered[] =>
  run.events.filter((event): event is Delivered => event.type === 'delivered' && clients.includes(event.client));

const isSent = (sent: Sent, message: Message, tags: Tags): boolean =>
  matches(sent.topic, message.topic) &&
  allows(sent.payload, message.payload) &&
  allows(sent.from, message.from) &&
  allows(sent.correlationData, message.correlationData) &&
  allows(sent.responseTopic, message.responseTopic) &&
  allows(sent.sentAt, tags[message.step]);

/** Whether a step comes too early for a goal, or too late. */
function mistiming({ at, since, before }: Arrival, step: number, tags: Tags): 'since' | 'before' | undefined {
  if (at && tags[step] !== at) return step < tags.indexOf(at) ? 'since' : 'before';
  if (since && step < tags.indexOf(since)) return 'since';
  if (before && step >= tags.indexOf(before)) return 'before';
}

/** The first way in which a delivery is not as asked. */
function oddAspect(arrival: Arrival, { delivery, step }: Delivered, tags: Tags): Aspect | undefined {
  const mistimed = mistiming(arrival, step, tags);
  if (mistimed) return mistimed;
  if (!allows(arrival.qos, delivery.qos)) return 'qos';
  if (!allows(arrival.retain, delivery.retain)) return 'retain';
  if (arrival.subId && !delivery.subscriptionIds.includes(arrival.subId)) return 'subId';
}

/** Of the deliveries that are not as asked, the one that was meant: in time, or else the first late, or the last early. */
function nearestMiss(arrival: Arrival, copies: Delivered[], tags: Tags): Shortfall | undefined {
  const misses = copies.flatMap((event) => {
    const aspect = oddAspect(arrival, event, tags);
    return aspect ? [{ why: 'otherwise' as const, event, aspect }] : [];
  });
  return misses.find(({ aspect }) => aspect !== 'since') ?? misses.at(-1);
}

function judgeDeliveries(goal: DeliveryGoal, run: Run, tags: Tags): Shortfall | undefined {
  const clients = listOf(goal.client);
  const { through } = goal;
  const all = deliveredTo(run, clients).filter(({ copy }) =>
    copy.subscriptions.some(({ filter }) => allows(through, filter)),
  );
  const sent = run.messages.filter((message) => originalOf(run, message) === message && isSent(goal, message, tags));
  // The run stops a loop after one round, so its count of copies says nothing about real brokers.
  const loop = run.events.find(
    (event): event is BrokerEvent<'bridged'> =>
      event.type === 'bridged' && event.action === 'loop' && sent.includes(originalOf(run, event.message)),
  );
  if (loop) return { why: 'loop', event: loop };
  const copiesOf = (messages: Message[]): Delivered[] =>
    all.filter((event) => messages.includes(originalOf(run, event.message)));
  const fitting = (messages: Message[]): Delivered[] =>
    copiesOf(messages).filter((event) => !oddAspect(goal, event, tags));

  function judgeCount(messages: Message[], count: Count): Shortfall | undefined {
    const { min, max } = boundsOf(count);
    const found = fitting(messages);
    const last = found.at(-1);
    if (last && found.length > max) return { why: 'too-many', found, event: last };
    if (found.length >= min) return;
    const absent = messages.filter((message) => copiesOf([message]).length === 0);
    // A message that is published after the goal's moment is not the one that the goal is waiting for.
    const missing = absent.findLast(({ step }) => mistiming(goal, step, tags) !== 'before');
    if (missing) return { why: 'missing', message: missing, clients, through };
    const otherwise = nearestMiss(goal, copiesOf(messages), tags);
    if (otherwise) return otherwise;
    if (absent[0]) return { why: 'missing', message: absent[0], clients, through };
    return last ? { why: 'too-few', found, event: last } : { why: 'not-sent' };
  }

  const wanted = fitting(sent);
  switch (goal.kind) {
    case 'receives':
      return judgeCount(sent, goal.count ?? { min: 1 });
    case 'receives-each':
      if (sent.length === 0) return { why: 'not-sent' };
      return sent.map((message) => judgeCount([message], goal.count ?? 1)).find(Boolean);
    case 'last': {
      const event = wanted.at(-1);
      const hopedFor = sent.filter(({ payload }) => payload === goal.is);
      if (!event) return judgeCount(hopedFor, { min: 1 });
      return event.message.payload === goal.is ? undefined : { why: 'last', event };
    }
    default: {
      const event = goal.kind === 'never' ? wanted[0] : all.find((other) => !wanted.includes(other));
      return event && { why: 'unwanted', event };
    }
  }
}

const isOn = (side: Side = 'local', event: BrokerEvent): boolean => (event.side ?? 'local') === side;

function retainedAtEnd(run: Run, side?: Side): Message[] {
  const store = new Map<string, Message>();
  for (const event of run.events) {
    if (event.type !== 'retained' || event.action === 'left' || !isOn(side, event)) continue;
    if (storesRetained(event)) store.set(event.message.topic, event.message);
    else store.delete(event.message.topic);
  }
  return [...store.values()];
}

function judgeNames(sent: Sent, run: Run, tags: Tags): Shortfall | undefined {
  const firstOn = new Map<string, Message>();
  for (const event of run.events) {
    if (
      event.type !== 'published' ||
      originalOf(run, event.message) !== event.message ||
      !isSent(sent, event.message, tags)
    )
      continue;
    const earlier = firstOn.get(event.message.topic);
    if (earlier) return { why: 'same-name', event, earlier };
    firstOn.set(event.message.topic, event.message);
  }
  return firstOn.size > 0 ? undefined : { why: 'not-sent' };
}

const CLOSED_BY_BROKER = ['takeover', 'keep-alive', 'protocol-error'];

/** Judges a goal on what happened. A goal that is met has no shortfall. */
export function shortfallOf(goal: Goal, run: Run, tags: Tags): Shortfall | undefined {
  if (goal.kind === 'stays-connected') {
    const event = run.events.find(
      (other): other is BrokerEvent<'disconnected'> | RefusedConnect =>
        ((other.type === 'disconnected' && CLOSED_BY_BROKER.includes(other.cause)) ||
          (other.type === 'refused' && other.packet === 'CONNECT')) &&
        allows(goal.client, other.client),
    );
    return event && { why: 'closed', event };
  }
  if (goal.kind === 'retained') {
    const held = retainedAtEnd(run, goal.side).filter(({ topic }) => matches(goal.topic, topic));
    const message = held.find(({ payload }) => payload !== goal.is);
    if (!message && (goal.is === null || held.length > 0)) return;
    const event = run.events.findLast(
      (other): other is BrokerEvent<'retained'> =>
        other.type === 'retained' &&
        other.action !== 'left' &&
        isOn(goal.side, other) &&
        matches(message?.topic ?? goal.topic, other.message.topic),
    );
    return { why: 'stored', message, event };
  }
  if (goal.kind === 'own-names') return judgeNames(goal, run, tags);
  return judgeDeliveries(goal, run, tags);
}
