import { candidates, createIndex, filedUnder } from '../../broker/topic-index.ts';
import { say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import { connect, listener, publish } from '../../model/steps.ts';
import { describeHint, slipIn } from '../../topics/describe-hint.ts';
import { explainMatch } from '../../topics/explain.ts';
import type { Hint } from '../../topics/hints.ts';
import { folded } from '../../topics/likeness.ts';
import { matches } from '../../topics/scan.ts';
import { type Finding, finding } from '../finding.ts';
import type { History } from '../log/history.ts';
import { quote } from '../log/line.ts';
import type { Filter, Message, Subscription, Topic } from '../log/records.ts';
import { extra, PAYLOAD, replayOf } from './replay.ts';
import { code, named, type Watcher } from './watcher.ts';

/** Of the clients with one filter, so many are looked at for each topic. */
const MOST_CLIENTS = 20;

const loose = (text: string): string => folded(text).replace(/^\/|\/$/g, '');

/** Patterns that match the loose form of every name that this filter could nearly match. */
function loosePatterns(pattern: string, isIdle: boolean): string[] {
  const own = loose(pattern)
    .replace(/(?<![^/])\*+$/, '#')
    .replace(/[^/]*[*?][^/]*/g, '+');
  if (!isIdle || own.endsWith('#')) return [own];
  return [own, `${own}/+`, own.replace(/(?<![^/])\+(?![^/])/, '+/+')];
}

/** A level too many counts only if nobody wanted the name, since `a/b` and `a/b/c` are often both in use. */
export function slipBetween(filter: string, name: string, isUnwanted: boolean): Hint | undefined {
  const explanation = explainMatch(filter, name);
  if (explanation.outcome !== 'miss') return undefined;
  return slipIn(explanation) ?? (isUnwanted && explanation.hint?.kind === 'extra-level' ? explanation.hint : undefined);
}

interface Miss {
  topic: Topic;
  message: Message;
  hint: Hint;
  isIdle: boolean;
  count: number;
}

function describe({ client, text, first }: Subscription, { topic, message, hint, isIdle, count }: Miss): Finding {
  const sender = extra(message.client, client.id);
  const isSure = hint.kind !== 'extra-level' && isIdle;
  return finding({
    cause: 'near-miss',
    severity: isSure ? 'fault' : 'risk',
    certainty: 'suggested',
    title: say`The filter ${code(text)} of ${named(client)} just misses ${code(topic.name)}`,
    detail: say`${describeHint(hint)} So it missed ${counted(count, 'message')}.${isIdle ? ' The filter matches no name in the log.' : ''}`,
    clients: [...new Set([client.id, message.client])],
    count,
    evidence: quote([first, message.line], text, topic.name),
    fix: {
      advice: say`Correct the topic name in ${named({ id: message.client })}, or subscribe with this filter.`,
      text: hint.filter,
    },
    ...replayOf(
      (isFixed) => ({
        steps: [
          ...listener(client.id, isFixed ? hint.filter : text),
          connect(sender),
          publish(sender, topic.name, PAYLOAD),
        ],
      }),
      say`The filter does not match the name, so the broker sends nothing.`,
      say`With ${code(hint.filter)}, the message arrives.`,
    ),
  });
}

function findMisses({ subscriptions, traffic }: History): Map<Subscription, Miss> {
  const busy = subscriptions.matchingAny(traffic.topics.values());
  const index = createIndex<{ filter: Filter; pattern: string }>();
  for (const filter of subscriptions.filters.values()) {
    for (const pattern of loosePatterns(filter.pattern, !busy.has(filter)))
      filedUnder(index, pattern).add({ filter, pattern });
  }

  const misses = new Map<Subscription, Miss>();
  for (const topic of traffic.topics.values()) {
    const { first: message, name, filters } = topic;
    if (!message) continue;
    const isUnwanted = !topic.isWanted && filters.length === 0;
    const looseName = loose(name);
    const near = candidates(index, looseName).found.filter(
      ({ filter, pattern }) => !filters.includes(filter) && matches(pattern, looseName),
    );
    for (const filter of new Set(near.map((each) => each.filter))) {
      const isIdle = !busy.has(filter);
      if (!isIdle && !isUnwanted) continue;
      for (const subscription of filter.all.slice(0, MOST_CLIENTS)) {
        if (topic.routes?.has(subscription.client) || subscription.client.id === message.client) continue;
        const known = misses.get(subscription);
        const hint = slipBetween(subscription.text, name, isUnwanted && isIdle);
        if (!hint) break;
        if (known) known.count += topic.published;
        else misses.set(subscription, { topic, message, hint, isIdle, count: topic.published });
      }
    }
  }
  return misses;
}

export const nearMiss = (): Watcher => ({
  findings: (history) =>
    history.subscriptions.filters.size > 0 ? [...findMisses(history)].map((each) => describe(...each)) : [],
});
