// The lines that make up nearly all of a debug log.
import type { MosquittoEvent } from '../../import/mosquitto-events.ts';
import type { Connections } from './connections.ts';
import type { Line } from './line.ts';
import { another, type Connection, type EventOf, type Message, type Topic } from './records.ts';
import type { Releases } from './releases.ts';
import type { Traffic } from './traffic.ts';

/** Which kinds of line the logs have. A search or a `log_type` can leave any of them out. */
export interface Shows {
  logins: boolean;
  connacks: boolean;
  /** Any packet from a client, and any packet to one. */
  packets: boolean;
  sending: boolean;
  /** Any packet but PUBLISH and CONNACK. */
  otherPackets: boolean;
}

interface State {
  readonly connections: Connections;
  readonly traffic: Traffic;
  readonly releases: Releases;
  readonly shows: Shows;
  settledAt: number;
  /** A QoS 1 or 2 message that was received, until the next line shows whether the broker took it. */
  unanswered: Message | undefined;
}

/** What the indented lines that follow belong to. */
export interface Listing {
  connection: Connection;
  of: 'SUBSCRIBE' | 'UNSUBSCRIBE' | 'will';
}

const messageOf = ({ topic = '', client, qos, retain, packetId, bytes }: EventOf<'publish'>, line: Line): Message => ({
  topic,
  client,
  qos,
  retain,
  packetId,
  bytes,
  line,
});

function heardFrom(state: State, id: string, line: Line): Connection {
  const connection = state.connections.of(id, line);
  connection.heard = line;
  state.shows.packets = true;
  return connection;
}

const QUOTA_EXCEEDED = 0x97;

function refuse({ traffic }: State, action: NonNullable<Topic['refused']>['action'], message: Message): void {
  const topic = traffic.topic(message.topic);
  topic.refused = { action, ...another(topic.refused, message) };
}

/** Over its limit of unfinished messages, Mosquitto logs one as received, and then drops it with this reason code. */
export function judgeUnanswered(state: State, next?: MosquittoEvent): void {
  const message = state.unanswered;
  if (!message || next?.kind === 'over-receive-maximum') return;
  state.unanswered = undefined;
  const isAnswer = next?.kind === 'packet' && next.action === 'sent' && next.client === message.client;
  if (isAnswer && next.code === QUOTA_EXCEEDED) refuse(state, 'over-quota', message);
  else state.traffic.published(message);
  if (isAnswer && next.type === 'PUBREC' && (next.code ?? 0) < 0x80) {
    state.releases.expect(state.connections.of(message.client, message.line), message);
  }
}

/** A PUBLISH from a client, accepted or not. */
export function readPublish(state: State, event: EventOf<'publish'>, line: Line): void {
  heardFrom(state, event.client, line).publishes++;
  state.settledAt = line.position;
  if (!event.topic) return;
  if (event.action === 'denied' || event.action === 'too-large') {
    refuse(state, event.action, messageOf(event, line));
  } else if (event.qos === 0) {
    state.traffic.published(messageOf(event, line));
  } else if (!(event.dup && event.qos === 2)) {
    // The broker passes on a QoS 2 message once, however often it is sent.
    state.unanswered = messageOf(event, line);
  }
}

/** A PUBLISH to a client. */
export function readCopy({ connections, traffic, shows }: State, event: EventOf<'publish'>, line: Line): void {
  const connection = connections.of(event.client, line);
  const copy = messageOf(event, line);
  shows.sending = true;
  if (event.qos > 0) {
    connection.unacknowledged++;
    connection.awaited ??= copy;
    connection.waiting = undefined;
  }
  if (event.dup && event.qos === 1) connection.client.resent = another(connection.client.resent, copy);
  if (connection.client.isOwnBridge) {
    if (traffic.latest) traffic.latest.isWanted = true;
  } else if (event.topic && !event.dup) traffic.sent(copy, connection);
}

export function readPacket(state: State, event: EventOf<'packet'>, line: Line): Listing | undefined {
  const { action, type, client, code = 0, packetId } = event;
  state.shows.otherPackets = true;
  // A filtered log may have only one of the two.
  if (packetId !== undefined && type === (action === 'sent' ? 'PUBCOMP' : 'PUBREL')) {
    state.releases.release(state.connections.client(client), packetId, line);
  }
  if (action === 'sent') {
    state.shows.sending = true;
    return undefined;
  }
  const connection = heardFrom(state, client, line);
  if (type === 'PUBACK' || type === 'PUBCOMP' || (type === 'PUBREC' && code >= 0x80)) {
    connection.unacknowledged = Math.max(0, connection.unacknowledged - 1);
    if (connection.unacknowledged === 0) connection.awaited = undefined;
    connection.waiting = undefined;
    connection.acknowledged = line;
  } else if (type === 'PINGREQ') {
    connection.pings++;
    state.settledAt = line.position;
  } else if (type === 'CONNACK') connection.client.isOwnBridge = true;
  else if (type === 'SUBSCRIBE') connection.subscribed = line;
  return type === 'SUBSCRIBE' || type === 'UNSUBSCRIBE' ? { connection, of: type } : undefined;
}
