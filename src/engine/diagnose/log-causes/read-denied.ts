import { say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import { connect, listener, publish } from '../../model/steps.ts';
import { type Finding, finding } from '../finding.ts';
import type { History } from '../log/history.ts';
import { type Line, quote } from '../log/line.ts';
import type { Client, Route, Topic } from '../log/records.ts';
import { mark } from '../log/timeline.ts';
import { grant, type OtherFiles } from './other-files.ts';
import { byRules } from './publish-denied.ts';
import { extra, PAYLOAD, replayOf } from './replay.ts';
import { code, named, some, type Watcher } from './watcher.ts';

interface Withheld {
  topic: Topic;
  route: Route;
  count: number;
}

/** How many of a topic's messages were due and never sent, with nothing but access rules to explain it. */
export function withheldCount(history: History, topic: Topic, client: Client, route: Route): number {
  if (route.denied) return route.denied.count;
  // A log without logins does not show when a client left.
  if (!history.shows.sending || !history.shows.logins) return 0;
  if (!route.due || route.firstCopy || route.wasBehind || client.dropping || topic.name.startsWith('$CONTROL/'))
    return 0;
  const isCutShort = Math.max(route.owedAt, topic.releasedAt) >= history.settledAt && route.owed > 0;
  return Math.max(0, route.due.count - (isCutShort ? 1 : 0) - (topic.unreleased?.count ?? 0));
}

function story(id: string, filter: string, topic: string) {
  const sender = extra('sender', id);
  return replayOf(
    (isFixed) => ({
      access: isFixed ? [] : [{ client: id, deny: 'read', filter: topic }],
      steps: [...listener(id, filter), connect(sender), publish(sender, topic, PAYLOAD)],
    }),
    say`The subscription is accepted and its filter matches. The rules do not let ${named({ id })} read this topic, so nothing is sent.`,
    say`The rules allow the topic, and the message arrives.`,
  );
}

function describe(client: Client, all: Withheld[], others: OtherFiles): Finding | undefined {
  // A wide filter that gets only what its user may read is how access rules are meant to work.
  const silent = all.filter(({ route }) => !route.subscription?.sent);
  const cases = silent.length > 0 ? silent : all;
  const [{ topic, route }] = cases as [Withheld];
  const connection = client.last?.connection;
  const count = cases.reduce((sum, each) => sum + each.count, 0);
  const names = cases.map((each) => each.topic.name);
  const decision = others.judge(connection, 'receive', topic.name);
  const isShown = !!route.denied || decision?.allowed === false;
  // A mount point changes names between the publish and the copy, so the two cannot be paired.
  if (!isShown && ((decision?.allowed && count < 3) || others.settings('mount_point').length > 0)) return undefined;

  const { subscription } = route;
  const isTotal = silent.length > 0 && !!subscription;
  const filter = subscription ? say` The client was connected and subscribed with ${code(subscription.text)}.` : [];
  const guess = isShown || decision ? [] : say` Mosquitto does not log why. Access rules are the usual reason.`;
  const line = route.denied?.line ?? route.due?.first.line;
  if (line) mark(client, 'read-denied', line);
  return finding({
    cause: 'read-denied',
    severity: isTotal && (isShown || count >= 3) ? 'fault' : 'risk',
    certainty: isShown ? 'shown' : 'suggested',
    title: say`The broker keeps ${isTotal ? '' : 'some '}messages from ${named(client)}`,
    detail: say`The broker did not pass on ${counted(count, 'message')} published to ${some(names)}.${filter}${isTotal ? '' : ' It does get other messages, so this may be intended.'}${guess}${byRules(decision)}`,
    clients: [client.id],
    count,
    evidence: [
      ...quote(
        [subscription?.first, route.due?.first.line, route.denied?.line],
        'Denied',
        topic.name,
        subscription?.text,
      ),
      ...(decision?.evidence ?? []),
    ],
    fix:
      decision?.line && !decision.allowed
        ? {
            advice: say`If it should get these messages, remove or narrow line ${decision.line} of the ACL file, and restart the broker.`,
          }
        : {
            advice: say`If it should get these messages, add this to the ACL file and restart the broker.`,
            text: grant(connection, 'read', names),
          },
    ...story(client.id, subscription?.text ?? topic.name, topic.name),
  });
}

const refusedFilter = (
  { connection, filter, line }: { connection: Client['connection']; filter: string; line: Line },
  id: string,
): Finding =>
  finding({
    cause: 'read-denied',
    severity: 'fault',
    certainty: 'shown',
    title: say`The broker refuses a subscription of ${named({ id })}`,
    detail: say`Its access rules do not allow the filter ${code(filter)}.`,
    clients: [id],
    evidence: quote([connection?.subscribed, line], 'denied', filter),
    fix: { advice: say`Subscribe with a narrower filter, or allow this one in the plugin that checks access.` },
  });

export function readDenied(history: () => History): Watcher {
  const refusals = new Map<string, Parameters<typeof refusedFilter>[0]>();
  return {
    event(event, line) {
      const connection = event.kind === 'filter' && event.qos === 'denied' ? history().subscriber : undefined;
      if (connection && event.kind === 'filter' && !refusals.has(connection.client.id)) {
        refusals.set(connection.client.id, { connection: { ...connection }, filter: event.filter, line });
      }
    },
    findings(all, others) {
      const byClient = new Map<Client, Withheld[]>();
      for (const topic of all.traffic.topics.values()) {
        for (const [client, route] of topic.routes ?? []) {
          const count = withheldCount(all, topic, client, route);
          if (count === 0) continue;
          if (!byClient.has(client)) byClient.set(client, []);
          byClient.get(client)?.push({ topic, route, count });
        }
      }
      return [
        ...[...byClient].flatMap(([client, cases]) => describe(client, cases, others) ?? []),
        ...[...refusals].map(([id, refusal]) => refusedFilter(refusal, id)),
      ];
    },
  };
}
