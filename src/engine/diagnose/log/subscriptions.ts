import { candidates, createIndex, filedUnder } from '../../broker/topic-index.ts';
import type { Qos } from '../../model/mqtt.ts';
import { matches } from '../../topics/scan.ts';
import { splitShare } from '../../topics/share.ts';
import { withinLimit } from '../limits.ts';
import type { Line } from './line.ts';
import type { Client, Filter, Listener, Subscription, Topic } from './records.ts';

/** Follows each client's subscriptions through its sessions. */
export class Subscriptions {
  readonly filters = new Map<string, Filter>();
  readonly #index = createIndex<Filter>();
  readonly #missed: NonNullable<Listener['missed']>;
  /** Those that a client has given up, so that subscribing again and again takes no more memory. */
  readonly #ended = new Map<Client, Map<string, Subscription>>();
  /** The clients of whose sessions anything is known. */
  readonly #known = new Set<Client>();
  #count = 0;

  constructor(missed: NonNullable<Listener['missed']>) {
    this.#missed = missed;
  }

  /** The filters that match a topic, of all that the log has shown so far. */
  matching(topic: Topic): Filter[] {
    if (topic.filtersSeen !== this.filters.size) {
      topic.filtersSeen = this.filters.size;
      topic.filters = candidates(this.#index, topic.name).found.filter(({ pattern }) => matches(pattern, topic.name));
    }
    return topic.filters;
  }

  /** The filters that match at least one of these topics. */
  matchingAny(topics: Iterable<Topic>): Set<Filter> {
    const found = new Set<Filter>();
    for (const topic of topics) for (const filter of this.matching(topic)) found.add(filter);
    return found;
  }

  #create(client: Client, text: string, line: Line): Subscription {
    // Mosquitto shares a subscription in every version of MQTT.
    const { share, pattern } = splitShare(text);
    const filter = this.filters.get(pattern) ?? { pattern, holders: new Set(), all: [], absent: 0 };
    this.filters.set(pattern, filter);
    filedUnder(this.#index, pattern).add(filter);
    const subscription: Subscription = {
      client,
      text,
      filter,
      isShared: share !== undefined,
      qos: 0,
      first: line,
      last: line,
      isHeld: false,
      sent: 0,
      gap: undefined,
      unheard: undefined,
      idle: 0,
    };
    filter.all.push(subscription);
    withinLimit('topics', ++this.#count, 'subscriptions');
    return subscription;
  }

  #restore(subscription: Subscription): void {
    subscription.isHeld = true;
    subscription.gap = undefined;
    subscription.unheard = undefined;
    subscription.idle = 0;
    subscription.filter.holders.add(subscription);
  }

  subscribe(client: Client, text: string, qos: Qos, line: Line): void {
    this.#known.add(client);
    client.subscriptions ??= new Map();
    const subscription =
      client.subscriptions.get(text) ?? this.#ended.get(client)?.get(text) ?? this.#create(client, text, line);
    const { gap } = subscription;
    for (const missed of [gap?.atHigherQos, gap?.atQos0]) if (gap && missed) this.#missed(subscription, gap, missed);
    client.subscriptions.set(text, subscription);
    subscription.qos = qos;
    subscription.last = line;
    this.#restore(subscription);
  }

  unsubscribe(client: Client, logged: string): void {
    // The filter ends the line, where a terminal may have added spaces.
    const subscription = client.subscriptions?.get(logged) ?? client.subscriptions?.get(logged.trimEnd());
    if (!subscription) return;
    const { text } = subscription;
    client.subscriptions?.delete(text);
    subscription.filter.holders.delete(subscription);
    subscription.isHeld = false;
    subscription.gap = undefined;
    this.#ended.set(client, (this.#ended.get(client) ?? new Map()).set(text, subscription));
  }

  /** The client has a new, empty session. Its old subscriptions are still followed, to see what it misses. */
  startSession(client: Client, line: Line): void {
    if (client.freshAt >= (client.connection?.opened.position ?? line.position)) return;
    this.#known.add(client);
    client.freshAt = line.position;
    client.blindUntil = Math.min(client.blindUntil, client.connections > 1 ? line.position : 0);
    const hasMovedOn = client.last?.connection.subscribed !== undefined;
    for (const subscription of client.subscriptions?.values() ?? []) {
      if (!subscription.isHeld && hasMovedOn) this.unsubscribe(client, subscription.text);
      subscription.isHeld = false;
      subscription.unheard = undefined;
    }
  }

  resumeSession(client: Client): void {
    for (const subscription of client.subscriptions?.values() ?? []) {
      const { gap, isHeld } = subscription;
      if (isHeld && gap?.atQos0) this.#missed(subscription, gap, gap.atQos0);
      if (isHeld) this.#restore(subscription);
    }
  }

  /** The next lines do not follow on from the last, so nothing is known of any session. */
  forget(): void {
    for (const client of this.#known) {
      for (const text of client.subscriptions?.keys() ?? []) this.unsubscribe(client, text);
      client.blindUntil = Number.POSITIVE_INFINITY;
    }
    this.#known.clear();
  }
}
