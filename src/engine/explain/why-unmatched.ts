import type { BrokerEvent, Run } from '../model/events.ts';
import type { Message, Subscription } from '../model/messages.ts';
import { cleanFlag, type Version } from '../model/mqtt.ts';
import { clientLiteral, literal, type Phrase, say } from '../model/phrase.ts';
import { checkFilter } from '../topics/check.ts';
import { describeHint } from '../topics/describe-hint.ts';
import { describeMismatch } from '../topics/describe-miss.ts';
import { explainMatch } from '../topics/explain.ts';
import { matches } from '../topics/scan.ts';
import { splitShare } from '../topics/share.ts';
import type { Answer } from './answer.ts';
import { CHECK_ON_BROKER, sessionFix, USE_PERSISTENCE, whyRefused } from './connection-fixes.ts';
import { describeEvent } from './describe-event.ts';
import { ofType } from './event-lists.ts';
import { subscriptionsAt } from './trace.ts';

/** A client none of whose subscriptions matched a message when it was routed, at the event with index `at`. */
interface Case {
  run: Run;
  client: string;
  message: Message;
  at: number;
  inForce: Subscription[];
  /** The client's subscriptions, from any time, that match the name. */
  fitting: Subscription[];
}

const subscribeTo = (filter: string): Phrase => say`Subscribe to ${literal(filter)}.`;

function howItEnded(event: BrokerEvent<'session-ended' | 'unsubscribed'>): Phrase {
  const who = clientLiteral(event.client);
  if (event.type === 'unsubscribed') return say`${who} unsubscribed from ${literal(event.filter)} before the publish.`;
  const { cause, version } = event;
  const ending = {
    expired: say`The session of ${who} expired.`,
    restart: say`The broker restarted with no persistence, and lost the session of ${who}.`,
    'clean-start': say`${cleanFlag(version)} 1 discarded the stored session of ${who}.`,
    closed: say`With ${version === '5.0' ? 'a Session Expiry of 0' : 'Clean Session 1'}, the session of ${who} ended with its connection.`,
  }[cause];
  return say`${ending} So its subscription was gone before the publish.`;
}

function ended({ run, at, fitting }: Case): Answer | undefined {
  const index = fitting.reduce((latest, { until = Infinity }) => (until <= at ? Math.max(latest, until) : latest), -1);
  const event = run.events[index];
  if (event?.type !== 'session-ended' && event?.type !== 'unsubscribed') return;
  const fields = { reason: howItEnded(event), rule: event.rule, event: index };
  const { client, step } = event;
  const isTakeover = ofType(run.events, 'disconnected').some(
    (each) => each.step === step && each.client === client && each.cause === 'takeover',
  );
  if (isTakeover) {
    return {
      outcome: 'subscription-lost',
      reason: say`A second connection used the client identifier ${literal(client)}, so the broker closed the first. The second has a new session, without the subscription.`,
      rule: 'session-takeover',
      fix: ['Give each client its own client identifier. Subscribe again whenever Session Present is 0.'],
      event: index,
    };
  }
  return event.type === 'unsubscribed'
    ? { ...fields, outcome: 'unsubscribed', fix: ['Stay subscribed, or subscribe again before the publish.'] }
    : {
        ...fields,
        outcome: 'subscription-lost',
        fix: [`${sessionFix(run, event.client, index)} Subscribe again whenever Session Present is 0.`],
      };
}

function takenLiterally({ client, message, inForce }: Case): Answer | undefined {
  const meant = inForce.find(({ filter, share }) => !share && explainMatch(filter, message.topic).outcome === 'match');
  if (!meant) return;
  const { filter, since } = meant;
  return {
    outcome: 'share-taken-literally',
    reason: say`${clientLiteral(client)} subscribed with MQTT 3.1.1, where this broker treats ${literal(filter)} as an ordinary filter. Another broker may differ.`,
    rule: 'share-on-311',
    policy: 'shareOn311',
    fix: say`Connect with MQTT 5.0, or subscribe to ${literal(splitShare(filter).pattern)} without sharing.`,
    event: since,
  };
}

/** The miss that has a likely slip behind it, or else the one that got furthest. */
function closestMiss({ message, at, inForce }: Case): Answer | undefined {
  let furthest = 0;
  let closest: Answer | undefined;
  for (const { filter, share } of inForce) {
    const miss = explainMatch(filter, message.topic, share ? '5.0' : '3.1.1');
    if (miss.outcome !== 'miss' || (!miss.hint && miss.level <= furthest)) continue;
    const { hint } = miss;
    const reason = describeMismatch(filter, message.topic, miss);
    if (hint) {
      const { rule, filter } = hint;
      const fix = say`${describeHint(hint)} ${subscribeTo(filter)}`;
      return { outcome: 'near-miss', reason, rule, fix, filter, event: at };
    }
    furthest = miss.level;
    closest = { outcome: 'no-match', reason, rule: miss.rule, fix: subscribeTo(message.topic), event: at };
  }
  return closest;
}

/** The valid filter that a failed SUBSCRIBE stood for, if there is one. */
function meantFilter(text: string, version?: Version): string | undefined {
  const check = checkFilter(text, version);
  return check.valid ? text : check.suggestion;
}

