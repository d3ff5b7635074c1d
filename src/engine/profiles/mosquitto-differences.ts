// Where a recorded Mosquitto delivers other messages than the simulator does, and no policy or limit describes it.
import type { BrokerEvent } from '../model/events.ts';
import type { Subscription } from '../model/messages.ts';
import { atAny, type Difference } from './profile.ts';

/** Whether a will is published in a step in which an event about its client passes `test`. */
const willWith =
  (test: (event: BrokerEvent) => unknown, rule?: 'will-delay'): Difference['isMet'] =>
  (events) => {
    const stepOf = new Map<string | undefined, number>();
    const isSameStep = (event: BrokerEvent): boolean => 'client' in event && stepOf.get(event.client) === event.step;
    for (const event of events) {
      const isWill =
        event.type === 'published' && event.message.origin === 'will' && (rule ?? event.rule) === event.rule;
      if (!isWill && !test(event)) continue;
      if (isSameStep(event)) return true;
      if ('client' in event) stepOf.set(event.client, event.step);
    }
    return false;
  };

const restartsWith =
  (test: (event: BrokerEvent) => unknown): Difference['isMet'] =>
  (events) => {
    const last = events.findLastIndex((event) => event.type === 'restarted' && event.persistence);
    return events.some((event, index) => index < last && test(event));
  };

export const OF_BOTH: readonly Difference[] = [
  {
    fact: 'When a takeover resumes the session, it does not publish the will of the older connection.',
    isMet: willWith((event) => event.type === 'connected' && event.sessionPresent),
  },
  {
    fact: 'At a takeover with a clean start, it does not publish a will that has a delay.',
    isMet: atAny('published', ({ choice }) => choice === 'will-despite-return'),
  },
  {
    fact: 'With a Session Expiry of 0, it still waits for the whole will delay.',
    isMet: willWith((event) => event.type === 'session-ended' && event.cause === 'closed', 'will-delay'),
  },
  {
    fact: 'It passes on a QoS 2 message only after the publisher’s PUBREL.',
    isMet: atAny('unacknowledged', ({ copy, message }) => !copy && message.qos === 2),
  },
  {
    fact: 'It drops a message that a group member never acknowledged. No other member gets it.',
    isMet: atAny('member-chosen', ({ insteadOf }) => insteadOf),
  },
  {
    fact: 'It sends no message on a $ topic to a shared subscription.',
    isMet: atAny('member-chosen', ({ message }) => message.topic.startsWith('$')),
  },
  {
    fact: 'It disconnects a client that puts a control character in a topic name.',
    isMet: atAny('validated', ({ warning }) => warning?.rule === 'control-characters'),
  },
  {
    fact: 'It disconnects an MQTT 3.1.1 client that publishes above its Maximum QoS.',
    isMet: atAny('validated', ({ message }, { maxQos }) => message.origin === 'client' && message.qos > maxQos),
  },
  {
    fact: 'It sends and accepts a packet that is one byte above a Maximum Packet Size.',
    isMet: (events) =>
      events.some(
        (event) =>
          'excess' in event && event.cause === 'too-large' && event.excess?.found === (event.excess?.most ?? 0) + 1,
      ),
  },
  {
    fact: 'A QoS 1 message that is too large for a client still counts as unacknowledged, so deliveries can stop.',
    isMet: atAny('withheld', ({ cause, copy }) => cause === 'too-large' && copy?.qos),
  },
  {
    fact: 'A QoS 2 message that a client refuses still counts as unacknowledged, so deliveries can stop.',
    isMet: atAny('rejected', ({ copy }) => copy.qos === 2),
  },
  {
    fact: 'A restart ends its shared subscriptions, even with persistence.',
    isMet: restartsWith((event) => event.type === 'group'),
  },
  {
    fact: 'A restart ends a session that began with Clean Start 1, even with persistence.',
    isMet: restartsWith((event) => event.type === 'connected' && event.clean && event.sessionExpiry > 0),
  },
];

const changesOptions: Difference['isMet'] = (events) => {
  const latest = new Map<string, Subscription>();
  return events.some((event) => {
    if (event.type !== 'subscribed') return false;
    const { subscription: now, replaced } = event;
    const key = JSON.stringify([now.client, now.filter]);
    const old = replaced ? latest.get(key) : undefined;
    latest.set(key, now);
    return old && (old.noLocal !== now.noLocal || old.retainAsPublished !== now.retainAsPublished);
  });
};

export const OF_2_0: readonly Difference[] = [
  {
    fact: 'It sends retained messages to a shared subscription. Release 2.0.13 corrects this.',
    isMet: atAny('replay-skipped', ({ cause, subscription }) => cause === 'shared' && subscription.retainHandling < 2),
  },
  {
    fact: 'Its one copy for an MQTT 3.1.1 client has the QoS of the most exact filter, and not the highest QoS.',
    isMet: atAny('copied', ({ copy }) => copy.subscriptions.some(({ qos }) => qos < copy.qos)),
  },
  {
    fact: 'Subscribing again does not change No Local or Retain As Published.',
    isMet: changesOptions,
  },
  {
    fact: 'It accepts a shared subscription with No Local, with a wildcard as its name, or with no filter.',
    isMet: atAny('refused', ({ rule }) => rule === 'shared-no-local' || rule === 'shared-filter-syntax'),
  },
  {
    fact: 'It passes on a Response Topic that is empty or has a wildcard.',
    isMet: atAny('refused', ({ cause }) => cause === 'response-topic'),
  },
  {
    fact: 'After a restart with an ACL file, it queues nothing for an offline client that has no username.',
    isMet: restartsWith((event) => event.access),
  },
  {
    fact: 'It takes a Message Expiry Interval of 0 as no expiry.',
    isMet: atAny('published', ({ message }) => message.expiry === 0),
  },
];

export const OF_2_1: readonly Difference[] = [
  {
    fact: 'The queue of a connected client can pass the limit, by as much as its Receive Maximum.',
    isMet: atAny('withheld', ({ cause, isBehind }) => cause === 'queue-full' && isBehind),
  },
];
