import { withinLimit } from '../limits.ts';
import type { Line } from './line.ts';
import {
  another,
  type Client,
  type Connection,
  type Message,
  type Route,
  type Subscription,
  type Topic,
} from './records.ts';
import type { Subscriptions } from './subscriptions.ts';

// A log can have thousands of clients that subscribed once and left. Following every message for each of them would
// take time in proportion to publishes times clients, so in such a crowd each is followed for a few messages only.
const CROWD = 50;
const FOLLOWED = 3;

/** Before 5.0, a clean session ends with its connection. The log does not show the expiry interval of 5.0. */
const mayHaveSession = ({ login }: Connection): boolean => !login?.clean || login.version === '5.0';

/** The subscription that a delivery would follow. */
const rank = ({ isHeld, isShared, qos }: Subscription): number => (isHeld ? 8 : 0) + (isShared ? 0 : 4) + qos;

function lose(route: Route, lacked: 'session' | 'qos', first: Message, count = 1): void {
  route.offline = another(route.offline, first, count);
  route.lacked = (route.lacked ?? lacked) === lacked ? lacked : 'either';
}

/** Decides what became of the messages from while the client was away, once it is back. */
export function settle(route: Route, client: Client): void {
  const { away } = route;
  const isLost = client.freshAt > route.owedAt;
  if (isLost) route.owed = 0;
  if (!away) return;
  const lastConnected = (client.connection ?? client.last?.connection)?.opened.position ?? 0;
  if (lastConnected < route.owedAt) return;
  route.away = undefined;
  if (isLost) {
    lose(route, 'session', away.first, away.count);
  } else {
    route.queued = another(route.queued, away.first, away.count);
    route.owed += away.count;
  }
}

/** Follows each message from its publish to each client that has, or had, a subscription for it. */
export class Traffic {
  readonly topics = new Map<string, Topic>();
  /** The topic of the last publish that was accepted. */
  latest: Topic | undefined;
  /** The position of the last close, after which a copy may be a will. */
  lastClose = 0;
  /** Clients that were not followed for every message. */
  readonly crowded = new Set<Client>();
  readonly #subscriptions: Subscriptions;
  #routes = 0;
  #lastRoute: Route | undefined;

  constructor(subscriptions: Subscriptions) {
    this.#subscriptions = subscriptions;
  }

  topic(name: string): Topic {
    const known = this.topics.get(name);
    if (known) return known;
    const topic: Topic = {
      name,
      published: 0,
      first: undefined,
      last: undefined,
      refused: undefined,
      unreleased: undefined,
      releasedAt: 0,
      isWanted: false,
      filters: [],
      filtersSeen: 0,
      routes: undefined,
    };
    withinLimit('topics', this.topics.set(name, topic).size, 'topic names');
    return topic;
  }

  #route(topic: Topic, client: Client): Route {
    topic.routes ??= new Map();
    const known = topic.routes.get(client);
    if (known) return known;
    const route: Route = {
      subscription: undefined,
      due: undefined,
      away: undefined,
      queued: undefined,
      offline: undefined,
      lacked: undefined,
      unheard: undefined,
      optional: undefined,
      sent: 0,
      taken: 0,
      replayed: undefined,
      doubled: undefined,
      unexplained: 0,
      firstCopy: undefined,
      lastCopy: undefined,
      denied: undefined,
      tooLarge: undefined,
      wasBehind: false,
      owed: 0,
      owedAt: 0,
      mayTake: false,
      overlap: undefined,
    };
    topic.routes.set(client, route);
    topic.isWanted = true;
    withinLimit('routes', ++this.#routes, 'pairs of a topic name and a subscriber');
    return route;
  }