function subscribeFailed({ run, client, message, at }: Case): Answer | undefined {
  for (let index = at; index >= 0; index--) {
    const event = run.events[index];
    if ((event?.type !== 'refused' && event?.type !== 'ignored') || event.client !== client) continue;
    const isRefused = event.type === 'refused';
    if (isRefused ? event.packet !== 'SUBSCRIBE' : event.action !== 'subscribe') continue;
    const filter = isRefused ? meantFilter(event.text ?? '', event.version) : meantFilter(event.filter ?? '');
    if (filter === undefined || explainMatch(filter, message.topic).outcome !== 'match') continue;
    const refusal = event.cause === 'offline' && whyRefused(run, client, index);
    if (refusal) return { ...refusal, outcome: 'subscribe-failed' };
    if (event.cause === 'unjudged') {
      return {
        outcome: 'unjudged',
        reason: describeEvent(event),
        rule: event.rule,
        fix: [CHECK_ON_BROKER],
        event: index,
      };
    }
    return {
      outcome: 'subscribe-failed',
      reason: say`Its subscription was never made. ${describeEvent(event)}`,
      rule: event.rule,
      policy: event.policy,
      fix: subscribeFix(event, filter),
      filter: event.cause === 'invalid-filter' ? filter : undefined,
      event: index,
    };
  }
}

function subscribeFix({ cause, objection }: BrokerEvent<'refused' | 'ignored'>, filter: string): Phrase {
  if (objection) return [objection.fix];
  if (cause === 'invalid-filter') return subscribeTo(filter);
  if (cause === 'denied') return ['Change the broker’s access rules so that this client may read the topic.'];
  if (cause === 'too-large') return ['Use a shorter filter, or raise the broker’s limit on the size of a packet.'];
  if (cause === 'shared-no-local') return ['Subscribe without No Local.'];
  if (cause === 'subscription-id-0') return ['Use a subscription identifier of 1 or more, or none.'];
  return ['Subscribe once the client is connected, and wait for the SUBACK.'];
}

function tooLate({ run, client, message, at, fitting }: Case): Answer | undefined {
  const late = fitting.find(({ since }) => since > at);
  if (!late) return;
  const start = say`${clientLiteral(client)} subscribed after the publish`;
  const fields = { outcome: 'too-late', event: late.since, fix: ['Subscribe before the publish.'] } as const;
  if (!message.retain) {
    const wouldReplay = !late.share && late.retainHandling < 2;
    const fix = wouldReplay
      ? ['Subscribe first, or publish with the retain flag so that later subscribers get the last value.']
      : fields.fix;
    // Where nothing at all is retained, the reader may not know the word yet.
    const why = run.messages.some(({ retain }) => retain) ? ', because it was not retained' : '';
    return {
      ...fields,
      reason: say`${start}. By then the broker no longer had the message${why}.`,
      rule: 'retained-replay',
      fix,
    };
  }
  if (message.payload === '') {
    return { ...fields, reason: say`${start}, and an empty payload is never retained.`, rule: 'retained-clear' };
  }
  const removal = run.events.find(
    (event, index): event is BrokerEvent<'retained'> =>
      index > at &&
      index < late.since &&
      event.type === 'retained' &&
      event.action !== 'left' &&
      event.side === message.side &&
      event.message.topic === message.topic,
  );
  if (removal?.action === 'lost') {
    const reason = say`${start}, and by then the broker had lost the retained message in a restart.`;
    return { ...fields, reason, rule: removal.rule, fix: [USE_PERSISTENCE] };
  }
  if (removal) {
    const fate = removal.action === 'expired' ? 'expired' : `been ${removal.action}`;
    return { ...fields, reason: say`${start}, and by then the retained message had ${fate}.`, rule: removal.rule };
  }
  const reason = say`${start}, and its session ended before the retained message could be sent.`;
  return { ...fields, reason, rule: 'retained-replay', fix: ['Connect and subscribe again.'] };
}

function notSubscribed({ run, client, message, at }: Case): Answer {
  const who = clientLiteral(client);
  const fix = subscribeTo(message.topic);
  if (run.events.some((event) => event.type === 'connected' && event.client === client)) {
    const reason = say`${who} had no subscription when the message was published.`;
    return { outcome: 'no-subscription', reason, rule: 'subscribe', fix, event: at };
  }
  const reason = say`${who} never connected.`;
  const refusal = whyRefused(run, client, Infinity);
  return { outcome: 'never-connected', reason, rule: 'connect-first', fix: say`Connect first. ${fix}`, ...refusal };
}

/** The likeliest reason why a client had no matching subscription when a message was routed. */
export function whyUnmatched(run: Run, client: string, message: Message, at: number): Answer {
  const isOwn = (subscription: Subscription): boolean => subscription.client === client;
  const inForce = subscriptionsAt(run, at).filter(isOwn);
  const fitting = run.subscriptions.filter(isOwn).filter(({ pattern }) => matches(pattern, message.topic));
  const facts: Case = { run, client, message, at, inForce, fitting };
  const miss = closestMiss(facts);
  // A retained message could have reached a later subscription, had that one matched.
  const later = run.subscriptions.filter(isOwn).filter(({ since }) => since > at);
  return (
    ended(facts) ??
    takenLiterally(facts) ??
    subscribeFailed(facts) ??
    (miss?.outcome === 'near-miss' ? miss : undefined) ??
    tooLate(facts) ??
    miss ??
    (message.retain ? closestMiss({ ...facts, inForce: later }) : undefined) ??
    notSubscribed(facts)
  );
}
