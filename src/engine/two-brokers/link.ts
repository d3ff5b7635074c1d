// The link between the two brokers goes down and returns.
import { filterOn } from '../bridges/bridge.ts';
import { reaches } from '../bridges/subscriptions.ts';
import { emit } from '../broker/world.ts';
import { send, shipmentOf } from './carry.ts';
import type { Lane } from './lanes.ts';
import { type Network, type Shipment, spendOnName } from './network.ts';

/** Each line brings every retained message that it matches, even one that came over this bridge. */
function retainedFor(network: Network, lane: Lane): Shipment[] {
  const retained = [...network.brokers[lane.from].retained.values()];
  for (const { message } of retained) spendOnName(network, message.topic);
  return lane.subscriptions.lines.flatMap((topic) =>
    retained
      .filter(({ message }) => reaches(filterOn(lane.end, topic), message.topic))
      .map((held) => ({ ...shipmentOf(network, lane, held, topic, true), cause: 'retained' as const })),
  );
}

function emptyQueue(network: Network, lane: Lane): Shipment[] {
  const queue = network.queues.get(lane) ?? new Set();
  const waiting = [...queue];
  queue.clear();
  return waiting.map((shipment) => ({ ...shipment, cause: 'queue' }));
}

export function setLink(network: Network, isUp: boolean): void {
  const world = network.brokers.local;
  const isChange = isUp !== (network.downSince === undefined);
  if (isChange) network.downSince = isUp ? undefined : world.now;
  const words = isUp ? 'returns' : 'goes down';
  const phrase = [`The link ${isChange ? words : `is already ${isUp ? 'up' : 'down'}`}.`];
  emit(world, { type: 'link', rule: 'bridge-outage', action: isUp ? 'up' : 'down', phrase });
  if (!isUp || !isChange) return;
  // Each broker chooses what to send before it gets anything from the other.
  const shipments = network.lanes.flatMap((lane) => [...emptyQueue(network, lane), ...retainedFor(network, lane)]);
  for (const shipment of shipments) world.tasks.push(() => send(network, shipment));
}
