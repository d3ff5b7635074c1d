import type { RefusalCause, WithheldCause } from '../model/causes.ts';
import { type BrokerEvent, originalOf, type Run } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { clientLiteral, say } from '../model/phrase.ts';
import type { Answer, Outcome } from './answer.ts';
import { CHECK_ON_BROKER, KEEP_SESSION, RESUME, sessionFix, stillWaiting, whyRefused } from './connection-fixes.ts';
import { describeEvent } from './describe-event.ts';
import { sideOf, whyNotBridged } from './why-not-bridged.ts';
import { whyUnmatched } from './why-unmatched.ts';

const RAISE_QOS = 'Use QoS 1 or 2 on both the publish and the subscription';

const WITHHELD_FIXES: Record<Exclude<WithheldCause, 'profile' | 'session-ended'>, string> = {
  'no-local': 'Subscribe without No Local.',
  denied: 'Change the broker’s access rules so that this client may read the topic.',
  unjudged: CHECK_ON_BROKER,
  'too-large': 'Connect with a larger Maximum Packet Size or none, or publish a smaller message.',
  'offline-qos-0': `${RAISE_QOS}.`,
  'queue-full': 'Raise the broker’s queue limit, or reconnect sooner. If only the latest value matters, retain it.',
  expired: 'Publish with a longer Message Expiry Interval or none, or reconnect sooner.',
  lost: `${RAISE_QOS}. ${KEEP_SESSION}`,
};

const REPLAY_FIXES = {
  shared: 'Subscribe with an ordinary filter to get the retained message.',
  never: 'Subscribe with Retain Handling 0 or 1.',
  'not-new': 'Subscribe with Retain Handling 0.',
};

const REFUSAL_FIXES: Partial<Record<RefusalCause, string>> = {
  'qos-too-high': 'Publish at a QoS that the broker supports.',
  'dollar-name': 'Publish to a topic name that does not start with $.',
  'too-large': 'Publish a smaller message, or raise the broker’s limit on the size of a packet.',
  'alias-invalid': 'Use a Topic Alias from 1 to the Topic Alias Maximum in the broker’s CONNACK, or use none.',
  'alias-unknown': 'On each new connection, send the topic name together with the alias before using the alias alone.',
  'response-topic': 'Use one valid topic name as the Response Topic, with no wildcards in it.',
};

const ACKNOWLEDGE = 'Have the client acknowledge each message without delay.';

type Fate = readonly [outcome: Outcome, fix?: string];

/** What an event about the message says of the hop from its publisher to the broker. */
function publisherFate(run: Run, event: BrokerEvent, index: number): Fate | undefined {
  if (event.type === 'ignored') return ['publisher-offline', 'Connect the publisher before it publishes.'];
  if (event.type === 'unacknowledged') return ['in-flight', `Have the publisher ${RESUME}`];
  if (event.type === 'publish-lost') {
    const fix =
      event.cause === 'lost' ? `Publish at QoS 1 or 2. ${KEEP_SESSION}` : sessionFix(run, event.client, index);
    return ['publish-lost', fix];
  }
  if (event.type !== 'refused') return;
  if (event.cause === 'invalid-name')
    return ['invalid-name', 'Publish to one valid topic name, with no wildcards in it.'];
  if (event.cause === 'unjudged') return ['unjudged', CHECK_ON_BROKER];
  const fix = event.objection?.fix ?? REFUSAL_FIXES[event.cause];
  return ['publish-refused', fix ?? 'Change the broker’s access rules so that the publisher may write to the topic.'];
}

function withheldFix(run: Run, event: BrokerEvent<'withheld'>, index: number): string | undefined {
  const { cause, client, isBehind, objection } = event;
  if (cause === 'profile') return objection?.fix;
  if (cause === 'session-ended') return sessionFix(run, client, index);
  if (!isBehind) return WITHHELD_FIXES[cause];
  return `${ACKNOWLEDGE} A longer ${cause === 'expired' ? 'Message Expiry Interval' : 'queue'} only delays the loss.`;
}

