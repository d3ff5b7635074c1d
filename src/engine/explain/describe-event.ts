import type { FixedChoice } from '../model/causes.ts';
import type { BrokerEvent } from '../model/events.ts';
import { cleanFlag, NEVER_EXPIRES } from '../model/mqtt.ts';
import { optionWords } from '../model/options.ts';
import { clientLiteral, type Literal, literal, type Phrase, say } from '../model/phrase.ts';
import { counted, duration, plural } from '../model/quantities.ts';
import { reasonLabel } from '../model/reason-codes.ts';
import {
  allowedBy,
  atQos,
  copied,
  delivered,
  matched,
  memberChosen,
  payloadOf,
  published,
  retained,
  whyQueued,
  withheld,
} from './describe-message.ts';
import { describeRefusal } from './describe-refusal.ts';
import { EVERYTHING, type Shown } from './shown.ts';

export const MAY_DIFFER = 'Another broker may differ.';

function packet(event: BrokerEvent<'packet'>, who: Literal): Phrase {
  const { packet, packetId, qos, dup, retain, reasonCode, sessionPresent, lost, version } = event;
  const details = [
    packetId && `id ${packetId}`,
    qos !== undefined && `QoS ${qos}`,
    dup && 'DUP',
    retain && 'RETAIN',
    event.alias !== undefined && `Topic Alias ${event.alias}`,
    sessionPresent !== undefined && `Session Present ${+sessionPresent}`,
    (reasonCode || packet === 'SUBACK') && reasonLabel(reasonCode ?? 0, packet, version),
  ].filter(Boolean);
  const what = details.length > 0 ? `${packet} (${details.join(', ')})` : packet;
  const sent =
    event.direction === 'to-broker'
      ? say`${who} sends ${what} to the broker.`
      : say`The broker sends ${what} to ${who}.`;
  if (lost) return say`${sent} It is lost: the connection ${lost === 'cut' ? 'is cut' : 'has gone silent'}.`;
  return event.rule === 'qos-per-hop'
    ? say`${sent} The broker has accepted the message. That does not show that any subscriber got it.`
    : sent;
}

function connected(event: BrokerEvent<'connected'>, who: Literal, shown: Shown): Phrase {
  if (!shown.sessions) return say`${who} connects.`;
  const { version, clean, sessionPresent, sessionExpiry } = event;
  const expiry = sessionExpiry === NEVER_EXPIRES ? 'never' : duration(sessionExpiry);
  const lifetime = version === '5.0' && (sessionExpiry > 0 || !clean) ? ` (Session Expiry: ${expiry})` : '';
  const outcome = sessionPresent
    ? 'resumes its session'
    : `starts a new session${clean ? '' : ', because none was stored'}`;
  return say`${who} connects with ${cleanFlag(version)} ${+clean}${lifetime} and ${outcome}.`;
}

function disconnected({ cause, reasonCode }: BrokerEvent<'disconnected'>, who: Literal): Phrase {
  const code = reasonCode ? ` with ${reasonLabel(reasonCode)}` : '';
  return {
    disconnect: say`${who} disconnects${code}.`,
    drop: say`${who} loses its connection, without sending DISCONNECT.`,
    cut: say`The connection to ${who} breaks.`,
    takeover: say`The client identifier ${who} is already connected. The broker closes the older connection${code}.`,
    'keep-alive': say`Nothing has come from ${who} for 1.5 times its Keep Alive. The broker closes the connection${code}.`,
    'protocol-error': say`The broker closes the connection to ${who}${code || ', and gives no reason'}.`,
    restart: say`The restart ends the connection to ${who}.`,
  }[cause];
}

function sessionEnded(
  { cause, version, subscriptions }: BrokerEvent<'session-ended'>,
  who: Literal,
  shown: Shown,
): Phrase {
  if (!shown.sessions)
    return say`The broker forgets ${who}${subscriptions.length > 0 ? ` and its ${plural(subscriptions.length, 'subscription')}` : ''}.`;
  const loss =
    subscriptions.length > 0
      ? `. Its ${plural(subscriptions.length, 'subscription is', 'subscriptions are')} gone`
      : '';
  if (cause === 'restart') return say`The session of ${who} is lost in the restart${loss}.`;
  if (cause === 'expired') return say`The session of ${who} expires${loss}.`;
  if (cause === 'clean-start') return say`${cleanFlag(version)} 1 discards the stored session of ${who}${loss}.`;
  return say`With ${version === '5.0' ? 'a Session Expiry of 0' : 'Clean Session 1'}, the session of ${who} ends now${loss}.`;
}

