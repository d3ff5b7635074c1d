// The events of an action that are told one by one.

import type { Ruling } from '../model/access.ts';
import type { BrokerEvent } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { clientLiteral, listed, literal, type Phrase, say } from '../model/phrase.ts';
import { STRATEGIES } from '../model/policies.ts';
import { plural } from '../model/quantities.ts';
import { reasonLabel } from '../model/reason-codes.ts';
import { type Action, indexOf, type Point } from './action.ts';
import { kindOf } from './beats.ts';
import { describeEvent, MAY_DIFFER, subscriptionNotes } from './describe-event.ts';
import { payloadsOf, whyQueued } from './describe-message.ts';
import { clientsIn, MOST_NAMED, named, ofType } from './event-lists.ts';
import type { Shown } from './shown.ts';

/** How much an event is worth telling in its own words. 0 is for those that are routine, or told in another way. */
function weightOf(event: BrokerEvent, shown: Shown): number {
  switch (event.type) {
    case 'bridged':
      if (event.action === 'not-returned') return 0;
      return event.action === 'loop' ? 9.6 : event.cause === 'echo' ? 8.8 : 8.6;
    case 'restarted':
    case 'unanswered':
    case 'rejected':
    case 'refused':
    case 'ignored':
    case 'publish-lost':
      return 10;
    case 'repeat-ignored':
    case 'silenced':
    case 'stalled':
    case 'caught-up':
      return 9;
    case 'alias':
      return 7.8;
    case 'disconnected':
      return event.cause === 'takeover' || event.cause === 'keep-alive' || event.cause === 'protocol-error' ? 9 : 0;
    case 'published':
      return event.message.origin === 'will' || event.message.answerTo !== undefined ? 8.5 : 0;
    case 'withheld':
      return event.cause === 'lost' ? 9.4 : 8;
    case 'will':
      return event.action === 'armed' ? 4 : 8;
    case 'resent':
    case 'queued':
    case 'replay-skipped':
      return 7.5;
    case 'unsubscribed':
      return event.subscription ? 0 : 7.5;
    case 'subscribed':
      return event.warning || event.policy || event.access ? 6 : 0;
    case 'retained':
      return event.action === 'lost' ? 0 : event.action === 'left' ? 5.5 : 8.1;
    case 'unacknowledged':
      return 6;
    case 'session-ended':
      if (event.cause === 'restart') return 0;
      return event.cause === 'expired' ? 8 : event.subscriptions.length > 0 && shown.sessions ? 6 : 0;
    case 'session-kept':
      return shown.sessions ? 5 : 0;
    case 'member-chosen':
      return event.insteadOf ? 9 : event.members.length > 1 ? 6 : 0;
    case 'validated':
      return event.warning ? 5 : event.access ? 6 : 0;
    case 'copied':
      return event.access ? 5.4 : 0;
    default:
      return 0;
  }
}

const messagesFor = (client: string, events: readonly { client: string; message: Message }[]): Message[] => [
  ...new Set(events.flatMap((event) => (event.client === client ? event.message : []))),
];

const isCut = (events: readonly BrokerEvent[], client: string): boolean =>
  ofType(events, 'packet').some((event) => event.client === client && event.lost === 'cut');

const endsDelay = (event: BrokerEvent): boolean =>
  event.type === 'will' ? event.action === 'called-off' : event.type === 'published' && event.message.origin === 'will';

/** Whether the rest of its action makes an event untrue, or says the same. */
function isOvertaken(event: BrokerEvent, { events }: Action): boolean {
  if (!('client' in event)) return false;
  const own = (each: BrokerEvent): boolean => 'client' in each && each.client === event.client;
  const later = events.slice(events.indexOf(event) + 1).filter(own);
  switch (event.type) {
    case 'will':
      return event.action === 'delayed' && later.some(endsDelay);
    case 'unacknowledged':
      return later.some(({ type }) => type === 'session-ended');
    case 'ignored':
      return event.cause === 'lost' && isCut(events, event.client);
    default:
      return false;
  }
}

/** If the event is an answer, all the answers that its client gives in the same step. They are told together. */
function answersLike(event: BrokerEvent, events: readonly BrokerEvent[]): BrokerEvent<'published'>[] {
  if (event.type !== 'published' || event.message.answerTo === undefined) return [];
  return ofType(events, 'published').filter(
    ({ step, message }) => step === event.step && message.from === event.message.from && message.answerTo !== undefined,
  );
}

/** Why the nearest line fails can take several sentences, so that waits for Details. */
const whyDenied = ({ line, nearest, reason }: Ruling, { details }: Shown): Phrase =>
  details || line !== undefined || nearest === undefined
    ? reason
    : [`No line allows it. The nearest is line ${nearest}.`];

