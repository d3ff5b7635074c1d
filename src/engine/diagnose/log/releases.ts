import { type Line, secondsBetween } from './line.ts';
import { another, type Client, type Message } from './records.ts';
import type { Traffic } from './traffic.ts';

/** A PUBREL that is this many seconds late when the log ends is not on its way. */
const OVERDUE = 10;

/** Mosquitto passes on a QoS 2 message only when its publisher sends PUBREL. This notes those that never got one. */
export class Releases {
  /** Oldest first, which is the order in which a client must release them. */
  readonly #awaited = new Map<Client, Message[]>();
  readonly #traffic: Traffic;

  constructor(traffic: Traffic) {
    this.#traffic = traffic;
  }

  expect(client: Client, message: Message): void {
    const messages = this.#inSession(client);
    messages.push(message);
    this.#awaited.set(client, messages);
  }

  release(client: Client): void {
    this.#inSession(client).shift();
  }

  finish(end: Line): void {
    for (const client of this.#awaited.keys()) {
      const hasLeft = client.last?.reason !== 'log-ended';
      for (const message of this.#inSession(client)) {
        if (hasLeft || secondsBetween(message.line, end) >= OVERDUE) this.#abandon(message);
      }
    }
    this.#awaited.clear();
  }

  /** What the client can still release. A new session has ended the rest. */
  #inSession(client: Client): Message[] {
    const messages = this.#awaited.get(client) ?? [];
    if (messages[0] && messages[0].line.position < client.freshAt) {
      for (const message of messages.splice(0)) this.#abandon(message);
    }
    return messages;
  }

  #abandon(message: Message): void {
    const topic = this.#traffic.topic(message.topic);
    topic.unreleased = another(topic.unreleased, message);
  }
}
