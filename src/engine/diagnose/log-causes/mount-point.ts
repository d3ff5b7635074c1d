import { say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import { matches } from '../../topics/scan.ts';
import { type Evidence, type Finding, finding } from '../finding.ts';
import type { History } from '../log/history.ts';
import { quote } from '../log/line.ts';
import { code, named, type Watcher } from './watcher.ts';

/** Each of so many filters is tried on each of so many names. */
const MOST_TRIED = 300;

function missesAcross(
  setting: Evidence,
  port: number | undefined,
  { connections, subscriptions, traffic }: History,
): Finding[] {
  const mount = setting.text.slice('mount_point '.length);
  const bare = (text: string): string => (text.startsWith(mount) ? text.slice(mount.length) : text);
  const topics = [...traffic.topics.values()];
  const busy = subscriptions.matchingAny(topics);
  const unwanted = topics.filter(({ isWanted, first }) => first && !isWanted).slice(0, MOST_TRIED);
  const idle = [...subscriptions.filters.values()].filter((filter) => !busy.has(filter)).slice(0, MOST_TRIED);
  return idle.flatMap(({ pattern, all: [subscription] }) => {
    const topic = unwanted.find(({ name }) => matches(bare(pattern), bare(name)));
    if (!subscription || !topic?.first) return [];
    const [subscriber, publisher] = [subscription.client.id, topic.first.client];
    const mounted = pattern.startsWith(mount) ? subscriber : publisher;
    // A client on another listener has written the mount point itself, to reach the clients behind it.
    const used = connections.clients.get(mounted)?.last?.connection.port;
    if (port && used && used !== port) return [];
    return finding({
      cause: 'near-miss',
      // A mount point is also how two groups of clients are kept apart on purpose.
      severity: 'risk',
      certainty: 'suggested',
      title: say`A mount point keeps ${code(bare(topic.name))} from ${named({ id: subscriber })}`,
      detail: say`The broker puts ${code(mount)} before every topic of a client on that listener, and ${named({ id: mounted })} seems to be one. So ${code(pattern)} does not match ${code(topic.name)}, and missed ${counted(topic.published, 'message')}.`,
      clients: [...new Set([subscriber, publisher])],
      count: topic.published,
      evidence: [...quote([subscription.first, topic.first.line], mount), setting],
      fix: {
        advice: say`Connect both clients to the same listener. Or put ${code(mount)} before the topic in the client that uses the other listener.`,
      },
    });
  });
}

/** A filter that would match a name if both clients, or neither, were on a listener with a `mount_point`. */
export const mountPoint = (): Watcher => ({
  findings: (history, others) =>
    others.settings('mount_point').flatMap((setting) => missesAcross(setting, others.listenerPort(setting), history)),
});