/** Beside the rest of its action, an event can be told in fewer words than the trace gives it. */
function briefly(event: BrokerEvent, { events, shown }: Action): Phrase {
  const who = clientLiteral(('client' in event && event.client) || '');
  const withheldAlike = ({ client, cause }: BrokerEvent<'withheld'>): Message[] =>
    messagesFor(
      client,
      ofType(events, 'withheld').filter((each) => each.cause === cause),
    );
  if (event.type === 'queued') {
    const queued = ofType(events, 'queued').filter(({ cause }) => cause === event.cause);
    const away = clientsIn(queued.filter(({ message }) => message === event.message));
    const messages = messagesFor(event.client, queued);
    const waits = say`${payloadsOf(messages)} ${plural(messages.length, 'waits', 'wait')}`;
    const isSameForAll = away.every((client) => messagesFor(client, queued).length === messages.length);
    if (away.length > 1 && isSameForAll && event.cause === 'offline')
      return say`${named(away)} are offline, so ${waits} in their queues.`;
    if (messages.length > 1) return say`${who} ${whyQueued(event)}, so ${waits} in its queue.`;
  }
  if (event.type === 'withheld' && event.cause === 'session-ended' && event.rule !== 'shared-member-lost') {
    return say`${who} never gets ${payloadsOf(withheldAlike(event))}, because its session has ended.`;
  }
  if (event.type === 'withheld' && event.cause === 'expired') {
    const expired = withheldAlike(event);
    if (expired.length > 1)
      return say`The broker removes ${payloadsOf(expired)} from the queue for ${who}, because they have expired.`;
  }
  if (event.type === 'withheld' && event.cause === 'queue-full') {
    const dropped = withheldAlike(event);
    if (dropped.length > 1) return say`The queue for ${who} is full, so the broker drops ${payloadsOf(dropped)}.`;
  }
  if (event.type === 'refused' && event.access?.allowed === false && !event.closes) {
    const { message, access } = event;
    if (message?.origin === 'client' && message.qos === 0)
      return say`${who} may not publish to ${literal(message.topic)}, so the broker silently drops ${payloadsOf([message])}. ${whyDenied(access, shown)}`;
  }
  if (event.type === 'withheld' && event.access?.allowed === false) {
    return describeEvent({ ...event, access: { ...event.access, reason: whyDenied(event.access, shown) } }, shown);
  }
  if (event.access?.allowed && !event.policy && !('warning' in event && event.warning)) return event.access.reason;
  if (event.type === 'subscribed') return [subscriptionNotes(event).join(' '), event.policy ? ` ${MAY_DIFFER}` : ''];
  if (event.type === 'will' && event.action === 'armed') {
    const owners = clientsIn(ofType(events, 'will').filter(({ action }) => action === 'armed'));
    if (owners.length > 1) return say`${named(owners)} each leave a will with the broker.`;
  }
  if (event.type === 'member-chosen' && !event.insteadOf && event.policy === 'sharedStrategy') {
    const { size } = new Set(ofType(events, 'member-chosen').map(({ group }) => group));
    const where = size > 1 ? `There are ${size} groups. In each group` : 'In the group';
    return [
      `${where}, only one member gets the message. This broker picks a member ${STRATEGIES.find(({ value }) => value === event.strategy)?.manner}.`,
    ];
  }
  if (event.type === 'withheld' && event.cause === 'lost' && isCut(events, event.client))
    return ['At QoS 0, a lost copy is never sent again.'];
  if (event.type === 'will' && event.action === 'cancelled')
    return ['That is a normal end, so the broker discards the will.'];
  if (event.type === 'published' && event.message.answerTo !== undefined) {
    const topics = new Set(answersLike(event, events).map(({ message }) => message.topic));
    const where =
      topics.size > MOST_NAMED ? `${topics.size} topics` : listed([...topics].map((topic) => [literal(topic)]));
    return say`${who} answers on ${where}.`;
  }
  if (event.type === 'published') return say`The broker publishes the will of ${who}.`;
  if (event.type === 'disconnected' && event.cause === 'keep-alive') {
    return say`${who} has been silent for too long, so the broker closes the connection.`;
  }
  if (event.type === 'disconnected' && event.cause === 'takeover') {
    const code = event.reasonCode && shown.sessions ? `, with ${reasonLabel(event.reasonCode)}` : '';
    return say`The broker still has a connection for ${who}, so it closes that older one${code}.`;
  }
  if (event.type === 'session-ended' && event.cause === 'closed') {
    const isReplaced = ofType(events, 'connected').some(
      ({ client, step }) => client === event.client && step === event.step,
    );
    return say`The ${isReplaced ? 'old ' : ''}session of ${who} ends, so the broker forgets its ${plural(event.subscriptions.length, 'subscription')}.`;
  }
  return describeEvent(event, shown);
}

/** One event of each kind, since the others make the same point. It is the last, which is the one that the picture shows. */
export function notableEvents(action: Action): Point[] {
  const worthTelling = action.events.filter(
    (event) => weightOf(event, action.shown) > 0 && !isOvertaken(event, action),
  );
  return [...new Map(worthTelling.map((event) => [kindOf(event), event])).values()].map((event) => ({
    phrase: briefly(event, action),
    rule: event.rule,
    weight: weightOf(event, action.shown),
    at: indexOf(action, answersLike(event, action.events)[0] ?? event),
  }));
}

export function lostPackets(action: Action): Point[] {
  return ofType(action.events, 'packet')
    .filter(({ lost }) => lost === 'cut')
    .map((event) => ({
      phrase: say`The connection to ${clientLiteral(event.client)} breaks, and the ${event.packet} is lost.`,
      rule: event.rule,
      weight: 9.5,
      at: indexOf(action, event),
    }));
}