  published(message: Message): void {
    const topic = this.topic(message.topic);
    topic.published++;
    topic.first ??= message;
    topic.last = message;
    this.latest = topic;
    const { position } = message.line;

    const reached: Route[] = [];
    for (const filter of this.#subscriptions.matching(topic)) {
      const isCrowded = filter.all.length > CROWD && filter.absent > FOLLOWED;
      filter.absent = 0;
      for (const subscription of filter.holders) {
        const { client } = subscription;
        if (!client.connection || !subscription.isHeld) {
          filter.absent++;
          if (++subscription.idle > FOLLOWED && isCrowded) {
            filter.holders.delete(subscription);
            this.crowded.add(client);
            continue;
          }
        }
        const route = this.#route(topic, client);
        const other = route.owedAt === position ? route.subscription : undefined;
        if (!other) {
          settle(route, client);
          route.owedAt = position;
          reached.push(route);
        }
        const isBest = !other || rank(subscription) > rank(other);
        route.subscription = isBest ? subscription : other;
        const second = isBest ? other : subscription;
        if (!other || second?.isHeld) route.overlap = second;
      }
    }
    for (const route of reached) if (route.subscription) this.#judge(route, route.subscription, message);
  }

  #judge(route: Route, subscription: Subscription, message: Message): void {
    const { client, isHeld, isShared } = subscription;
    const { connection, last } = client;
    const isAcknowledged = Math.min(subscription.qos, message.qos) > 0;
    route.mayTake = isHeld && (isShared || message.client === client.id);
    if (route.mayTake) {
      route.optional = another(route.optional, message);
    } else if (connection && isHeld) {
      route.due = another(route.due, message);
      route.owed++;
      route.wasBehind ||= connection.unacknowledged > 0;
      if (isAcknowledged) connection.waiting = another(connection.waiting, message);
    } else if (connection) {
      route.unheard = another(route.unheard, message);
      if (message.client !== client.id) subscription.unheard = another(subscription.unheard, message);
    } else if (last) {
      if (!isHeld || !mayHaveSession(last.connection)) lose(route, 'session', message);
      else if (isAcknowledged) route.away = another(route.away, message);
      else lose(route, 'qos', message);
      // The newest retained message is sent when the client subscribes again. A group has other members.
      if (message.retain || isShared) return;
      subscription.gap ??= { left: last };
      const kind = isAcknowledged ? 'atHigherQos' : 'atQos0';
      subscription.gap[kind] = another(subscription.gap[kind], message);
    }
  }

  /** `copy.client` is the subscriber. */
  sent(copy: Message, connection: Connection): void {
    const { client, subscribed } = connection;
    const topic = this.topic(copy.topic);
    const route = this.#route(topic, client);
    const { subscription, overlap, lastCopy } = route;
    const message = topic.last;
    settle(route, client);
    route.firstCopy ??= copy.line;
    route.lastCopy = copy.line;
    this.#lastRoute = route;

    // With Retain As Published, a live message keeps its flag too.
    if (copy.retain && subscribed && subscribed.position > (message?.line.position ?? 0)) {
      route.replayed = another(route.replayed, copy);
    } else if (route.owed > 0) {
      route.owed--;
      route.sent++;
      if (subscription) subscription.sent++;
    } else if (route.mayTake) {
      route.mayTake = false;
      route.taken++;
    } else if (subscription && overlap && copy.bytes === message?.bytes && route.owedAt > this.lastClose) {
      route.doubled ??= { count: 0, first: copy, message, before: lastCopy, through: [subscription, overlap] };
      route.doubled.count++;
    } else {
      route.unexplained++;
    }
  }

  denied(name: string, client: Client, line: Line): void {
    const route = this.#route(this.topic(name), client);
    route.denied ??= { count: 0, line };
    route.denied.count++;
    route.owed = Math.max(0, route.owed - 1);
  }

  /** The broker logs such a copy as sent, and then that it dropped it. */
  lastCopyWasTooLarge(line: Line): void {
    if (!this.#lastRoute) return;
    this.#lastRoute.tooLarge ??= { count: 0, line };
    this.#lastRoute.tooLarge.count++;
  }
}
