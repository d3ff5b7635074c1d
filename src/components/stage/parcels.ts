import type { BrokerEvent, Run } from '../../engine/model/events.ts';
import type { Copy, Message } from '../../engine/model/messages.ts';
import type { Load } from './load.ts';

/** What moves one way along a client's wire in a beat. Places on the wire run from the broker at 0 to the client at 1. */
export interface Parcel {
  client: string;
  from: number;
  to: number;
  /** Messages, or the name of a packet that carries none. */
  cargo: Load[] | string;
  lost?: boolean;
  /** It sets off once this many others have arrived. */
  turn: number;
}

const BROKER = 0;
export const MIDWAY = 0.5;
export const CLIENT = 1;

export const loadOf = ({ message, qos, retain }: Copy): Load => ({ ...message, qos, retain });

/** A packet's whole way along its wire. */
export function parcelOf({ client, packet, direction, message, qos, retain, dup }: BrokerEvent<'packet'>): Parcel {
  const [from, to] = direction === 'to-broker' ? [CLIENT, BROKER] : [BROKER, CLIENT];
  return {
    client,
    from,
    to,
    turn: 0,
    cargo: message && packet === 'PUBLISH' ? [{ ...message, qos, retain, dup }] : packet,
  };
}

const isAnswer = (item: Copy | Message): boolean => ('message' in item ? item.message : item).answerTo !== undefined;

/** The copies that the broker queues or drops from the event at index `first` to the end of `step`. */
export function heldBackFrom({ events }: Run, first: number, step: number): Set<Copy> {
  const copies = new Set<Copy>();
  for (let index = first; (events[index]?.step ?? Infinity) <= step; index++) {
    const event = events[index];
    const isHeld = event?.type === 'queued' || (event?.type === 'withheld' && event.cause !== 'lost');
    if (isHeld && event.copy) copies.add(event.copy);
  }
  return copies;
}

interface Options {
  /** A copy for such a client stays inside the broker. */
  isOffline: (client: string) => boolean;
  /** So do these copies, which are queued or dropped. */
  heldBack?: ReadonlySet<Copy>;
  /** Also sends the packets that carry no message. */
  withRequests?: boolean;
}

export function parcelsOf(events: readonly BrokerEvent[], { isOffline, heldBack, withRequests }: Options): Parcel[] {
  const inbound = new Map<string, Parcel>();
  const outbound = new Map<string, Parcel>();
  const underWay = new Set<Copy | Message>();
  // A copy on the other broker sets off once its message has crossed the link.
  const hasCrossed = (item: Copy | Message): boolean =>
    'message' in item && item.message.origin === 'bridge' && events.some(({ type }) => type === 'bridged');
  // An answer sets off once its request has crossed both wires.
  const hasRequest = events.some((event) => event.type === 'delivered' && !isAnswer(event.message));
  const place = (parcel: Parcel): void =>
    void (parcel.from > parcel.to ? inbound : outbound).set(parcel.client, parcel);
  const send = (client: string, item: Copy | Message, load: Load, from: number, to: number): void => {
    const parcel = (from > to ? inbound : outbound).get(client);
    if (parcel?.lost) return;
    if (parcel && underWay.has(item)) parcel.to = to;
    else if (Array.isArray(parcel?.cargo)) parcel.cargo.push(load);
    else place({ client, from, to, cargo: [load], turn: isAnswer(item) && hasRequest ? 2 : Number(hasCrossed(item)) });
    underWay.add(item);
  };

  for (const event of events) {
    const message = 'message' in event ? event.message : undefined;
    const sender = message?.origin === 'client' ? message.from : undefined;
    if (event.type === 'packet') {
      // The broker's farewell to a silent connection would look as if it were on the client's new wire.
      if (event.lost && event.packet === 'DISCONNECT' && event.direction === 'to-client') continue;
      if (event.lost) place({ ...parcelOf(event), to: MIDWAY, lost: true });
      else if (!message && withRequests && !event.packet.endsWith('ACK')) place(parcelOf(event));
      else if (message && event.dup && event.direction === 'to-broker')
        send(event.client, message, { ...message, dup: true }, CLIENT, MIDWAY);
    } else if (event.type === 'copied' && !isOffline(event.client) && !heldBack?.has(event.copy)) {
      send(event.client, event.copy, loadOf(event.copy), BROKER, MIDWAY);
    } else if (event.type === 'delivered') {
      send(event.client, event.copy, event.delivery, event.step === event.message.step ? MIDWAY : BROKER, CLIENT);
    } else if (message && sender !== undefined) {
      if (event.type === 'published') send(sender, message, message, CLIENT, MIDWAY);
      else if (
        event.type === 'validated' ||
        event.type === 'refused' ||
        (event.type === 'repeat-ignored' && !event.copy)
      )
        send(sender, message, message, MIDWAY, BROKER);
    }
  }
  const turn = Math.min(1, inbound.size);
  return [...inbound.values(), ...[...outbound.values()].map((parcel) => ({ ...parcel, turn: parcel.turn + turn }))];
}
