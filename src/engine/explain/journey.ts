import type { WithheldCause } from '../model/causes.ts';
import { type BrokerEvent, originalOf, type Run } from '../model/events.ts';
import type { Copy, Message, Subscription } from '../model/messages.ts';
import type { Tone, Verdict } from '../model/verdict.ts';
import { type Comparison, compareLevels } from '../topics/compare.ts';
import { verdictsAt } from './trace.ts';

/** What has become of the message at one subscription. */
export interface SubscriptionVerdict extends Verdict {
  comparison?: Comparison;
}

/** How far the message in hand has got. */
export interface Journey {
  message?: Message;
  refusal?: BrokerEvent<'refused'>;
  /** By subscription id. */
  verdicts: Map<number, SubscriptionVerdict>;
  /** The clients with a matching subscription, once filters have been matched. */
  matching?: Set<string>;
  copies: Set<Copy>;
}

const WITHHELD: Record<WithheldCause, string> = {
  'no-local': 'Own message',
  denied: 'Not allowed',
  'offline-qos-0': 'Not queued',
  'queue-full': 'Queue full',
  expired: 'Expired',
  unjudged: 'Not judged',
  'too-large': 'Too large',
  profile: 'Not sent',
  lost: 'Lost',
  'session-ended': 'Session ended',
};

/** Follows the latest message of the cursor's step, as far as the cursor. */
export function journeyAt(run: Run, cursor: number): Journey {
  const { events } = run;
  const journey: Journey = { verdicts: new Map(), copies: new Set() };
  const { verdicts } = journey;
  let matches: readonly Subscription[] = [];
  // A message that crosses a bridge is still the same message to the reader.
  const followed = (message?: Message) => (message?.origin === 'bridge' ? originalOf(run, message) : message);
  let first = cursor;
  for (; first >= 0 && events[first]?.step === events[cursor]?.step; first--) {
    const event = events[first] as BrokerEvent;
    if (event.type === 'refused') journey.refusal ??= event;
    if ('message' in event) journey.message ??= followed(event.message);
  }

  for (let index = first + 1; index <= cursor; index++) {
    const event = events[index] as BrokerEvent;
    if (!('message' in event) || !event.message || followed(event.message) !== journey.message) continue;
    const { topic } = event.message;
    const copy = 'copy' in event ? event.copy : undefined;
    const judge = (subscriptions: readonly Subscription[], tone: Tone, label: string): void => {
      for (const { id, pattern } of subscriptions)
        verdicts.set(id, { tone, label, comparison: compareLevels(pattern, topic) });
    };

    if (event.type === 'matched') {
      matches = event.matches;
      journey.matching = new Set([...((event.side && journey.matching) || []), ...matches.map(({ client }) => client)]);
      for (const { subscription, comparison } of verdictsAt(run, index)) {
        // The filter by which a client got a request is not meant to match its own answer.
        const isOwnAnswer = event.message.answerTo !== undefined && subscription.client === event.message.from;
        if (isOwnAnswer && comparison.outcome === 'miss') continue;
        const label = comparison.outcome === 'miss' ? 'No match' : 'Match';
        verdicts.set(subscription.id, { tone: comparison.outcome, label, comparison });
      }
    } else if (event.type === 'member-chosen') {
      judge(
        matches.filter(({ filter, share }) => share && filter === event.group),
        'miss',
        'Not chosen',
      );
    } else if (event.type === 'withheld') {
      judge(event.subscriptions, 'attention', WITHHELD[event.cause]);
    } else if (copy && event.type === 'queued') {
      judge(copy.subscriptions, 'attention', 'Queued');
    } else if (copy && !journey.copies.has(copy)) {
      judge(copy.subscriptions, 'match', 'Match');
      journey.copies.add(copy);
    }
  }
  return journey;
}