/** What an event about the message says of one subscriber. */
function subscriberFate(run: Run, event: BrokerEvent, index: number, client: string): Fate | undefined {
  if (event.type === 'member-chosen' && event.client !== client && event.members.includes(client)) {
    return ['other-member', 'To get every message, use an ordinary subscription or a share name of its own.'];
  }
  if (!('client' in event) || event.client !== client) return;
  if (event.type === 'delivered') return ['delivered'];
  if (event.type === 'withheld') return [event.cause, withheldFix(run, event, index)];
  if (event.type === 'queued' && event.cause === 'window-full')
    return ['queued', `${ACKNOWLEDGE} The broker then sends more.`];
  if (event.type === 'replay-skipped')
    return ['no-replay', event.cause === 'profile' ? event.objection?.fix : REPLAY_FIXES[event.cause]];
  if (event.type === 'queued') return ['queued', `Reconnect and ${RESUME}`];
  if (event.type === 'unacknowledged' && event.copy) return ['in-flight', `Reconnect and ${RESUME}`];
}

function answerFrom(event: BrokerEvent, index: number, [outcome, fix]: Fate): Answer {
  const { rule, policy } = event;
  const lead =
    event.type === 'replay-skipped' ? say`${clientLiteral(event.client)} subscribed after the publish. ` : [];
  return {
    outcome,
    reason: [...lead, ...describeEvent(event)],
    rule,
    policy,
    fix: fix ? [fix] : undefined,
    event: index,
  };
}

function isAbout(event: BrokerEvent, original: Message): boolean {
  if (event.type === 'replay-skipped') return event.messages.some(({ id }) => id === original.id);
  const message = 'message' in event ? event.message : undefined;
  return (message?.replayOf ?? message?.id) === original.id;
}

function onOneBroker(run: Run, client: string, message: Message): Answer {
  let matchedAt: number | undefined;
  let unrouted: Answer | undefined;
  // The last word on each copy, and under -1 the first reason for which no copy was made.
  const fates = new Map<number, Answer>();
  for (const [index, event] of run.events.entries()) {
    if (!isAbout(event, message)) continue;
    if (event.type === 'matched') matchedAt = index;
    const failure = publisherFate(run, event, index);
    // A refusal stays the reason even if its acknowledgement is then lost.
    if (failure && unrouted?.outcome !== 'publish-refused') unrouted = answerFrom(event, index, failure);
    const ownFate = subscriberFate(run, event, index, client);
    if (!ownFate) continue;
    const answer = answerFrom(event, index, ownFate);
    if (answer.outcome === 'delivered') return answer;
    if ('copy' in event && event.copy) fates.set(event.copy.id, answer);
    else if (!fates.has(-1)) fates.set(-1, answer);
  }

  const answers = [...fates.values()];
  const stillComing = answers.find(({ outcome }) => outcome === 'queued' || outcome === 'in-flight');
  const ofOwnCopy = answers.find((answer) => answer !== fates.get(-1));
  const fate = stillComing ? stillWaiting(run, client, stillComing) : (ofOwnCopy ?? fates.get(-1));
  if (matchedAt === undefined && unrouted) {
    const refusal = unrouted.outcome === 'publisher-offline' && whyRefused(run, message.from, unrouted.event ?? 0);
    return { ...unrouted, ...refusal };
  }
  return fate ?? whyUnmatched(run, client, message, matchedAt ?? 0);
}

/**
 * Whether a client had received a message by the end of a run, and if not, why not and what would fix it.
 * A retained replay, or a bridge's copy, counts as the message that was first published.
 * Throws a `RangeError` if the run has no such message.
 */
export function whyNot(run: Run, client: string, messageId: number): Answer {
  const given = run.messages[messageId];
  if (!given) throw new RangeError(`This run has no message ${messageId}.`);
  const message = originalOf(run, given);
  const side = sideOf(run, client);
  const answerFor = (each: Message): Answer => onOneBroker(run, client, each);
  return side ? whyNotBridged(run, side, message, answerFor) : answerFor(message);
}
