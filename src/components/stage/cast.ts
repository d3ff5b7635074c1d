import type { BridgeSetup } from '../../engine/model/bridging.ts';
import { clientsOf } from '../../engine/model/clients.ts';
import type { Run } from '../../engine/model/events.ts';
import { storesRetained } from '../../engine/model/events.ts';
import type { Message } from '../../engine/model/messages.ts';
import { optionWords } from '../../engine/model/options.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import { type Load, MOST_PILLS } from './load.ts';

/** With more clients than this, each inbox gives up a message so that all fit one screen. */
const MOST_WITH_FULL_INBOX = 4;

/** All that a client will ever have to show, so that it can keep one size from the first beat to the last. */
export interface Role {
  client: string;
  /** The words for its device, where those are not its identifier. */
  label?: string;
  /** Each filter that it subscribes to, with the longest list of options that it ever sets on it. */
  filters: Map<string, string>;
  messages: Message[];
  /** In a scene, the topics that its controls publish to. */
  topics?: string[];
  inbox: Load[];
  /** How many of those are drawn at once. */
  mostPills?: number;
  /** Roughly how many lines its questions take. */
  extraLines?: number;
}

/** For each place on a shelf, all that is ever put there. */
export type Places = Map<string, Load[]>;

/** Who stands where, and what each of the broker's shelves ever holds. */
export interface Cast {
  senders: Role[];
  receivers: Role[];
  /** By topic. */
  retained: Places;
  /** These three are by client. */
  queues: Places;
  unacknowledged: Places;
  wills: Places;
  /** Only where the scenario sets it. */
  queueLimit?: number;
  hasClock: boolean;
  /** With two brokers, `senders` are the local broker's clients, and `receivers` the remote broker's. */
  bridge?: BridgeSetup;
  /** Keeps no room for what is still to happen. */
  hidesFuture?: boolean;
}

/** Two of them, since the widest does not always wrap into the most lines. */
export function widest<Item>(items: readonly Item[], widthOf: (item: Item) => number): Item[] {
  const byWidth = new Map(items.map((item) => [widthOf(item), item]));
  return [...byWidth]
    .sort(([one], [other]) => other - one)
    .slice(0, 2)
    .map(([, item]) => item);
}

/** The lengths of a growing list at which its last few pills take the most room. */
export function fullest(loads: readonly Load[], most = MOST_PILLS): Load[][] {
  const widthOf = (length: number): number =>
    loads
      .slice(Math.max(0, length - most), length)
      .reduce(
        (sum, { payload, retain, dup, correlationData }) =>
          sum +
          payload.length +
          (correlationData ? correlationData.length + 12 : 0) +
          (retain ? 12 : 3) +
          (dup ? 6 : 0),
        length > most ? 3 : 0,
      );
  return widest(
    loads.map((_, index) => index + 1),
    widthOf,
  ).map((length) => loads.slice(0, length));
}

export function filtersOf(steps: readonly Step[], client: string): Role['filters'] {
  const filters = new Map<string, string>();
  for (const step of steps) {
    if (step.op !== 'subscribe' || step.client !== client) continue;
    const options = optionWords('subscribe', step).join(', ');
    if (options.length >= (filters.get(step.filter)?.length ?? 0)) filters.set(step.filter, options);
  }
  return filters;
}

function put(places: Places, place: string, load: Load): void {
  if (!places.get(place)?.push(load)) places.set(place, [load]);
}

export function castOf({ steps, policy, bridge }: Scenario, run: Run): Cast {
  const inboxes = Map.groupBy(run.deliveries, ({ client }) => client);
  const sent = Map.groupBy(run.messages, ({ origin, from }) => origin === 'client' && from);
  const clients = clientsOf(steps);
  const everyone = clients.map(
    (client): Role => ({
      client,
      filters: filtersOf(steps, client),
      messages: sent.get(client) ?? [],
      inbox: inboxes.get(client) ?? [],
      mostPills: clients.length > MOST_WITH_FULL_INBOX ? MOST_PILLS - 1 : MOST_PILLS,
    }),
  );
  const [retained, queues, unacknowledged, wills] = [new Map(), new Map(), new Map(), new Map()];
  for (const event of run.events) {
    if (storesRetained(event)) put(retained, event.message.topic, event.message);
    else if (event.type === 'queued') put(queues, event.client, event.message);
    else if (event.type === 'unacknowledged' && event.copy) put(unacknowledged, event.client, event.message);
    else if (event.type === 'will') put(wills, event.client, event.will);
  }

  // A client has one connection, so it is drawn once, with one wire. A subscriber crosses over only if nobody else sends.
  const sending = everyone.filter(({ client, messages }) => messages.length > 0 || wills.has(client));
  let senders = (sending.length > 0 ? sending : everyone).filter(({ filters }) => filters.size === 0);
  if (senders.length === 0 && everyone.length > 1) {
    const asking = sending.filter(({ messages }) => messages.some(({ responseTopic }) => responseTopic !== undefined));
    senders = asking.length > 0 && asking.length < everyone.length ? asking : sending.slice(0, 1);
  }
  if (bridge) senders = everyone.filter(({ client }) => !bridge.remoteClients.includes(client));
  const receivers = everyone.filter((role) => !senders.includes(role));
  return {
    senders,
    receivers,
    retained,
    queues,
    unacknowledged,
    wills,
    bridge,
    queueLimit: policy?.queueLimit,
    hasClock: steps.some(({ op }) => op === 'wait'),
  };
}

/** At most `most` of some items, in order, keeping those that are `wanted` ahead of the rest. */
export function pick<Item>(items: readonly Item[], most: number, wanted: (item: Item) => number): readonly Item[] {
  if (items.length <= most) return items;
  const kept = new Set(items.toSorted((one, other) => wanted(other) - wanted(one)).slice(0, most));
  return items.filter((item) => kept.has(item));
}
