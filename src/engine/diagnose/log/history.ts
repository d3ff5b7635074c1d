import type { MosquittoEvent } from '../../import/mosquitto-events.ts';
import type { MosquittoVersion } from '../../model/mosquitto.ts';
import { PACKET_TYPES } from '../../model/scenario.ts';
import { withinLimit } from '../limits.ts';
import { Connections } from './connections.ts';
import { type Line, secondsBetween } from './line.ts';
import { judgeUnanswered, type Listing, readCopy, readPacket, readPublish, type Shows } from './packets.ts';
import type { Connection, EventOf, Listener, Message } from './records.ts';
import { Releases } from './releases.ts';
import { Subscriptions } from './subscriptions.ts';
import { Traffic } from './traffic.ts';

/** A file that starts within so many seconds of the end of the one before is taken to follow on from it. */
const FOLLOWS_ON = 300;

const PACKETS = new Set<string>([...PACKET_TYPES, 'PINGREQ', 'PINGRESP', 'AUTH']);

/** Turns the events of one or more logs into connections, subscriptions and routes, and tells the listeners. */
export class History {
  readonly connections: Connections;
  readonly subscriptions: Subscriptions;
  readonly traffic: Traffic;
  readonly releases: Releases;
  first: Line | undefined;
  last: Line | undefined;
  /** The last line that says that the broker starts. */
  started: Line | undefined;
  release: string | undefined;
  version: MosquittoVersion | '1.x' | undefined;
  readonly shows: Shows = { logins: false, packets: false, otherPackets: false, connacks: false, sending: false };
  /** The copies of every message before this position have had time to be sent. */
  settledAt = 0;
  unanswered: Message | undefined;
  /** For each kind of news, the few listeners that take it. */
  readonly #listeners: Record<'begin' | 'accepted' | 'event', Listener[]>;
  #listing: Listing | undefined;
  #newest: Connection | undefined;
  #lastFilter: Line | undefined;

  constructor(listeners: readonly Listener[]) {
    const having = (name: keyof Listener) => listeners.filter((listener) => listener[name]);
    this.#listeners = { begin: having('begin'), accepted: having('accepted'), event: having('event') };
    const [opened, ended, missed] = [having('opened'), having('ended'), having('missed')];
    this.connections = new Connections({
      opened: (connection, previous) => {
        for (const listener of opened) listener.opened?.(connection, previous);
      },
      ended: (ending) => {
        this.releases.ended(ending);
        for (const listener of ended) listener.ended?.(ending);
      },
      stranger: (stranger) => {
        for (const listener of listeners) listener.stranger?.(stranger);
      },
    });
    this.subscriptions = new Subscriptions((...facts) => {
      for (const listener of missed) listener.missed?.(...facts);
    });
    this.traffic = new Traffic(this.subscriptions);
    this.releases = new Releases(this.traffic);
  }

