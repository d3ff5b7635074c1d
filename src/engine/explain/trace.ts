import type { BrokerEvent, Run } from '../model/events.ts';
import type { Subscription } from '../model/messages.ts';
import { type Comparison, compareLevels } from '../topics/compare.ts';

export const PHASES = ['subscribe', 'publish', 'validate', 'retain', 'match', 'fan-out', 'deliver'] as const;
export type Phase = (typeof PHASES)[number];

/** Where an event stands in a message's journey. Packets, connections, sessions and the clock have no phase. */
export function phaseOf(event: BrokerEvent): Phase | undefined {
  switch (event.type) {
    case 'subscribed':
    case 'unsubscribed':
    case 'group':
    case 'replay-skipped':
      return 'subscribe';
    case 'published':
    case 'publish-lost':
      return 'publish';
    case 'alias':
    case 'validated':
      return 'validate';
    case 'refused':
      return event.message ? 'validate' : event.packet.endsWith('SUBSCRIBE') ? 'subscribe' : undefined;
    case 'retained':
      return event.action === 'expired' || event.action === 'lost' ? undefined : 'retain';
    case 'matched':
      return 'match';
    case 'member-chosen':
    case 'copied':
      return 'fan-out';
    case 'withheld':
      return event.copy ? 'deliver' : 'fan-out';
    case 'bridged':
    case 'queued':
    case 'delivered':
    case 'rejected':
    case 'unanswered':
      return 'deliver';
    case 'unacknowledged':
    case 'resent':
    case 'repeat-ignored':
      return event.copy ? 'deliver' : 'publish';
  }
}

export interface SubscriptionMatch {
  subscription: Subscription;
  comparison: Comparison;
}

/** The subscriptions in force at the event with this index, on that event's broker, oldest first. */
export const subscriptionsAt = (run: Run, index: number): Subscription[] =>
  run.subscriptions.filter(
    ({ since, until = Infinity, side }) => since <= index && index < until && side === run.events[index]?.side,
  );

/** Each subscription's match or miss at a `matched` event. Misses are worked out here so that a run need not hold them. */
export function verdictsAt(run: Run, index: number): SubscriptionMatch[] {
  const event = run.events[index];
  if (event?.type !== 'matched') return [];
  return subscriptionsAt(run, index).map((subscription) => ({
    subscription,
    comparison: compareLevels(subscription.pattern, event.message.topic),
  }));
}
