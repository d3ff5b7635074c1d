import { type Phrase, say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import { connect, listener, publish } from '../../model/steps.ts';
import { type Finding, finding } from '../finding.ts';
import type { History } from '../log/history.ts';
import { quote, type Tally, tally } from '../log/line.ts';
import type { Client, Connection, EventOf } from '../log/records.ts';
import { mark } from '../log/timeline.ts';
import { grant, type OtherFiles } from './other-files.ts';
import { extra, PAYLOAD, replayOf } from './replay.ts';
import { code, named, some, times, type Watcher } from './watcher.ts';

interface Denial {
  connection: Connection;
  topic: string;
  /** The first few of the names that were refused. */
  topics: Set<string>;
}

function story(id: string, topic: string) {
  const receiver = extra('receiver', id);
  return replayOf(
    (isFixed) => ({
      access: isFixed ? [] : [{ client: id, deny: 'write', filter: topic }],
      steps: [...listener(receiver, topic), connect(id), publish(id, topic, PAYLOAD)],
    }),
    say`The rules do not let ${named({ id })} write to this topic. The broker drops the message, and the subscriber gets nothing.`,
    say`The rules allow the topic, and the message arrives.`,
  );
}

/** What the ACL file adds to a denial in the log. */
export function byRules(decision: ReturnType<OtherFiles['judge']>): Phrase {
  if (!decision) return [];
  if (!decision.allowed) return say` In the ACL file: ${decision.reason}`;
  return say` But line ${decision.line ?? 0} of this ACL file allows it. The broker may have been using an older version of the file, another file, or a plugin.`;
}

/** A bridge says here that it is connected. This is none of the data that it carries. */
const BRIDGE_STATE = /^\$SYS\/broker\/connection\/[^/]+\/state$/;

const ofBridgeState = (client: Client, { first, from, count }: Tally<Denial>): Finding =>
  finding({
    cause: 'publish-denied',
    severity: 'note',
    certainty: 'shown',
    title: say`The bridge ${named(client)} may not report that it is connected`,
    detail: say`The broker refuses its message to ${code(first.topic)}. This does not affect the messages that the bridge carries.`,
    clients: [client.id],
    count,
    evidence: quote([from], 'Denied', first.topic),
    fix: {
      advice: say`If you want to watch the bridge’s state, add this to the ACL file and restart the broker.`,
      text: 'pattern write $SYS/broker/connection/%c/state',
    },
  });

function describe(client: Client, { first, from, last, count }: Tally<Denial>, others: OtherFiles): Finding {
  const { connection, topic } = first;
  const topics = [...first.topics];
  const decision = others.judge(connection, 'publish', topic);
  const isReserved = /^\$(?:SYS|share)/.test(topic);
  const told = connection.login?.version === '5.0' ? '' : ' A client before MQTT 5.0 is not told.';
  const fix = isReserved
    ? { advice: say`Publish to a topic that does not start with ${code('$')}. The broker keeps this one for itself.` }
    : decision?.allowed
      ? {
          advice: say`Check ${code('acl_file')} in the configuration, and restart the broker so that it reads the file again.`,
        }
      : decision?.line
        ? {
            advice: say`If the topic is right, remove or narrow line ${decision.line} of the ACL file, and restart the broker.`,
          }
        : {
            advice: say`If the topic is wrong, correct it in the client. If it is right, add this to the ACL file and restart the broker.`,
            text: grant(connection, 'write', topics),
          };
  return finding({
    cause: 'publish-denied',
    severity: 'fault',
    certainty: 'shown',
    title: say`The broker refuses what ${named(client)} publishes`,
    detail: say`It dropped ${counted(count, 'message')} to ${some(topics)}.${decision ? byRules(decision) : told}`,
    clients: [client.id],
    count,
    evidence: [
      ...quote([connection.login && connection.opened, from, last], 'Denied', ...topics),
      ...(decision?.evidence ?? []),
    ],
    fix,
    ...story(client.id, topic),
  });
}

/** The default level logs no denial, but it does log usernames, and the ACL file may have no line for one. */
function withoutRules({ connections }: History, others: OtherFiles): Finding[] {
  const { rules } = others;
  if (!rules || rules.patterns.length > 0) return [];
  return [...connections.clients.values()].flatMap((client) => {
    const { login, opened } = client.last?.connection ?? {};
    if (!login || rules.users.has(login.username)) return [];
    const user =
      login.username === undefined ? say`clients without a username` : say`its user, ${code(login.username)}`;
    return finding({
      cause: 'publish-denied',
      severity: 'risk',
      certainty: 'suggested',
      title: say`The ACL file lets ${named(client)} do nothing`,
      detail: say`The file has no line for ${user}. If the broker uses this file, it accepts the client, drops all that it publishes, and sends it nothing.`,
      clients: [client.id],
      evidence: quote([opened], login.username),
      fix: {
        advice: say`Add lines for it to the ACL file, with your own topics, and restart the broker.`,
        text: grant(client.last?.connection, 'write', ['TOPIC']),
      },
    });
  });
}

function unsafeName({ connections }: History, { first, from, count }: Tally<EventOf<'unsafe-identity'>>): Finding {
  const { identity, isUsername } = first;
  const part = isUsername ? 'username' : 'client identifier';
  const users = [...connections.clients.values()].filter(({ last }) => last?.connection.login?.username === identity);
  return finding({
    cause: 'publish-denied',
    severity: 'fault',
    certainty: 'shown',
    title: say`The broker denies access because of the ${part} ${code(identity)}`,
    detail: say`With a ${code('pattern')} line or a plugin, Mosquitto does not trust a ${part} that contains ${code('+')} or ${code('#')}. Older releases also refuse ${code('/')}. It denied a message or a subscription ${times(count)}.`,
    clients: isUsername ? users.map(({ id }) => id) : [identity],
    count,
    evidence: quote([from], identity),
    fix: { advice: say`Give the client a ${part} without these characters.` },
  });
}

export function publishDenied(history: () => History): Watcher {
  const unsafe = new Map<string, Tally<EventOf<'unsafe-identity'>>>();
  const denials = new Map<Client, Tally<Denial>>();
  const bridgeStates = new Map<Client, Tally<Denial>>();
  return {
    event(event, line) {
      if (event.kind === 'unsafe-identity' && (unsafe.size < 100 || unsafe.has(event.identity)))
        tally(unsafe, event.identity, event, line);
      if (event.kind !== 'publish' || event.action !== 'denied' || !event.topic) return;
      const connection = history().connections.of(event.client, line);
      const { first } = tally(
        BRIDGE_STATE.test(event.topic) ? bridgeStates : denials,
        connection.client,
        { connection, topic: event.topic, topics: new Set<string>() },
        line,
      );
      if (first.topics.size < 1000) first.topics.add(event.topic);
      mark(connection.client, 'publish-denied', line);
    },
    findings: (all, others) => [
      ...[...unsafe.values()].map((each) => unsafeName(all, each)),
      ...[...denials].map(([client, each]) => describe(client, each, others)),
      ...[...bridgeStates].map((each) => ofBridgeState(...each)),
      ...(all.shows.packets ? [] : withoutRules(all, others)),
    ],
  };
}
