import type { History } from './log/history.ts';
import type { Client } from './log/records.ts';

interface Question {
  topic: string;
  client: string;
}

/** A topic that nobody was sent, and a subscriber that was sent nothing. */
function unheardPair({ traffic, connections }: History): Question | undefined {
  const topics = [...traffic.topics.values()];
  const unwanted = topics.find(({ isWanted, published }) => published > 0 && !isWanted);
  if (!unwanted) return undefined;
  const reached = new Set<Client>();
  for (const { routes } of topics) for (const client of routes?.keys() ?? []) reached.add(client);
  const idle = [...connections.clients.values()].find((client) => client.subscriptions?.size && !reached.has(client));
  return idle && { topic: unwanted.name, client: idle.id };
}

/** A pair for which something went wrong, or failing that, one that is busy. */
export function firstQuestion(history: History, ids: readonly string[]): Question | undefined {
  const blamed = new Set(ids);
  let best: { topic: string; client: string; weight: number } | undefined;
  for (const topic of history.traffic.topics.values()) {
    const waiting = topic.refused ? history.subscriptions.matching(topic)[0]?.all[0]?.client : undefined;
    if (waiting) return { topic: topic.name, client: waiting.id };
    for (const [client, route] of topic.routes ?? []) {
      const isLeftOut = route.subscription?.isShared && route.taken === 0;
      const isShort = route.offline || route.unheard || isLeftOut || (route.due?.count ?? 0) > route.sent;
      const weight = (isShort ? 1 : 0) + (isShort && blamed.has(client.id) ? 1 : 0);
      if (!best || weight > best.weight) best = { topic: topic.name, client: client.id, weight };
    }
  }
  return (!best?.weight && unheardPair(history)) || (best && { topic: best.topic, client: best.client });
}
