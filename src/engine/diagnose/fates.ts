// Why messages did not reach a client, in groups.
import { type Phrase, say } from '../model/phrase.ts';
import { describeHint } from '../topics/describe-hint.ts';
import type { Arrival, Fate } from './diagnosis.ts';
import type { History } from './log/history.ts';
import { type Line, quote } from './log/line.ts';
import type { Client, Route, Topic } from './log/records.ts';
import { settle } from './log/traffic.ts';
import { slipBetween } from './log-causes/near-miss.ts';
import type { OtherFiles } from './log-causes/other-files.ts';
import { byRules } from './log-causes/publish-denied.ts';
import { withheldCount } from './log-causes/read-denied.ts';
import { code, named, some } from './log-causes/watcher.ts';

type Part = Arrival['parts'][number];

export const part = (fate: Fate, count: number, reason: Phrase, ...lines: (Line | undefined)[]): Part[] =>
  count > 0 ? [{ fate, count, reason, evidence: quote(lines) }] : [];

const LACKS = {
  session: 'Its session was not kept, so nothing was queued for it.',
  qos: 'The message or the subscription had QoS 0, which Mosquitto does not queue by default.',
  either: 'Its session was not kept, or the delivery had QoS 0, so nothing was queued.',
};

/** Messages that were due or queued, and for which the log has no copy. */
function unsent(history: History, others: OtherFiles, topic: Topic, client: Client, route: Route): Part[] {
  const { due, queued, denied, subscription } = route;
  const count = (due?.count ?? 0) + (queued?.count ?? 0) - route.sent;
  const decision = others.judge(client.last?.connection, 'receive', topic.name);
  const isDenied = !!denied || decision?.allowed === false;
  const withheld = Math.min(count, isDenied && !denied ? count : withheldCount(history, topic, client, route));
  const why = isDenied
    ? say`Access rules kept the message from it.`
    : say`It was connected and subscribed, but nothing was sent. Access rules are the usual reason.`;
  const unreleased = Math.min(count - withheld, topic.unreleased?.count ?? 0);
  const rest = count - withheld - unreleased;
  const isHeld = route.wasBehind || client.dropping;
  return [
    ...part(
      'withheld',
      withheld,
      say`${why}${byRules(decision)}`,
      subscription?.first,
      due?.first.line,
      denied?.line,
    ).map((each) => ({
      ...each,
      evidence: [...each.evidence, ...(decision?.evidence ?? [])],
    })),
    ...part(
      'held-back',
      unreleased,
      say`The publisher used QoS 2, and the log shows no PUBREL from it. Mosquitto passes a message on only after that packet.`,
      topic.unreleased?.first.line,
    ),
    ...(isHeld
      ? part(
          'held-back',
          rest,
          client.dropping
            ? say`Its queue was full, or it had not acknowledged earlier messages.`
            : say`It had not acknowledged earlier messages, so the broker waited.`,
          client.dropping ?? client.last?.connection.awaited?.line,
        )
      : part(
          'unknown',
          rest,
          say`It was subscribed, but the log shows no copy and no reason. The log may end too early or leave out lines, or the message may have expired.`,
          subscription?.first,
        )),
  ];
}

export function routeParts(history: History, others: OtherFiles, topic: Topic, client: Client, route: Route): Part[] {
  settle(route, client);
  const { away, offline, unheard, optional, tooLarge, subscription } = route;
  const left = (optional?.count ?? 0) - route.taken;
  return [
    ...part(
      'withheld',
      tooLarge?.count ?? 0,
      say`The packet was larger than the Maximum Packet Size that it set.`,
      tooLarge?.line,
    ),
    ...unsent(history, others, topic, client, route),
    ...part(
      'queued',
      away?.count ?? 0,
      say`It was offline, and did not come back in this log. The message waits for it if its session has lasted and its queue has room.`,
      client.last?.line,
      away?.first.line,
    ),
    ...part(
      'offline',
      offline?.count ?? 0,
      say`It was offline. ${LACKS[route.lacked ?? 'either']}`,
      offline?.first.line,
    ),
    ...part(
      'not-resubscribed',
      unheard?.count ?? 0,
      say`It was connected with a new session, and had not subscribed again.`,
      subscription?.first,
      unheard?.first.line,
    ),
    ...(subscription?.isShared || optional?.first.client !== client.id
      ? part(
          'other-member',
          left,
          say`Its subscription is shared. The broker chose another member of the group, or chose this one while it was offline.`,
          subscription?.isShared ? subscription.first : undefined,
          optional?.first.line,
        )
      : part(
          'unknown',
          left,
          say`It published the message itself. With the No Local option, which the log does not show, the broker does not send it back.`,
          optional?.first.line,
        )),
  ];
}

/** Messages that none of the client's known subscriptions matched when they were published. */
export function unmatched(history: History, topic: Topic, client: Client, count: number): Part[] {
  const first = topic.first?.line;
  if (client.blindUntil > (first?.position ?? 0)) {
    return part(
      'unknown',
      count,
      say`The log does not show what it was subscribed to then, because its session began earlier. No copy was sent to it.`,
      first,
    );
  }
  if (!client.subscriptions && client.last?.connection.subscribed) {
    return part('unknown', count, say`It subscribed, but the lines with its filters are missing.`, first);
  }
  if (history.traffic.crowded.has(client)) {
    return part('not-subscribed', count, say`It was not both connected and subscribed at the time.`, first);
  }
  const own = history.subscriptions.matching(topic).flatMap(({ all }) => all.filter((each) => each.client === client));
  const [match] = own.sort((one, other) => one.first.position - other.first.position);
  if (match) {
    const isLate = match.first.position > (topic.last?.line.position ?? 0);
    const when = isLate
      ? say`It subscribed with ${code(match.text)} only later.`
      : say`Its subscription to ${code(match.text)} had not begun, or had ended.`;
    return part('not-subscribed', count, when, first, match.first);
  }
  for (const { text, first: line } of client.subscriptions?.values() ?? []) {
    const hint = slipBetween(text, topic.name, true);
    if (hint)
      return part(
        'not-subscribed',
        count,
        say`None of its filters matches. ${code(text)} comes close. ${describeHint(hint)}`,
        line,
        first,
      );
  }
  if (!client.subscriptions) return part('not-subscribed', count, say`It never subscribed to anything.`, first);
  const held = [...client.subscriptions.values()];
  const filters = held.length > 0 ? say` It subscribed to ${some(held.map(({ text }) => text))}.` : '';
  return part('not-subscribed', count, say`None of its filters matches this name.${filters}`, held[0]?.first, first);
}

export function refusal(history: History, others: OtherFiles, { refused, name }: Topic): Part[] {
  if (!refused) return [];
  const { client: id, line } = refused.first;
  if (refused.action === 'too-large')
    return part(
      'refused',
      refused.count,
      say`The broker dropped what ${named({ id })} published, because it was too large.`,
      line,
    );
  if (refused.action === 'over-quota')
    return part(
      'refused',
      refused.count,
      say`The broker dropped what ${named({ id })} published, because too many of its earlier messages were not yet acknowledged.`,
      line,
    );
  const decision = others.judge(history.connections.clients.get(id)?.last?.connection, 'publish', name);
  return part(
    'refused',
    refused.count,
    say`The broker refused what ${named({ id })} published.${byRules(decision)}`,
    line,
  ).map((each) => ({
    ...each,
    evidence: [...each.evidence, ...(decision?.evidence ?? [])],
  }));
}
