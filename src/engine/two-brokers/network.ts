import { SIDES, type TopicLine } from '../bridges/bridge.ts';
import type { Held } from '../broker/deliver.ts';
import { createIndex } from '../broker/topic-index.ts';
import { emit, spend, type World } from '../broker/world.ts';
import type { BridgeOutcome, BridgeSetup, Side } from '../model/bridging.ts';
import type { BrokerEvent } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import type { Qos } from '../model/mqtt.ts';
import type { RuleId } from '../model/rules.ts';
import { type Lane, lanesOf } from './lanes.ts';
import type { Loop } from './loops.ts';

/** A message that a `topic` line has taken, on its way to the other broker. */
export interface Shipment extends Held {
  lane: Lane;
  topic: TopicLine;
  qos: Qos;
  retain: boolean;
  cause?: 'queue' | 'retained';
}

/** The lanes that a message has come by, the latest first. */
export interface Trail {
  lane: Lane;
  before?: Trail;
}

export interface Miss {
  lane: Lane;
  outcome: Report;
}

export interface Network {
  setup: BridgeSetup;
  brokers: Record<Side, World>;
  lanes: Lane[];
  /** When the link went down. Absent while it is up. */
  downSince?: number;
  /** What waits for the link to return. */
  queues: Map<Lane, Set<Shipment>>;
  trails: Map<Message, Trail>;
  topicLines: number;
  /** Why each name so far did not cross. Working that out costs far more than a crossing does. */
  misses: Record<Side, Map<string, Miss>>;
  /** What following a name ahead has shown so far, by lane and name. */
  loops: Map<string, Loop | undefined>;
  /** How often each message has been offered to the link in this step, by the id of its first publish. */
  crossings: { step: number; counts: Map<number, number> };
}

/** Marks an event, and whatever it brings into being, with its broker. */
function stamp(event: BrokerEvent, side: Side): BrokerEvent {
  event.side = side;
  if (event.type === 'subscribed') event.subscription.side = side;
  if ((event.type === 'published' || event.type === 'ignored') && event.message) event.message.side = side;
  return event;
}

/** A broker with these parts of its own. It shares the clock, the clients and the counters with `world`. */
function beside(world: World, own: Partial<World>): World {
  const holderOf = (key: string | symbol): object => (Object.hasOwn(own, key) ? own : world);
  return new Proxy(world, {
    get: (_, key) => Reflect.get(holderOf(key), key),
    set: (_, key, value) => Reflect.set(holderOf(key), key, value),
  });
}

export function createNetwork(local: World, setup: BridgeSetup): Network {
  const { listen } = local;
  local.listen = (event) => listen(stamp(event, 'local'));
  const remote = beside(local, {
    side: 'remote',
    listen: (event) => listen(stamp(event, 'remote')),
    subscriptions: createIndex(),
    subscriptionCount: 0,
    groups: new Map(),
    retained: new Map(),
    retainedIndex: new Map(),
  });
  const lanes = lanesOf(setup);
  return {
    setup,
    brokers: { local, remote },
    lanes,
    queues: new Map(lanes.map((lane) => [lane, new Set()])),
    trails: new Map(),
    loops: new Map(),
    misses: { local: new Map(), remote: new Map() },
    crossings: { step: -1, counts: new Map() },
    topicLines: lanes.reduce((sum, { bridge }) => sum + bridge.topics.length, 0) / SIDES.length,
  };
}

/** Counts the work of comparing a name with every `topic` line. */
export const spendOnName = ({ brokers, topicLines }: Network, name: string): void =>
  spend(brokers.local, 4 * topicLines, topicLines * name.length);

/** Whether the lane's broker still has the bridge's session, and so its subscriptions. */
export const hasSession = ({ downSince, brokers }: Network, { bridge, end }: Lane): boolean =>
  downSince === undefined || brokers.local.now < downSince + 1000 * bridge.keepsSession[end];

export type Report = Omit<BridgeOutcome, 'file'> & { rule: RuleId };

export function report(network: Network, { from, file, bridge }: Lane, message: Message, outcome: Report): void {
  const isShared = (lane: Lane): boolean =>
    lane.file !== file && lane.bridge.topics.some(({ line }) => line === outcome.line);
  // A number alone stands for a line of the local broker's file, if the other file has no such line.
  const phrase =
    file === 'remote' || network.lanes.some(isShared)
      ? outcome.phrase.map((part) =>
          typeof part === 'string' ? part.replace(/\b[Ll]ine $/, (word) => inFile(word, bridge.names.local)) : part,
        )
      : outcome.phrase;
  emit(network.brokers[from], { type: 'bridged', message, file, ...outcome, phrase });
}

const inFile = (word: string, name: string): string => `${word === 'Line ' ? 'The' : 'the'} ${name} broker’s line `;
