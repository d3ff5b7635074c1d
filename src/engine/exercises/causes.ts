import { describeEvent } from '../explain/describe-event.ts';
import { ofType } from '../explain/event-lists.ts';
import type { Shown } from '../explain/shown.ts';
import { whyNot } from '../explain/why-not.ts';
import { type BrokerEvent, originalOf, type Run } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { clientLiteral, literal, type Phrase, plainText, say } from '../model/phrase.ts';
import type { RuleId } from '../model/rules.ts';
import type { Absence, Delivered, Shortfall } from '../scenario/goals.ts';
import { describeMismatch } from '../topics/describe-miss.ts';
import { explainMatch } from '../topics/explain.ts';
import type { GradedQuestion } from './deliveries.ts';

/** What led to an outcome. */
export interface Cause {
  phrase: Phrase;
  rule: RuleId;
}

/** Why a message does not reach any of these clients, with the index of the event that shows it best. */
export function causeOfAbsence(run: Run, { message, clients, through }: Absence): Cause & { event?: number } {
  // Of a group, the member that the message came nearest to has the most to tell.
  const answers = clients.map((client) => whyNot(run, client, message.id));
  const nearness = (outcome: string): number =>
    ['never-connected', 'no-subscription', 'other-member'].includes(outcome) ? 0 : 1;
  const answer = answers.reduce((best, next) => (nearness(next.outcome) > nearness(best.outcome) ? next : best));
  // If the member that the broker picked did not get it either, then the picking is not the cause.
  const choice = run.events[answer.event ?? -1];
  if (answer.outcome === 'other-member' && choice?.type === 'member-chosen') {
    const { outcome, reason, rule, event } = whyNot(run, choice.client, message.id);
    if (outcome !== 'delivered')
      return { phrase: say`The broker picks ${clientLiteral(choice.client)} for it. ${reason}`, rule, event };
  }
  const miss = through === undefined ? undefined : explainMatch(through, message.topic);
  if (through === undefined || miss?.outcome !== 'miss')
    return { phrase: answer.reason, rule: answer.rule, event: answer.event };
  return { phrase: describeMismatch(through, message.topic, miss), rule: miss.rule };
}

/** The most telling event on a copy's way to the client, if its way was out of the ordinary. */
function turningPoint({ events }: Run, { copy, message }: Delivered): BrokerEvent | undefined {
  const journey = events.filter(
    (event) => 'message' in event && event.message === message && (('copy' in event && event.copy) || copy) === copy,
  );
  return (
    journey.findLast(({ type }) => type === 'resent' || type === 'repeat-ignored') ??
    journey.find((event) => event.type === 'queued' || (event.type === 'copied' && event.overlap > 1)) ??
    journey.find((event) => event.type === 'member-chosen' && event.group === copy.subscriptions[0]?.filter) ??
    journey.find(({ type }) => type === 'published' && (message.origin === 'replay' || message.origin === 'will'))
  );
}

/** How a bridge brought this message, or the retained message that it replays. Its `bridged` event comes just before. */
function crossingOf({ events, messages }: Run, message: Message): Cause | undefined {
  const brought = messages[message.replayOf ?? message.id];
  const event = events[events.findIndex((each) => each.type === 'published' && each.message === brought) - 1];
  return brought?.origin === 'bridge' && event?.type === 'bridged' ? event : undefined;
}

/** `aspect` is what the reader had wrong about the copy, if it is more than its coming at all. */
function causeOfArrival(run: Run, arrival: Delivered, aspect?: string, shown?: Shown): Cause {
  const { copy } = arrival;
  let event = turningPoint(run, arrival);
  if (aspect === 'retain' || aspect === 'subId') event = arrival;
  if (aspect === 'qos') event = run.events.find((other) => other.type === 'copied' && other.copy === copy);
  const who = clientLiteral(copy.client);
  const crossing = aspect !== 'retain' && crossingOf(run, arrival.message);
  if (crossing && (aspect !== 'qos' || copy.qos === arrival.message.qos)) return crossing;
  if (event?.type === 'queued') {
    return {
      phrase:
        event.cause === 'offline'
          ? say`${who} was offline, so the message waited in its queue until it came back.`
          : say`${who} had too many unacknowledged messages, so this one waited in its queue until there was room.`,
      rule: event.rule,
    };
  }
  if (event?.type === 'copied' && event.overlap > copy.subscriptions.length && aspect !== 'qos') {
    const phrase = say`${who} has ${event.overlap} matching subscriptions, and this broker sends a copy for each. Another broker may differ.`;
    return { phrase, rule: event.rule };
  }
  if (event) return { phrase: describeEvent(event, shown), rule: event.rule };
  const filter = literal(copy.subscriptions[0]?.filter ?? '');
  const { access } = ofType(run.events, 'copied').find((each) => each.copy === copy) ?? {};
  return {
    phrase: say`${who} is subscribed to ${filter}, which matches the topic.${access ? say` ${access.reason}` : ''}`,
    rule: access ? 'access-control' : 'fan-out',
  };
}

