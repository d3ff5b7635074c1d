import type { CloseCause } from '../model/causes.ts';
import type { EventBody } from '../model/events.ts';
import type { Version } from '../model/mqtt.ts';
import { MALFORMED_PACKET, PACKET_TOO_LARGE, PROTOCOL_ERROR } from '../model/reason-codes.ts';
import type { RuleId } from '../model/rules.ts';
import type { Direction, PacketType } from '../model/scenario.ts';
import type { Invalid } from '../topics/check.ts';
import { emit, type Link, type Session, spend, tooMuch, type World } from './world.ts';

type Packet = EventBody<'packet'>;
export type Refusal = Omit<EventBody<'refused'>, 'type' | 'client' | 'version'>;

const MOST_PACKET_IDS = 65_535;

/** A value that only MQTT 5.0 can carry. */
export const only5 = <Value>({ version }: { version: Version }, value: Value): Value | undefined =>
  version === '5.0' ? value : undefined;

/** Ends a link as soon as the packet in hand has been dealt with. */
export function hangUp(world: World, link: Link, cause: CloseCause, reasonCode?: number): void {
  if (link.closing) return;
  link.closing = { cause, reasonCode: only5(link, reasonCode) };
  world.closing.push(link);
}

/** Puts a packet on the wire, and says whether it arrives. */
export function transmit(world: World, link: Link, packet: Packet): boolean {
  if (link.silent) packet.lost = 'silence';
  for (const pending of world.cuts) {
    const { cut } = pending;
    const fits = cut.client === link.client && cut.packet === packet.packet && cut.direction === packet.direction;
    if (fits && --pending.left === 0) packet.lost = 'cut';
  }
  emit(world, packet);
  if (packet.lost === 'cut') hangUp(world, link, 'cut');
  return !packet.lost;
}

/** Transmits a packet that is not part of a publish. */
export function send(
  world: World,
  link: Link,
  packet: PacketType,
  direction: Direction,
  rule: RuleId,
  fields?: Partial<Packet>,
): boolean {
  const { client, version } = link;
  const arrives = transmit(world, link, { type: 'packet', rule, client, version, packet, direction, ...fields });
  if (!arrives && direction === 'to-broker') {
    emit(world, { type: 'ignored', rule, client, cause: 'lost', action: packet.toLowerCase(), filter: fields?.filter });
  }
  return arrives;
}

export function nextPacketId(world: World, { flights, lastPacketId }: Session, direction: Direction): number {
  if (flights[direction].size === MOST_PACKET_IDS) {
    throw tooMuch(world, MOST_PACKET_IDS, 'unacknowledged messages on one connection');
  }
  do lastPacketId[direction] = (lastPacketId[direction] % MOST_PACKET_IDS) + 1;
  while (flights[direction].has(lastPacketId[direction]));
  return lastPacketId[direction];
}

export function refuse(world: World, link: Link | undefined, refusal: Refusal): void {
  emit(world, { type: 'refused', client: link?.client, version: link?.version, ...refusal });
}

/** Refuses a packet that breaks the protocol, which costs the client its connection. */
export function refuseAndClose(world: World, link: Link, refusal: Refusal): void {
  const reasonCode = only5(link, refusal.reasonCode ?? PROTOCOL_ERROR);
  refuse(world, link, { ...refusal, reasonCode });
  hangUp(world, link, 'protocol-error', reasonCode);
}

/** Whether a packet is larger than the broker takes. `measure` is called only if there is a limit. */
export function sizeFault(world: World, packet: PacketType, measure: () => number): Refusal | undefined {
  const most = world.policy.maxPacketSize;
  if (most === 0) return;
  const found = measure();
  spend(world, 1, found);
  if (found <= most) return;
  const excess = { found, most };
  return {
    packet,
    rule: 'packet-size',
    policy: 'maxPacketSize',
    cause: 'too-large',
    excess,
    reasonCode: PACKET_TOO_LARGE,
  };
}

/** The standard fixes 0x81 for text that is not a legal string. For misplaced wildcards it names no code. */
export function invalidTopic(packet: PacketType, text: string, check: Invalid): Refusal {
  const { rule, reason, column, problem } = check;
  const malformed = rule === 'topic-characters' || rule === 'wildcard-placement' || problem === 'too-long';
  return {
    rule,
    packet,
    cause: packet.endsWith('SUBSCRIBE') ? 'invalid-filter' : 'invalid-name',
    text,
    finding: { rule, reason, column },
    reasonCode: malformed ? MALFORMED_PACKET : PROTOCOL_ERROR,
  };
}
