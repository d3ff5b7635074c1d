// Takes a message from one broker to the other, or says why it stays.
import { opposite } from '../bridges/bridge.ts';
import { cross, matchingLines } from '../bridges/cross.ts';
import { refusalOn } from '../bridges/refusals.ts';
import type { Held } from '../broker/deliver.ts';
import { sizeFault } from '../broker/packets.ts';
import { route } from '../broker/route.ts';
import { createMessage, emit, tooMuch, type World } from '../broker/world.ts';
import type { Side } from '../model/bridging.ts';
import type { Excess } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import type { Message } from '../model/messages.ts';
import type { Qos } from '../model/mqtt.ts';
import { type PublishFields, publishSize } from '../model/packet-size.ts';
import { fixForMiss } from './fixes.ts';
import { holdsBack, type Lane, matchesName, nameAcross } from './lanes.ts';
import { type Loop, loopFrom } from './loops.ts';
import {
  hasSession,
  type Miss,
  type Network,
  type Report,
  report,
  type Shipment,
  spendOnName,
  type Trail,
} from './network.ts';
import { enqueue } from './queues.ts';
import { carried, looped, NO_BRIDGE, notReturned, refused, tooLarge } from './reports.ts';

/** Many bridges can multiply a message before any one copy has gone round a loop. */
const MOST_CROSSINGS = 1000;

function count(network: Network, { id, bridgedFrom = id }: Message): void {
  const world = network.brokers.local;
  if (network.crossings.step !== world.step) network.crossings = { step: world.step, counts: new Map() };
  const { counts } = network.crossings;
  const crossings = (counts.get(bridgedFrom) ?? 0) + 1;
  counts.set(bridgedFrom, crossings);
  if (crossings > MOST_CROSSINGS) throw tooMuch(world, MOST_CROSSINGS, 'crossings of one message');
  if (++world.copies > LIMITS.copies) throw tooMuch(world, LIMITS.copies, 'copies of messages in one run');
}

function hasTaken(lane: Lane, trail?: Trail): boolean {
  for (let hop = trail; hop; hop = hop.before) if (hop.lane === lane) return true;
  return false;
}

function loopAhead(network: Network, lane: Lane, name: string): Loop | undefined {
  const { lanes, loops } = network;
  const key = `${lanes.indexOf(lane)} ${name}`;
  if (!loops.has(key))
    loops.set(
      key,
      loopFrom(lanes, lane, name, (each) => spendOnName(network, each)),
    );
  return loops.get(key);
}

/** The message as the other broker gets it. Only MQTT 5.0 carries properties. */
function arrivalOf({ now }: World, shipment: Shipment, topic: string): Omit<Message, 'id' | 'step'> {
  const { lane, message, qos, retain, expiresAt } = shipment;
  const { id, payload, bridgedFrom = id, responseTopic, correlationData, userProperties } = message;
  const expiry = expiresAt === undefined ? undefined : Math.ceil((expiresAt - now) / 1000);
  const properties = lane.bridge.isMqtt5 && { expiry, responseTopic, correlationData, userProperties };
  return { origin: 'bridge', bridgedFrom, topic, payload, qos, retain, ...properties };
}

/** A packet on the link has the name that the message has on the bridge's remote broker. */
function excessOf(world: World, { lane, message }: Shipment, arrival: PublishFields): Excess | undefined {
  const topic = lane.end === 'local' ? arrival.topic : message.topic;
  const version = lane.bridge.isMqtt5 ? '5.0' : '3.1.1';
  return sizeFault(world, 'PUBLISH', () => publishSize({ ...arrival, topic }, version))?.excess;
}