/** Why a predicted row came out as it did. */
export function causeOfOutcome(run: Run, row: GradedQuestion, shown?: Shown): Cause | undefined {
  const last = row.arrived.at(-1);
  const sent = run.messages.filter(
    (message) => message.topic === row.topic && message.payload === row.payload && originalOf(run, message) === message,
  );
  if (last) {
    // A right answer is explained by what was asked about each copy, if anything was.
    const aspect = row.mistake ?? Object.keys(row.actual[0] ?? {})[0];
    // Copies can come by different ways, such as one live and one replayed. Each way is told once.
    const causes = row.arrived.map((arrival) => causeOfArrival(run, arrival, aspect, shown));
    const distinct = new Map(causes.map(({ phrase }) => [plainText(phrase), phrase]));
    const phrase = [...distinct.values()].flatMap((each) => [' ', ...each]).slice(1);
    return { phrase, rule: causeOfArrival(run, last, aspect).rule };
  }
  const message = sent.at(-1);
  if (message) return causeOfAbsence(run, { message, clients: row.clients });
  const will = run.events.findLast(
    (event) => 'will' in event && event.will?.topic === row.topic && event.will.payload === row.payload,
  );
  return will && { phrase: say`The will is never published. ${describeEvent(will)}`, rule: will.rule };
}

/** A group got its one copy of a message, and a subscription outside that group got another. */
function causeOfExtraJob(found: readonly Delivered[]): Cause | undefined {
  const filterOf = ({ copy }: Delivered): string => copy.subscriptions[0]?.filter ?? '';
  const shared = found.find(({ copy }) => copy.subscriptions[0]?.share);
  const extra = shared && found.find((each) => each.message === shared.message && filterOf(each) !== filterOf(shared));
  if (!shared || !extra) return;
  return {
    phrase: say`The group ${literal(filterOf(shared))} gets one copy. ${clientLiteral(extra.client)} gets another through ${literal(filterOf(extra))}, which is not part of that group.`,
    rule: 'shared-group',
  };
}

/** A client with a will has gone silent, and the run ends before the broker notices. */
function causeOfSilence({ events }: Run, shown?: Shown): Cause | undefined {
  const hasWill = (client: string): boolean => ofType(events, 'will').some((event) => event.client === client);
  const unnoticed = ofType(events, 'silenced').findLast(
    ({ client, step }) =>
      hasWill(client) && !ofType(events, 'disconnected').some((event) => event.client === client && event.step > step),
  );
  return unnoticed && { phrase: describeEvent(unnoticed, shown), rule: unnoticed.rule };
}

export function causeOfShortfall(run: Run, shortfall: Shortfall, shown?: Shown): Cause | undefined {
  if (shortfall.why === 'not-sent') return causeOfSilence(run, shown);
  if (shortfall.why === 'access') return { phrase: shortfall.reason, rule: 'access-control' };
  if (shortfall.why === 'stored') return;
  if (shortfall.why === 'loop') return shortfall.event;
  if (shortfall.why === 'too-few' || shortfall.why === 'same-name') return;
  if (shortfall.why === 'missing') return causeOfAbsence(run, shortfall);
  const ofGroups = shortfall.why === 'too-many' && causeOfExtraJob(shortfall.found);
  if (ofGroups) return ofGroups;
  if (shortfall.why !== 'closed') {
    return causeOfArrival(run, shortfall.event, shortfall.why === 'otherwise' ? shortfall.aspect : undefined, shown);
  }
  const { step } = shortfall.event;
  const event = run.events.find((other) => other.type === 'refused' && other.step === step) ?? shortfall.event;
  return { phrase: describeEvent(event, shown), rule: event.rule };
}
