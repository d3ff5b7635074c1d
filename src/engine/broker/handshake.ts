import type { Copy, Message } from '../model/messages.ts';
import type { Qos } from '../model/mqtt.ts';
import { FAILURE, PACKET_IDENTIFIER_NOT_FOUND, SUCCESS } from '../model/reason-codes.ts';
import type { RuleId } from '../model/rules.ts';
import type { Direction, PacketType } from '../model/scenario.ts';
import { nextPacketId, only5, transmit } from './packets.ts';
import { type Connection, emit, type Flight, type World } from './world.ts';

/** What the far end does with a PUBLISH. Gives the code to acknowledge it with, or nothing if it hangs up instead. */
export type Receiver = (world: World, connection: Connection, flight: Flight, dup: boolean) => number | undefined;

export const QOS_RULES = ['qos-0', 'qos-1', 'qos-2'] as const satisfies Record<Qos, RuleId>;

/** Starts a message on one hop: a copy towards its client, or with no copy a publish towards the broker. */
export function createFlight(world: World, { session }: Connection, message: Message, copy?: Copy): Flight {
  const direction: Direction = copy ? 'to-client' : 'to-broker';
  const { qos } = copy ?? message;
  const packetId = qos && nextPacketId(world, session, direction);
  const awaiting = qos === 2 ? 'PUBREC' : 'PUBACK';
  const flight: Flight = { message, copy, direction, qos, packetId, awaiting, arrived: false, heldWith: undefined };
  if (qos > 0) session.flights[direction].set(packetId, flight);
  return flight;
}

function sendPublish(world: World, connection: Connection, flight: Flight, dup: boolean): boolean {
  const { message, copy, direction, qos, packetId } = flight;
  return transmit(world, connection, {
    type: 'packet',
    step: world.step,
    rule: dup ? 'resend-on-resume' : QOS_RULES[qos],
    client: connection.client,
    version: connection.version,
    packet: 'PUBLISH',
    direction,
    packetId: packetId || undefined,
    message,
    copy,
    qos,
    dup,
    retain: (copy ?? message).retain,
    ...(!copy && !dup && message.alias !== undefined && { alias: message.alias }),
  });
}

function sendReply(world: World, connection: Connection, flight: Flight, packet: PacketType, code: number): boolean {
  const { message, copy, qos, packetId } = flight;
  const back = copy ? 'to-broker' : 'to-client';
  const takesOver = !copy && !flight.refused && (packet === 'PUBACK' || packet === 'PUBREC');
  return transmit(world, connection, {
    type: 'packet',
    step: world.step,
    rule: takesOver ? 'qos-per-hop' : QOS_RULES[qos],
    client: connection.client,
    version: connection.version,
    packet,
    direction: packet === 'PUBREL' ? flight.direction : back,
    packetId,
    message,
    copy,
    reasonCode: only5(connection, code),
  });
}

function release(world: World, connection: Connection, flight: Flight): boolean {
  if (!sendReply(world, connection, flight, 'PUBREL', SUCCESS)) return false;
  const code = flight.heldWith === undefined ? PACKET_IDENTIFIER_NOT_FOUND : SUCCESS;
  flight.heldWith = undefined;
  return sendReply(world, connection, flight, 'PUBCOMP', code);
}

/** Plays the packets that follow a PUBLISH, and says whether the sender is done with the message. */
function acknowledge(world: World, connection: Connection, flight: Flight, code: number): boolean {
  const { message, copy, qos } = flight;
  if (copy && code >= FAILURE) {
    const rule = copy.subscriptions[0]?.share ? 'shared-refused' : 'acknowledgement-codes';
    emit(world, { type: 'rejected', rule, client: connection.client, message, copy, reasonCode: code });
  }
  if (!sendReply(world, connection, flight, flight.awaiting, code)) return false;
  if (qos === 1 || code >= FAILURE) return true;
  flight.awaiting = 'PUBCOMP';
  return release(world, connection, flight);
}

/** Plays the packets that are still to come, and says whether the sender is done with the message. */
function play(world: World, connection: Connection, flight: Flight, receive: Receiver, dup: boolean): boolean {
  const { message, copy, direction, qos } = flight;
  if (flight.awaiting === 'PUBCOMP') return release(world, connection, flight);
  // 3.1.1 has no Retain As Published, even in a session that was begun in 5.0 (its MQTT-3.3.1-9).
  if (copy?.retain && connection.version !== '5.0' && message.origin !== 'replay') {
    flight.copy = { ...copy, retain: false };
  }
  if (!sendPublish(world, connection, flight, dup)) return false;
  if (flight.heldWith !== undefined) {
    emit(world, { type: 'repeat-ignored', rule: 'qos-2', client: connection.client, message, direction, copy });
  }
  const code = flight.heldWith ?? receive(world, connection, flight, dup);
  flight.arrived = true;
  // A client that is thrown out for a packet is taken not to send it again.
  if (qos === 0 || code === undefined) return true;
  if (qos === 2 && code < FAILURE) flight.heldWith = code;
  if (!copy || !connection.owed) return acknowledge(world, connection, flight, code);
  connection.owed.push({ flight, code });
  return false;
}

/** The QoS handshakes, which are the same on both hops. */
export function handshake(world: World, connection: Connection, flight: Flight, receive: Receiver, dup = false): void {
  conclude(world, connection, flight, play(world, connection, flight, receive, dup));
}

/** Finishes a handshake that a stalled client has held up. */
export function acknowledgeLate(world: World, connection: Connection, flight: Flight, code: number): void {
  conclude(world, connection, flight, acknowledge(world, connection, flight, code));
}

function conclude(world: World, { client, session, owed }: Connection, flight: Flight, isDone: boolean): void {
  const { message, copy, direction, qos, awaiting } = flight;
  const rule = QOS_RULES[qos];
  if (isDone) {
    if (qos > 0) session.flights[direction].delete(flight.packetId);
  } else if (qos > 0) {
    const why = owed?.at(-1)?.flight === flight && ({ rule: 'flow-control', cause: 'stalled' } as const);
    emit(world, { type: 'unacknowledged', rule, client, message, direction, awaiting, copy, ...why });
  } else if (copy) {
    emit(world, { type: 'withheld', rule, client, message, cause: 'lost', subscriptions: copy.subscriptions, copy });
  } else {
    emit(world, { type: 'publish-lost', rule, client, message, cause: 'lost' });
  }
}

/** Takes up each unfinished handshake of a resumed session, oldest first. Nothing else ever causes a resend. */
export function resend(world: World, connection: Connection, direction: Direction, receive: Receiver): void {
  const { client, session } = connection;
  for (const flight of session.flights[direction].values()) {
    if (connection.closing) return;
    const { message, copy, awaiting } = flight;
    const packet = awaiting === 'PUBCOMP' ? 'PUBREL' : 'PUBLISH';
    emit(world, { type: 'resent', rule: 'resend-on-resume', client, message, direction, packet, copy });
    handshake(world, connection, flight, receive, true);
  }
}
