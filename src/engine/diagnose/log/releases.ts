import { type Line, secondsBetween } from './line.ts';
import { another, type Client, type Connection, type Ending, type Message, type Missed } from './records.ts';
import type { Traffic } from './traffic.ts';

/** A PUBREL that is this many seconds late is not on its way. */
const OVERDUE = 10;

interface Awaited {
  message: Message;
  connection: Connection;
}

/** The messages on one topic that their publishers did not finish. */
export interface Unfinished extends Missed {
  connections: Set<Connection>;
  /** A publisher was still able to send, so a broken connection is not the reason. */
  isShown: boolean;
}

/** Mosquitto passes on a QoS 2 message only when its publisher sends PUBREL. This notes those that never got one. */
export class Releases {
  readonly unfinished = new Map<string, Unfinished>();
  /** By packet identifier. A message outlasts its session here, because libraries send it again in a new one. */
  readonly #awaited = new Map<Client, Map<number, Awaited>>();
  readonly #endings = new WeakMap<Connection, Ending>();
  readonly #haveReleased = new Set<Client>();
  readonly #traffic: Traffic;

  constructor(traffic: Traffic) {
    this.#traffic = traffic;
  }

  expect(connection: Connection, message: Message): void {
    const awaited = this.#awaited.get(connection.client) ?? new Map<number, Awaited>();
    const earlier = awaited.get(message.packetId);
    if (earlier) this.#abandon(earlier, message.line);
    this.#awaited.set(connection.client, awaited.set(message.packetId, { message, connection }));
  }

  release(client: Client, packetId: number, line: Line): void {
    const awaited = this.#awaited.get(client);
    const message = awaited?.get(packetId)?.message;
    if (message) this.#traffic.topic(message.topic).releasedAt = line.position;
    awaited?.delete(packetId);
    this.#haveReleased.add(client);
  }

  ended(ending: Ending): void {
    if (this.#awaited.get(ending.connection.client)?.size) this.#endings.set(ending.connection, ending);
  }

  finish(end: Line): void {
    for (const awaited of this.#awaited.values()) for (const each of awaited.values()) this.#abandon(each, end);
    this.#awaited.clear();
  }

  #abandon({ message, connection }: Awaited, now: Line): void {
    const topic = this.#traffic.topic(message.topic);
    topic.unreleased = another(topic.unreleased, message);

    const { reason = 'log-ended', line = now } = this.#endings.get(connection) ?? {};
    const isLate = (then = message.line): boolean => secondsBetween(message.line, then) >= OVERDUE;
    if ((reason === 'log-ended' || reason === 'broker-stopped') && !isLate(line)) return;
    const [hasLeft, wentOn] = [reason === 'normal', isLate(connection.heard)];
    // A client that finishes other messages has lost its connection, or the log has lost a line.
    if (this.#haveReleased.has(connection.client) && (wentOn || !hasLeft)) return;
    const known = this.unfinished.get(message.topic);
    this.unfinished.set(message.topic, {
      ...another(known, message),
      connections: (known?.connections ?? new Set<Connection>()).add(connection),
      isShown: known?.isShown || hasLeft || wentOn,
    });
  }
}
