import type { BrokerEvent } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { optionWords } from '../model/options.ts';
import { clientLiteral, listed, literal, type Phrase, say } from '../model/phrase.ts';
import { plural } from '../model/quantities.ts';
import { reasonLabel } from '../model/reason-codes.ts';
import { describeEvent } from './describe-event.ts';
import { payloadOf } from './describe-message.ts';
import { clientsIn, MOST_NAMED, named, ofType } from './event-lists.ts';
import type { Shown } from './shown.ts';

const MOST_ACTORS = 3;

function publishing({ payload, qos, retain }: Message, shown: Shown): Phrase {
  const how = `${shown.qos ? ` at QoS ${qos}` : ''}${retain ? ', with the retain flag' : ''}`;
  return say`publishes ${payloadOf({ payload })}${how}`;
}

function subscribing(subscribed: readonly BrokerEvent<'subscribed'>[], shown: Shown): Phrase {
  const [only, other] = subscribed;
  if (subscribed.length > MOST_NAMED) return [`subscribes to ${subscribed.length} filters`];
  const distinct = new Set(subscribed.map(({ subscription }) => subscription.filter));
  const filters = listed([...distinct].map((filter) => [literal(filter)]));
  if (other && distinct.size === 1)
    return say`subscribes ${subscribed.length === 2 ? 'twice' : `${subscribed.length} times`} to ${filters}`;
  if (!only || other) return say`subscribes to ${filters}`;
  const options = listed(optionWords('subscribe', only.subscription).map((words) => [words]));
  const qos = shown.qos ? ` at QoS ${only.subscription.qos}` : '';
  return say`subscribes ${only.replaced ? 'again ' : ''}to ${filters}${qos}${options.length > 0 ? say`, with ${options}` : ''}`;
}

/** What one client does, as the verbs of a sentence about it. */
function deedsOf(events: readonly BrokerEvent[], shown: Shown): Phrase[] {
  const subscribed = ofType(events, 'subscribed');
  const published = ofType(events, 'published').filter(
    ({ message }) => message.origin === 'client' && message.answerTo === undefined,
  );
  const dropAt = events.findIndex((event) => event.type === 'disconnected' && event.cause === 'drop');
  const returnAt = events.findIndex(({ type }, index) => type === 'connected' && dropAt >= 0 && index > dropAt);
  // A filter that is changed or taken back has to be told step by step, or the client seems to have them all.
  const isInTurn = ofType(events, 'unsubscribed').some(({ subscription }) => subscription);
  return events.flatMap((event, index): Phrase[] => {
    switch (event.type) {
      case 'connected': {
        if (shown.sessions && event.sessionPresent) return [['resumes its session']];
        if (shown.sessions && !event.clean) return [['connects with a new session']];
        return [[index === returnAt && !shown.sessions ? 'restarts' : 'connects']];
      }
      case 'subscribed':
        if (isInTurn) return [subscribing([event], shown)];
        return event === subscribed[0] ? [subscribing(subscribed, shown)] : [];
      case 'refused':
        return event.packet === 'SUBSCRIBE' && event.rule !== 'access-control'
          ? [[`tries to subscribe${subscribed.length > 0 ? ' once more' : ''}`]]
          : [];
      case 'unsubscribed':
        return event.subscription ? [say`unsubscribes from ${literal(event.filter)}`] : [];
      case 'published':
        if (event !== published[0]) return [];
        return [published.length === 1 ? publishing(event.message, shown) : [`publishes ${published.length} messages`]];
      case 'disconnected':
        if (event.cause === 'drop') return index < returnAt && !shown.sessions ? [] : [['loses its connection']];
        return event.cause === 'disconnect'
          ? [[`disconnects${event.reasonCode ? ` with ${reasonLabel(event.reasonCode)}` : ''}`]]
          : [];
      default:
        return [];
    }
  });
}

/** What was done in an action, before anything came of it. Empty where the results say it all. */
export function leadOf(events: readonly BrokerEvent[], shown: Shown): Phrase[] {
  const clock = ofType(events, 'clock');
  const [start] = clock;
  const waiting = start ? [describeEvent({ ...start, to: clock.at(-1)?.to ?? start.to })] : [];

  const connecting = clientsIn(ofType(events, 'connected'));
  if (connecting.length > 1) {
    const subscribers = clientsIn(ofType(events, 'subscribed'));
    const subscribe = say`${named(subscribers)} ${plural(subscribers.length, 'subscribes', 'subscribe')}.`;
    return [say`${named(connecting)} connect.`, ...(subscribers.length > 0 ? [subscribe] : [])];
  }

  const deeds = [...Map.groupBy(events, (event) => ('client' in event ? event.client : undefined))].flatMap(
    ([client = '', all]) => {
      const own = deedsOf(all, shown);
      return own.length > 0 ? [say`${clientLiteral(client)} ${listed(own)}.`] : [];
    },
  );
  const own = ofType(events, 'published').find(({ message }) => message.origin === 'broker');
  if (own) deeds.push(say`The broker itself ${publishing(own.message, shown)}.`);
  return [...waiting, ...ofType(events, 'link').map(({ phrase }) => phrase), ...deeds.slice(-MOST_ACTORS)];
}
