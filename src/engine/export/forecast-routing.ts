import type { BrokerEvent } from '../model/events.ts';
import type { Copy, Delivery } from '../model/messages.ts';
import type { Version } from '../model/mqtt.ts';

/** Mosquitto tries the exact level, then `+`, then `#`, then the filters that end here. Shared filters come last. */
function placeInWalk({ subscriptions: [subscription] }: Copy): string {
  const levels = subscription?.pattern.split('/').map((level) => ['+', '#'].indexOf(level) + 1) ?? [];
  return `${subscription?.share ? 1 : 0}${levels.join('')}3`;
}

/** The engine's deliveries as Mosquitto makes them: it leaves some copies out. */
export function afterRouting(events: readonly BrokerEvent[], note: (move: number, reason: string) => void): Delivery[] {
  const versions = new Map<string, Version>();
  const made = new Map<number, { retain: boolean; isFor311: boolean }>();
  const kept = new Map<unknown, BrokerEvent<'delivered'>>();
  for (const event of events) {
    if (event.type === 'connected') versions.set(event.client, event.version);
    if (event.type === 'copied') {
      made.set(event.copy.id, { retain: event.copy.retain, isFor311: versions.get(event.client) === '3.1.1' });
    }
    if (event.type !== 'delivered') continue;
    const { client, copy, message } = event;
    if (message.topic.startsWith('$') && copy.subscriptions[0]?.share) {
      note(message.step, 'Mosquitto sends no message on a $ topic to a shared subscription.');
      continue;
    }
    const { retain = false, isFor311 } = made.get(copy.id) ?? {};
    if (retain !== copy.retain)
      note(event.step, 'Mosquitto still uses Retain As Published when a 3.1.1 client resumes the session.');
    const key = isFor311 && !retain ? `${message.id} ${client}` : event;
    const rival = kept.get(key);
    if (rival) note(message.step, 'Mosquitto 2.0 sends a 3.1.1 client one copy, for the most exact of its filters.');
    if (!rival || placeInWalk(copy) < placeInWalk(rival.copy)) {
      kept.set(key, { ...event, delivery: { ...event.delivery, retain } });
    }
  }
  return [...kept.values()].map(({ delivery }) => delivery);
}