  /** Gives false for a line that only has the shape of one of the broker's. */
  read(event: MosquittoEvent, line: Line): boolean {
    const { kind } = event;
    if (!this.#fits(event, line)) return false;
    judgeUnanswered(this, event);
    // Where rotated files were joined newest first, the time jumps back.
    if (this.last?.file !== line.file || line.time < this.last.time - FOLLOWS_ON) this.#beginFile(line);
    if (kind === 'packet') this.#listing = readPacket(this, event, line) ?? this.#listing;
    else if (kind === 'publish' && event.action === 'sent') readCopy(this, event, line);
    else if (kind === 'publish' && event.action === 'received') readPublish(this, event, line);
    else {
      this.#other(event, line);
      for (const listener of this.#listeners.event) listener.event?.(event, line);
    }
    this.last = line;
    return true;
  }

  #fits(event: MosquittoEvent, line: Line): boolean {
    const { kind } = event;
    if (kind === 'packet') return PACKETS.has(event.type);
    if (kind === 'indented') return this.#listing !== undefined && this.#listing.of !== 'SUBSCRIBE';
    if (kind === 'subscribed' || kind === 'unsubscribed') {
      const isConnected = this.connections.clients.get(event.client)?.connection !== undefined;
      return isConnected || (/[/#]/.test(event.filter) && /^\d{10}: /.test(line.text));
    }
    return !kind.startsWith('client-');
  }

  #beginFile(line: Line): void {
    const { last } = this;
    const gap = last ? secondsBetween(last, line) : Number.NaN;
    this.first ??= line;
    if (gap >= 0 && gap <= FOLLOWS_ON) return;
    if (last) this.#end(last);
    for (const listener of this.#listeners.begin) listener.begin?.(line);
    this.subscriptions.forget();
    this.#listing = undefined;
  }

  #connack({ client: id, code, sessionPresent }: EventOf<'connack'>, line: Line): void {
    this.shows.sending = this.shows.connacks = true;
    this.#listing = undefined;
    if (code !== 0) {
      this.connections.complain({ kind: 'connack', about: id, detail: `, ${code})`, code, line });
      return;
    }
    const connection = this.connections.of(id, line);
    connection.connack = { sessionPresent, line };
    // MQTT 3.1 has no Session Present flag.
    const isKept = sessionPresent || (connection.login?.version === '3.1' && !connection.login.clean);
    if (isKept) this.subscriptions.resumeSession(connection.client);
    else this.subscriptions.startSession(connection.client, line);
    for (const listener of this.#listeners.accepted) listener.accepted?.(connection);
  }

  #broker({ release, state }: EventOf<'broker'>, line: Line): void {
    this.release = release;
    this.version = release.startsWith('1.') ? '1.x' : release.startsWith('2.0') ? '2.0' : '2.1';
    this.connections.addressesHavePorts = this.version !== '1.x';
    if (state === 'starting') this.started = line;
    if (state !== 'running')
      this.connections.endAll('broker-stopped', state === 'starting' ? (this.last ?? line) : line);
  }

  #other(event: MosquittoEvent, line: Line): void {
    const { connections, subscriptions, traffic } = this;
    const listing = this.#listing;
    switch (event.kind) {
      case 'broker':
        this.#broker(event, line);
        break;
      case 'connection':
        connections.socketOpened(event, line);
        break;
      case 'connected':
        this.shows.logins = true;
        this.settledAt = line.position;
        this.#newest = connections.connected(event, line);
        if (event.clean) subscriptions.startSession(this.#newest.client, line);
        break;
      case 'will':
        this.#listing = this.#newest && { connection: this.#newest, of: 'will' };
        break;
      case 'connack':
        this.#connack(event, line);
        break;
      case 'disconnected':
        this.version ??= event.address ? '2.1' : line.text.startsWith('Socket error', line.start) ? '1.x' : undefined;
        this.settledAt = traffic.lastClose = line.position;
        connections.disconnected(event, line);
        break;
      case 'protocol-error':
        connections.complain({ kind: event.kind, about: event.client, detail: event.detail, line });
        break;
      case 'tls-error': {
        const about = /^Client (?:connection )?from (\S+) /.exec(event.detail)?.[1];
        connections.complain({ kind: event.kind, about, detail: event.detail, line });
        break;
      }
      case 'filter':
        if (listing?.of !== 'SUBSCRIBE' || event.qos === 'denied') return;
        this.#lastFilter = line;
        subscriptions.subscribe(listing.connection.client, event.filter, event.qos, line);
        break;
      case 'subscribed':
        // With `log_type all`, two lines tell of one subscription.
        if (this.#lastFilter && this.#lastFilter === this.last) break;
        subscriptions.subscribe(connections.of(event.client, line).client, event.filter, event.qos, line);
        break;
      case 'indented':
        if (listing?.of === 'will') listing.connection.will ??= { topic: event.topic, line };
        else if (listing) subscriptions.unsubscribe(listing.connection.client, event.topic);
        break;
      case 'unsubscribed':
        subscriptions.unsubscribe(connections.client(event.client), event.filter);
        break;
      case 'publish':
        readPublish(this, event, line);
        break;
      case 'read-denied':
        traffic.denied(event.topic, connections.client(event.client), line);
        break;
      case 'dropped':
        if (event.reason === 'too-large') traffic.lastCopyWasTooLarge(line);
        else connections.client(event.client).dropping ??= line;
        break;
      case 'unsafe-identity':
        if (event.isUsername) withinLimit('clients', connections.usernames.add(event.identity).size, 'usernames');
        break;
      case 'bridge-subscribed':
        connections.client(event.bridge).isOwnBridge = true;
        break;
      case 'bridge-connecting':
        connections.hostAt(event.address.slice(event.address.lastIndexOf('@') + 1));
        break;
      case 'connection-refused':
        if (event.address) connections.hostAt(event.address);
    }
  }

  /** The connection whose SUBSCRIBE is being listed. */
  get subscriber(): Connection | undefined {
    return this.#listing?.connection;
  }

  finish(): void {
    judgeUnanswered(this);
    if (this.last) this.#end(this.last);
  }

  #end(last: Line): void {
    this.connections.finish(last);
    this.releases.finish(last);
  }
}
