import { say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import type { ConnectStep } from '../../model/scenario.ts';
import { connect, disconnect, publish, resume, subscribe } from '../../model/steps.ts';
import { type Finding, finding, type Severity } from '../finding.ts';
import type { History } from '../log/history.ts';
import { quote } from '../log/line.ts';
import type { Client, Connection, Ending, Message, Subscription } from '../log/records.ts';
import { mark } from '../log/timeline.ts';
import { extra, PAYLOAD, replayOf } from './replay.ts';
import { code, named, type Watcher } from './watcher.ts';

/** The worse a reason, the more the client did to get its messages. */
const REASONS = {
  'session-gone': ['fault', 'It asked to keep its session, but the broker no longer had one.'],
  'clean-session': [
    'risk',
    'It connects with a clean session, so the broker keeps nothing for it, even at QoS 1 or 2.',
  ],
  'qos-0': [
    'risk',
    'It asks to keep its session, but the message or the subscription had QoS 0. By default, Mosquitto queues only QoS 1 and 2.',
  ],
  'nothing-asked': [
    'note',
    'It uses a clean session and QoS 0, so this is normal. It matters only if it needs every message.',
  ],
} as const satisfies Record<string, readonly [Severity, string]>;
const ORDER = Object.keys(REASONS);

interface Loss {
  reason: keyof typeof REASONS;
  subscription: Subscription;
  qos: Subscription['qos'];
  left: Ending;
  message: Message;
  back: Connection;
  count: number;
}

function story(id: string, { reason, subscription, qos, message, back }: Loss) {
  const sender = extra(message.client, id);
  // The fix differs by version, and a reader tries it on this scenario. Only 5.0 can lose a session with no restart.
  const version = back.login?.version === '5.0' || reason === 'session-gone' ? '5.0' : '3.1.1';
  const keeping = version === '5.0' ? resume(id, 3600) : connect(id, { clean: false });
  const asLogged: ConnectStep = reason === 'qos-0' ? keeping : connect(id, { clean: reason !== 'session-gone' });
  return replayOf(
    (isFixed) => {
      const arrive = [isFixed ? keeping : asLogged, subscribe(id, subscription.text, { qos: isFixed ? 1 : qos })];
      const send = publish(sender, message.topic, PAYLOAD, { qos: isFixed ? 1 : message.qos });
      return { version, steps: [...arrive, disconnect(id), connect(sender), send, ...arrive] };
    },
    say`The message comes while ${named({ id })} is away, and the broker does not keep it.`,
    say`With a kept session and QoS 1 at both ends, the message waits for ${named({ id })}.`,
  );
}

function describe(client: Client, loss: Loss, isCrowded: boolean): Finding {
  const { reason, subscription, left, message, back, count } = loss;
  const [severity, why] = REASONS[reason];
  const is5 = back.login?.version === '5.0';
  const session = is5
    ? say`Connect with Clean Start off and a Session Expiry Interval that is longer than any absence. Without that interval, the session ends with the connection.`
    : reason === 'session-gone'
      ? say`Set ${code('persistence true')} on the broker, and check its ${code('persistent_client_expiration')}.`
      : say`Connect with Clean Session off, and always with the same client identifier.`;
  const qos = say`Subscribe and publish at QoS 1.`;
  return finding({
    cause: 'lost-while-offline',
    severity,
    certainty: 'shown',
    title: say`${named(client)} missed ${isCrowded ? 'at least ' : ''}${counted(count, 'message')} while it was offline`,
    detail: say`${count === 1 ? 'It' : 'The first'} was published to ${code(message.topic)}, which its filter ${code(subscription.text)} matches. ${why}`,
    clients: [client.id],
    count,
    evidence: quote(
      [
        subscription.first,
        left.line,
        message.line,
        back.opened,
        reason === 'session-gone' ? back.connack?.line : undefined,
      ],
      message.topic,
      subscription.text,
      reason === 'qos-0' ? 'q0' : 'c1',
      '(0, 0)',
    ),
    fix: { advice: reason === 'qos-0' ? qos : reason === 'nothing-asked' ? say`${session} ${qos}` : session },
    ...story(client.id, loss),
  });
}

export function lostWhileOffline(): Watcher {
  const losses = new Map<Client, Loss>();
  return {
    missed(subscription, { left, atQos0 }, missed) {
      const { client, isHeld, qos } = subscription;
      const back = client.connection;
      if (!back?.login) return;
      const isLow = missed === atQos0;
      const wasClean = back.login.clean || left.connection.login?.clean;
      const reason = isHeld
        ? 'qos-0'
        : wasClean
          ? isLow
            ? 'nothing-asked'
            : 'clean-session'
          : isLow
            ? 'qos-0'
            : 'session-gone';
      const known = losses.get(client);
      const count = missed.count + (known?.count ?? 0);
      mark(client, 'lost-while-offline', missed.first.line);
      if (known && ORDER.indexOf(known.reason) <= ORDER.indexOf(reason)) known.count = count;
      else losses.set(client, { reason, subscription, qos, left, message: missed.first, back, count });
    },
    findings({ traffic }: History, others) {
      const keepsQos0 = others.settings('queue_qos0_messages').some(({ text }) => text.endsWith('true'));
      return [...losses]
        .filter(([client, { reason, message }]) => {
          // With that setting the message was queued after all, and the log shows it being sent.
          const route = traffic.topics.get(message.topic)?.routes?.get(client);
          return reason !== 'qos-0' || !(keepsQos0 || route?.unexplained);
        })
        .map(([client, loss]) => describe(client, loss, traffic.crowded.has(client)));
    },
  };
}
