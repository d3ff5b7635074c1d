// What becomes of a message for a bridge while the link is down.
import { setTimer } from '../broker/timers.ts';
import { hasSession, type Network, report, type Shipment } from './network.ts';
import { type Loss, lost, queued } from './reports.ts';

function lossOf(network: Network, { lane, qos }: Shipment, waiting: number): Loss | undefined {
  const { queueQos0, queueLimit } = network.brokers.local.policy;
  if (!hasSession(network, lane)) return 'no-session';
  if (qos === 0 && !queueQos0) return 'qos-0';
  if (waiting >= queueLimit) return 'full';
}

/** Keeps a shipment for the link's return, and says whether it could. */
export function enqueue(network: Network, shipment: Shipment): boolean {
  const { lane, message, expiresAt = Infinity } = shipment;
  const queue = network.queues.get(lane) ?? new Set();
  const loss = lossOf(network, shipment, queue.size);
  if (loss) {
    report(network, lane, message, lost(shipment, loss));
    return false;
  }
  queue.add(shipment);
  report(network, lane, message, queued(shipment));

  const sessionEnd = (network.downSince ?? 0) + 1000 * lane.bridge.keepsSession[lane.end];
  const at = Math.min(expiresAt, sessionEnd);
  const fire = (): void => {
    queue.delete(shipment);
    report(network, lane, message, lost(shipment, at === sessionEnd ? 'no-session' : 'expired'));
  };
  if (at < Infinity) {
    setTimer(network.brokers.local.timers, { at, rule: 'bridge-outage', isWanted: () => queue.has(shipment), fire });
  }
  return true;
}
