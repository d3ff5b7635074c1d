import type { Gate, Ruling } from '../model/access.ts';
import type { BridgeSetup, Side } from '../model/bridging.ts';
import type { CloseCause } from '../model/causes.ts';
import type { BrokerEvent, EventBody, Run } from '../model/events.ts';
import { filesOf } from '../model/files.ts';
import { LIMITS, pastLimit } from '../model/limits.ts';
import type { Copy, Delivery, Message, Subscription } from '../model/messages.ts';
import type { Qos, Version } from '../model/mqtt.ts';
import type { Policy } from '../model/policies.ts';
import { DEFAULT_POLICY } from '../model/policies.ts';
import type { Conduct, ProfileId } from '../model/profile.ts';
import type { Acl, Answer, ConnectStep, Cut, Direction, Scenario, Will } from '../model/scenario.ts';
import type { BrokerState, InFlight, RetainedMessage } from '../model/state.ts';
import { matches } from '../topics/scan.ts';
import type { Rota } from './members.ts';
import type { Timers } from './timers.ts';
import { createIndex, type LevelIndex, type TopicIndex } from './topic-index.ts';

/** A network connection, whether or not the broker has accepted its CONNECT. */
export interface Link {
  client: string;
  version: Version;
  silent?: boolean;
  /** The client has hung up a silent link, which the broker cannot know. */
  abandoned?: boolean;
  closing?: { cause: CloseCause; reasonCode?: number };
}

export interface Connection extends Link {
  session: Session;
  keepAlive: number;
  timesOutAt?: number;
  /** What its CONNECT asked for, and how the client behaves. */
  options: Pick<ConnectStep, 'receiveMaximum' | 'maxPacketSize' | 'refuses' | 'answer'>;
  aliases: Map<number, string>;
  /** Set while the client is stalled: the acknowledgements that it has not sent. */
  owed?: { flight: Flight; code: number }[];
}

/** Both ends' memory of one message on one hop. */
export interface Flight extends InFlight {
  qos: Qos;
  copy?: Copy;
  arrived: boolean;
  /** The broker dropped the message. In 3.1.1 its acknowledgement looks like any other. */
  refused?: boolean;
  /** Set while the receiver holds this QoS 2 packet identifier: the code with which it answered. */
  heldWith?: number;
}

/** The client's half of a session is here too, because the two halves begin and end together. */
export interface Session {
  client: string;
  version: Version;
  connection?: Connection;
  expiry: number;
  expiresAt?: number;
  subscriptions: Map<string, Subscription>;
  queue: Set<Copy>;
  flights: Record<Direction, Map<number, Flight>>;
  lastPacketId: Record<Direction, number>;
  will?: Will & { dueAt?: number };
}

export interface Request {
  answer: Answer;
  message: Message;
  delivery: Delivery;
}

export interface Group {
  /** Replaced, never changed, so that events can hold it. */
  members: readonly string[];
  rota: Rota;
}

/** What the simulator asks of a scenario's bridges. */
export interface Bridging {
  brokerOf(client: string): World;
  /** Whether a bridge subscribes to this name on a broker. */
  wants(side: Side, name: string): boolean;
  carry(side: Side, held: RetainedMessage): void;
  setLink(isUp: boolean): void;
  /** The parts of a state that cover both brokers. */
  state(): Pick<BrokerState, 'retained' | 'groups' | 'link'>;
}

interface Parts {
  acl: (acl: Acl) => Gate;
  bridge: (first: World, setup: BridgeSetup) => Bridging;
  profile: (id: ProfileId) => Conduct;
}

/**
 * Parts that few scenarios need, and that most pages should not load. Importing `scenario/gate.ts` or
 * `two-brokers/install.ts` puts its part here. The schema imports them all, so whatever can check a scenario can also run it.
 */
export const OPTIONAL: Partial<Parts> = {};

export function partFor<Name extends keyof Parts>(name: Name): Parts[Name] {
  const part = OPTIONAL[name];
  if (!part) throw new Error(`This scenario needs the simulator’s part for "${name}", which has not been imported.`);
  return part;
}

