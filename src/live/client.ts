import type { IPublishPacket, Packet } from 'mqtt-packet';
import type { Version } from '../engine/model/mqtt.ts';
import { protocolLevel } from '../engine/model/mqtt.ts';
import type { ConnectStep, Direction, PacketType } from '../engine/model/scenario.ts';
import type { Sighting } from '../engine/transcript/transcript.ts';
import { Conduct } from './conduct.ts';
import { Connection, type Link } from './connection.ts';
import {
  connectPacket,
  type Login,
  messageOf,
  type RequestStep,
  reasonCodeOf,
  requestPacket,
  typeOf,
} from './packets.ts';

/** What a client needs from the scenario that is being played. */
export interface Surroundings {
  link: Link;
  login(step: ConnectStep): Login;
  /** Asked once for each packet. */
  isCut(packet: PacketType, direction: Direction): boolean;
  isBrokersOwn(topic: string): boolean;
  saw(sighting: Omit<Sighting, 'step' | 'client'>): void;
}

/** The client's half of MQTT: it acknowledges what it gets, and keeps its side of a session between connections. */
export class Client {
  readonly #around: Surroundings;
  readonly #connections: Connection[] = [];
  /** The PUBLISH or PUBREL to send again on resuming, by packet identifier. */
  readonly #unfinished = new Map<number, Packet>();
  /** The identifiers of QoS 2 messages that were passed on, and await their PUBREL. */
  readonly #received = new Set<number>();
  #conduct?: Conduct;
  #lastId = 0;
  #endsWithConnection = false;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get #current(): Connection | undefined {
    return this.#connections.at(-1);
  }

  async connect(step: ConnectStep, version: Version): Promise<void> {
    const { clean = true } = step;
    const beginSession = (): void => {
      if (clean || this.#endsWithConnection) this.#forgetSession();
      this.#endsWithConnection = clean && version === '3.1.1';
    };
    const before = this.#conduct;
    const conduct = new Conduct(step);
    this.#conduct = conduct;

    let answered = false;
    let refused = false;
    const isOld = (): boolean => !refused && connection !== this.#current;
    const connection: Connection = new Connection(this.#around.link, protocolLevel(version), {
      packet: (packet) => {
        refused ||= packet.cmd === 'connack' && Boolean(reasonCodeOf(packet));
        if (!answered && !refused) beginSession();
        answered = true;
        // After the client's own DISCONNECT, the broker can still object to it.
        const isObjection = connection.state === 'closing' && packet.cmd === 'disconnect';
        if (connection.state === 'open' || isObjection) this.#receive(connection, packet, isOld());
      },
      unreadable: () => {
        this.#around.saw({ what: 'unreadable' });
        connection.hangUp();
      },
      closedByBroker: () => {
        this.#around.saw({ what: 'closed', old: isOld() });
        // As in the simulator, a client does not repeat the publish that cost it its connection.
        for (const id of conduct.awaited) this.#unfinished.delete(id ?? 0);
      },
    });
    this.#connections.push(connection);
    this.#send(connectPacket(step, connection.protocolVersion, this.#around.login(step)));
    await connection.until(() => answered);
    if (!answered) beginSession();
    if (refused) {
      // It has replaced nothing, so the connection and the session from before stay in use.
      this.#connections.unshift(...this.#connections.splice(-1));
      this.#conduct = before;
    }
  }

  request(step: RequestStep): void {
    if (!this.#conduct || (this.#current?.state !== 'open' && this.#current?.state !== 'silent')) return;
    const id = ++this.#lastId;
    const again = step.op === 'publish' && requestPacket(this.#conduct.withoutAlias(step), id);
    if (again && again.cmd === 'publish' && again.qos > 0) this.#unfinished.set(id, { ...again, dup: true });
    if (this.#unfinished.has(id) || step.op === 'subscribe' || step.op === 'unsubscribe') this.#conduct.awaited.add(id);
    this.#send(requestPacket(step, id));
    if (step.op === 'disconnect' && this.#current.state === 'open') this.#current.awaitClose();
  }

  stall(): void {
    if (this.#conduct) this.#conduct.held ??= [];
  }

  catchUp(): void {
    if (!this.#conduct?.held) return;
    const { held } = this.#conduct;
    this.#conduct.held = undefined;
    for (const packet of held) this.#acknowledge(packet);
  }

  drop(): void {
    this.#current?.hangUp();
  }

  silence(): void {
    if (this.#current?.state === 'open') this.#current.state = 'silent';
  }

  async roundTrip(): Promise<void> {
    const isOwed = (connection: Connection): boolean =>
      connection === this.#current && Boolean(this.#conduct?.awaited.size);
    await Promise.all(this.#connections.map((connection) => connection.roundTrip(() => isOwed(connection))));
  }

  destroy(): void {
    for (const connection of this.#connections) connection.destroy();
  }

  #forgetSession(): void {
    this.#unfinished.clear();
    this.#received.clear();
  }

  #isCut(packet: Packet, direction: Direction): boolean {
    if (!this.#around.isCut(typeOf(packet), direction)) return false;
    this.#around.saw({ what: 'cut' });
    this.drop();
    return true;
  }

  #send(packet: Packet): void {
    if (this.#current?.state === 'open' && !this.#isCut(packet, 'to-broker')) this.#current.send(packet);
  }

  #acknowledge(packet: Packet): void {
    if (this.#conduct?.held) this.#conduct.held.push(packet);
    else this.#send(packet);
  }

  #receive(connection: Connection, packet: Packet, old: boolean): void {
    if (packet.cmd === 'publish' && this.#around.isBrokersOwn(packet.topic)) return;
    if (!old && this.#isCut(packet, 'to-client')) return;
    if (packet.cmd === 'publish') return void this.#accept(packet, old);

    const reasonCode = reasonCodeOf(packet);
    const sessionPresent = packet.cmd === 'connack' && packet.sessionPresent;
    this.#around.saw({ what: typeOf(packet), old, reasonCode, sessionPresent });
    const messageId = packet.messageId ?? 0;
    if (packet.cmd === 'connack') {
      if (reasonCode) return;
      if (connection.protocolVersion === 5 && !sessionPresent) this.#forgetSession();
      for (const [id, again] of this.#unfinished) {
        this.#conduct?.awaited.add(id);
        this.#send(again);
      }
    } else if (packet.cmd === 'pubrel') {
      this.#received.delete(messageId);
      this.#acknowledge({ cmd: 'pubcomp', messageId });
    } else if (packet.cmd === 'pubrec' && (reasonCode ?? 0) < 0x80) {
      this.#unfinished.set(messageId, { cmd: 'pubrel', messageId });
      this.#send({ cmd: 'pubrel', messageId });
    } else {
      this.#unfinished.delete(messageId);
      this.#conduct?.awaited.delete(messageId);
    }
  }

  #accept(packet: IPublishPacket, old: boolean): void {
    const { qos, messageId = 0 } = packet;
    const ignored = qos === 2 && this.#received.has(messageId);
    const message = { ...messageOf(packet), ignored };
    this.#around.saw({ what: 'PUBLISH', old, message });
    const verdict = this.#conduct?.verdict;
    if (qos === 2 && !verdict?.reasonCode) this.#received.add(messageId);
    if (qos > 0) this.#acknowledge({ cmd: qos === 1 ? 'puback' : 'pubrec', messageId, ...verdict });
    const answer = ignored ? undefined : this.#conduct?.answerTo(message);
    if (answer) this.request(answer);
  }
}