/** Sends a shipment over the link, which is up. */
export function send(network: Network, shipment: Shipment): void {
  const { lane, message } = shipment;
  count(network, message);
  const name = nameAcross(lane, message.topic);
  const refusal = refusalOn(opposite(lane.end), name);
  // A retained message that is sent again starts a new journey.
  const before = shipment.cause === 'retained' ? undefined : network.trails.get(message);
  const loop = hasTaken(lane, before) ? loopAhead(network, lane, message.topic) : undefined;
  if (loop || refusal) {
    report(network, lane, message, refusal && !loop ? refused(shipment, name, refusal) : looped(shipment, name, loop));
    return;
  }
  const world = network.brokers[opposite(lane.from)];
  const fields = arrivalOf(world, shipment, name);
  const excess = excessOf(world, shipment, fields);
  if (excess) {
    report(network, lane, message, tooLarge(shipment, name, excess));
    return;
  }
  const outcome = carried(shipment, name, before?.lane);
  report(network, lane, message, outcome);
  const arrival = createMessage(world, fields);
  network.trails.set(arrival, { lane, before });
  emit(world, { type: 'published', rule: outcome.rule, message: arrival });
  route(world, arrival);
}

export function shipmentOf(network: Network, lane: Lane, held: Held, topic: Shipment['topic'], retain: boolean) {
  const qos = Math.min(held.message.qos, topic.qos, network.brokers.local.policy.maxQos) as Qos;
  return { ...held, lane, topic, qos, retain: retain && (lane.end === 'remote' || lane.bridge.sendsRetain) };
}

/** Gives a message to each line of a lane that matches it. */
function take(network: Network, lane: Lane, held: Held): void {
  const { bridge, end, subscriptions } = lane;
  const keepsFlag = held.message.retain && (end === 'local' || bridge.isKnownAsBridge);
  for (const topic of matchingLines(subscriptions, held.message.topic)) {
    const shipment = shipmentOf(network, lane, held, topic, keepsFlag);
    const isUp = network.downSince === undefined;
    if (isUp) send(network, shipment);
    const isTaken = isUp || enqueue(network, shipment);
    // Where Mosquitto sends one copy for several filters, it makes an exception for a copy with the retain flag.
    if (isTaken && !bridge.copiesOverlaps[end] && !keepsFlag) return;
  }
}

/** The line that comes nearest to a name that no line matches. */
function nearestMiss(lanes: readonly Lane[], name: string): Miss | undefined {
  const [nearest] = lanes
    .map((lane) => ({ lane, miss: cross(lane.bridge, lane.end, name) }))
    .flatMap(({ lane, miss }) => (miss.outcome === 'missed' ? { lane, miss } : []))
    .sort((one, other) => one.miss.distance - other.miss.distance);
  if (!nearest) return;
  const { lane, miss } = nearest;
  const outcome: Report = {
    action: 'missed',
    rule: miss.cause === 'prefix' || miss.cause === 'other-prefix' ? 'bridge-prefixes' : 'bridge-topics',
    line: miss.line,
    phrase: ['The message does not cross. ', ...miss.phrase],
    fix: fixForMiss(lane, miss, name),
  };
  return { lane, outcome };
}

function reportMiss(network: Network, side: Side, message: Message): void {
  const known = network.misses[side];
  const miss = known.get(message.topic) ?? nearestMiss(lanesFrom(network, side), message.topic);
  if (!miss) return;
  known.set(message.topic, miss);
  report(network, miss.lane, message, miss.outcome);
}

const lanesFrom = ({ lanes }: Network, side: Side): Lane[] => lanes.filter(({ from }) => from === side);

/** Whether a bridge has a subscription on this side that matches the name. */
export const isWanted = (network: Network, side: Side, name: string): boolean =>
  lanesFrom(network, side).some((lane) => hasSession(network, lane) && matchesName(lane, name));

/** Offers the bridges a message that the broker on this side has just routed to its own clients. */
export function carry(network: Network, side: Side, held: Held): void {
  const { message } = held;
  spendOnName(network, message.topic);
  const lanes = lanesFrom(network, side);
  const arrival = network.trails.get(message)?.lane;
  const matching = lanes.filter((lane) => matchesName(lane, message.topic));
  if (lanes.length === 0) emit(network.brokers[side], { type: 'bridged', message, ...NO_BRIDGE });
  else if (matching.length === 0 && !arrival) reportMiss(network, side, message);
  for (const lane of matching) {
    if (holdsBack(lane, arrival)) report(network, lane, message, notReturned(lane, message));
    else take(network, lane, held);
  }
}