/** Everything that changes during a run. State changes first and its event follows, so any event can be scrubbed to. */
export interface World {
  scenario: Scenario;
  policy: Policy;
  /** The same for an MQTT 3.1.1 client, which a profile can treat in another way. */
  policyOn311: Policy;
  conduct?: Conduct;
  /** An earlier run of this scenario, whose messages and subscriptions this one uses again. */
  earlier?: Pick<Run, 'messages' | 'subscriptions'>;
  /** Takes each event. The world keeps none, so that a run that is wanted only for its state stays small. */
  listen: (event: BrokerEvent) => void;
  eventCount: number;
  messages: Message[];
  /** Every subscription ever granted. */
  granted: Subscription[];
  step: number;
  now: number;
  /** This step's cuts, each with the number of fitting packets still to go. */
  cuts: { cut: Cut; left: number }[];
  gate?: Gate;
  bridging?: Bridging;
  /** Which broker this is. Without a bridge there is only the local one. */
  side: Side;
  /** The gate's answers so far, by client and then by request. A new connection may have another username. */
  rulings: Map<string, Map<string, Ruling | undefined>>;
  /** Of each client's latest connection. It outlasts the session, since a will is checked after that has ended. */
  usernames: Map<string, string | undefined>;
  isRestarting: boolean;
  versions: Map<string, Version>;
  sessions: Map<string, Session>;
  subscriptions: TopicIndex<Subscription>;
  subscriptionCount: number;
  groups: Map<string, Group>;
  retained: Map<string, RetainedMessage>;
  retainedIndex: LevelIndex<RetainedMessage>;
  timers: Timers;
  /** What is left to do in this step. First in, first out, which keeps messages in order. */
  tasks: (() => void)[];
  /** Messages that have reached a client that answers. It does so when no task is left. */
  requests: Request[];
  /** Links that end before the next task. */
  closing: Link[];
  copies: number;
  matchingWork: number;
}

export function createWorld(scenario: Scenario, listen: World['listen']): World {
  const chosen = Object.entries(scenario.policy ?? {}).filter(([, value]) => value !== undefined);
  const { acl, bridge } = filesOf(scenario);
  const conduct = scenario.profile && partFor('profile')(scenario.profile);
  const policyOn = (version: Version): Policy => ({
    ...DEFAULT_POLICY,
    ...conduct?.policy[version],
    ...Object.fromEntries(chosen),
  });
  const world: World = {
    scenario,
    side: 'local',
    policy: policyOn('5.0'),
    policyOn311: policyOn('3.1.1'),
    conduct,
    earlier: undefined,
    listen,
    eventCount: 0,
    messages: [],
    granted: [],
    step: -1,
    now: 0,
    cuts: [],
    gate: acl && partFor('acl')(acl),
    rulings: new Map(),
    usernames: new Map(),
    isRestarting: false,
    versions: new Map(),
    sessions: new Map(),
    subscriptions: createIndex(),
    subscriptionCount: 0,
    groups: new Map(),
    retained: new Map(),
    retainedIndex: new Map(),
    timers: [],
    tasks: [],
    requests: [],
    closing: [],
    copies: 0,
    matchingWork: 0,
  };
  if (bridge) world.bridging = partFor('bridge')(world, bridge);
  return world;
}

/** The broker that a client connects to. */
export const brokerOf = (world: World, client: string): World => world.bridging?.brokerOf(client) ?? world;

export const tooMuch = (world: World, most: number, what: string): Error =>
  pastLimit(`steps[${world.step}]`, most, what);

/** The commonest events come with `step` already there, since adding a field to an object costs memory. */
export function emit(world: World, body: EventBody): void {
  const event = body as BrokerEvent;
  event.step = world.step;
  if (++world.eventCount > LIMITS.events) throw tooMuch(world, LIMITS.events, 'events in one run');
  world.listen(event);
}

export function createMessage(world: World, fields: Omit<Message, 'id' | 'step'>): Message {
  const id = world.messages.length;
  const message = world.earlier?.messages[id] ?? { id, step: world.step, ...fields };
  world.messages.push(message);
  return message;
}

/** The moment at which an interval of seconds that starts now is over. */
export const after = (world: World, seconds: number): number => world.now + seconds * 1000;

/** What a look-up costs beyond the characters that it reads. */
const OVERHEAD = 24;

export function spend(world: World, lookUps: number, characters = 0): void {
  world.matchingWork += lookUps * OVERHEAD + characters;
  if (world.matchingWork > LIMITS.matchingWork) {
    throw tooMuch(world, LIMITS.matchingWork, 'characters compared in one run');
  }
}

export function meteredMatch(world: World, pattern: string, name: string): boolean {
  spend(world, 1, pattern.length + name.length);
  return matches(pattern, name);
}