/** What is unusual about a subscription, in whole sentences. */
export function subscriptionNotes(event: BrokerEvent<'subscribed'>): string[] {
  const { qos, share } = event.subscription;
  return [
    qos < event.requestedQos && `It asked for QoS ${event.requestedQos}, but this broker grants no more than ${qos}.`,
    event.replaced && 'This replaces its subscription with the same filter.',
    event.rule === 'share-on-311' &&
      `MQTT 3.1.1 has no shared subscriptions, ${share ? 'but this broker supports them anyway' : 'so this broker treats this as an ordinary filter'}.`,
    event.warning?.reason,
  ].flatMap((note) => note || []);
}

function subscribed(event: BrokerEvent<'subscribed'>, who: Literal, shown: Shown): Phrase {
  const { filter, qos } = event.subscription;
  const options = optionWords('subscribe', event.subscription);
  const tail = [`${options.length > 0 ? ` (${options.join(', ')})` : ''}.`, ...subscriptionNotes(event)].join(' ');
  return say`${who} subscribes to ${literal(filter)}${atQos(qos, shown)}${tail}${allowedBy(event)}`;
}

function sentence(event: BrokerEvent, shown: Shown): Phrase {
  const who = clientLiteral(('client' in event && event.client) || '');
  const towardsBroker = 'direction' in event && event.direction === 'to-broker';
  const [sender, receiver] = towardsBroker ? [who, 'The broker'] : ['The broker', who];
  switch (event.type) {
    case 'packet':
      return packet(event, who);
    case 'connected':
      return connected(event, who, shown);
    case 'disconnected':
      return disconnected(event, who);
    case 'silenced':
      return event.keepAlive > 0
        ? say`The connection to ${who} goes silent. This broker notices only after ${duration(event.keepAlive * 1.5)}, 1.5 times the Keep Alive.`
        : say`The connection to ${who} goes silent. With Keep Alive 0, this broker has no timer, so it does not notice.`;
    case 'stalled':
      return say`${who} stops acknowledging messages. It stays connected.`;
    case 'caught-up':
      return event.held > 0
        ? say`${who} acknowledges the ${event.held === 1 ? 'message' : counted(event.held, 'message')} that it holds.`
        : say`${who} has nothing to acknowledge. It acknowledges new messages at once.`;
    case 'restarted':
      return event.persistence
        ? ['The broker restarts, so every connection ends. It has saved its retained messages and lasting sessions.']
        : [
            'The broker restarts, so every connection ends. It has no persistence, so it loses every session and retained message.',
          ];
    case 'alias':
      return event.action === 'set'
        ? say`On this connection, Topic Alias ${event.alias} now stands for ${literal(event.message.topic)}.`
        : say`The broker reads Topic Alias ${event.alias} as ${literal(event.message.topic)}.`;
    case 'rejected':
      return say`${who} refuses ${payloadOf(event.message)} with ${reasonLabel(event.reasonCode)}. The broker does not send it again${event.rule === 'shared-refused' ? ', and no other member gets it' : ''}.`;
    case 'unanswered':
      if (event.cause === 'loop') {
        return say`${who} gets a message that its own answer caused. Real clients would now answer in a loop with no end. The simulator stops here.`;
      }
      return say`${who} cannot answer, because ${event.message.responseTopic === undefined ? 'the message has no Response Topic' : 'MQTT 3.1.1 does not give it the Response Topic'}.`;
    case 'ignored':
      if (event.cause === 'lost') return say`The broker never gets the ${event.action.toUpperCase()} from ${who}.`;
      return say`${who} is not connected, so ${/^(drop|silence|disconnect|stall|catch-up)/.test(event.action) ? 'nothing changes' : `it cannot ${event.action}`}.`;
    case 'refused':
      return describeRefusal(event, who);
    case 'session-kept':
      return say`The broker keeps the session of ${who} ${event.sessionExpiry === NEVER_EXPIRES ? 'with no time limit' : `for ${duration(event.sessionExpiry)}`}.`;
    case 'session-ended':
      return sessionEnded(event, who, shown);
    case 'will':
      return {
        armed: say`The broker holds a will for ${who}: ${payloadOf(event.will)} to ${literal(event.will.topic)}.`,
        cancelled: say`${who} disconnected normally, so the broker discards its will.`,
        delayed: say`The will of ${who} waits ${duration(event.will.delay ?? 0)}, or until the session ends if that is sooner.`,
        'called-off': say`${who} is back within the delay, so its earlier will is not published.`,
      }[event.action];
    case 'clock': {
      const seconds = (event.to - event.from) / 1000;
      return [`${duration(seconds)} ${plural(seconds, 'passes', 'pass')}.`];
    }
    case 'subscribed':
      return subscribed(event, who, shown);
    case 'unsubscribed':
      return event.subscription
        ? say`${who} unsubscribes from ${literal(event.filter)}.`
        : say`${who} unsubscribes from ${literal(event.filter)}. It has no subscription with exactly that filter, so nothing is removed.`;
    case 'group': {
      const { length } = event.members;
      const result = length > 0 ? `which now has ${counted(length, 'member')}` : 'which ends with its last member';
      return say`${who} ${event.action === 'joined' ? 'joins' : 'leaves'} the group ${literal(event.group)}, ${result}.`;
    }
    case 'replay-skipped': {
      const matching = `The filter matches ${counted(event.messages.length, 'retained message')}`;
      if (event.cause === 'profile') return [`${matching}. ${event.objection?.reason}`];
      const why = {
        shared: 'a shared subscription never gets retained messages when it is made',
        never: 'with Retain Handling 2, the broker sends none',
        'not-new': 'with Retain Handling 1, only a new subscription gets retained messages',
      }[event.cause];
      return [`${matching}, but ${why}.`];
    }
    case 'published':
      return published(event, who, shown);
    case 'validated': {
      const dollar = event.policy ? ', and this broker lets clients publish to it' : '';
      return say`${literal(event.message.topic)} is a valid topic name${dollar}.${event.warning ? ` ${event.warning.reason}` : ''}${allowedBy(event)}`;
    }
    case 'retained':
      return retained(event);
    case 'matched':
      return [matched(event)];
    case 'bridged':
    case 'link':
      return event.phrase;
    case 'member-chosen':
      return memberChosen(event, who);
    case 'copied':
      return say`${copied(event, who, shown)}${allowedBy(event)}`;
    case 'queued':
      return say`${who} ${whyQueued(event)}, so ${payloadOf(event.message)} waits in its queue${shown.details ? `, in position ${event.position}, at QoS ${event.copy.qos}` : ''}.`;
    case 'withheld':
      return withheld(event, who);
    case 'delivered':
      return delivered(event, who, shown);
    case 'unacknowledged':
      if (event.cause)
        return say`${who} does not acknowledge ${payloadOf(event.message)}, so the message stays in flight.`;
      return say`${sender} gets no ${event.awaiting}${towardsBroker ? '' : say` from ${who}`}, and will try again if ${shown.sessions ? 'the session resumes' : 'the connection comes back'}.`;
    case 'resent':
      return event.packet === 'PUBREL'
        ? say`${sender} sends PUBREL again, but not the message, because it knows that the message arrived.`
        : say`${sender} does not know whether ${payloadOf(event.message)} arrived, so it sends it again${shown.details ? ' with DUP set' : ''}.`;
    case 'repeat-ignored':
      return say`${receiver} recognises the packet identifier, so it does not use the message a second time.`;
    case 'publish-lost':
      return say`The broker never gets ${payloadOf(event.message)} from ${who}: ${event.cause === 'lost' ? 'QoS 0 is never sent again' : 'the session ended before it could be resent'}.`;
  }
}

/** Completes "Another broker may differ: it can …". */
const OTHER_WAYS: Record<FixedChoice, string> = {
  'denied-publish': 'close the connection instead',
  'denied-subscribe': 'grant the subscription and then send nothing',
  'will-topic-code': 'refuse with another code, or with none',
  'disconnect-code-checked': 'accept the packet without checking the code',
  'will-despite-return': 'discard the will, because the client came back within the delay',
  'passed-to-member': 'drop the message instead',
  'too-large-for-member': 'give the message to a member that takes larger packets',
  'will-at-restart': 'publish the will while other clients are still connected, or lose it in a crash',
};

/** An event in words. Where it was the broker's choice, the last sentence says that another broker may differ. */
export function describeEvent(event: BrokerEvent, shown: Shown = EVERYTHING): Phrase {
  if (event.choice)
    return say`${sentence(event, shown)} Another broker may differ: it can ${OTHER_WAYS[event.choice]}.`;
  // Without the other way, this would read as if another broker might accept a wrong password.
  if (event.policy === 'wrongLogin')
    return say`${sentence(event, shown)} Another broker may differ: it can give another code.`;
  return event.policy ? say`${sentence(event, shown)} ${MAY_DIFFER}` : sentence(event, shown);
}
