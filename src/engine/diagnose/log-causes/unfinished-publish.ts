import { say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import { type Finding, finding } from '../finding.ts';
import { quote } from '../log/line.ts';
import type { Unfinished } from '../log/releases.ts';
import { named, some, type Watcher } from './watcher.ts';

function describe([id, cases]: [string, Unfinished[]]): Finding {
  const count = cases.reduce((sum, each) => sum + each.count, 0);
  const firsts = cases.map(({ first }) => first);
  const connections = new Set(cases.flatMap((each) => [...each.connections]));
  // A script that gives no client identifier has another one in each run.
  const clients = [...new Set([...connections].map(({ client }) => client.id))];
  const isShown = cases.some((each) => each.isShown);
  const who =
    clients.length > 1 ? say`${named({ id })} and ${counted(clients.length - 1, 'other client')}` : named({ id });
  const verb = `${isShown ? (clients.length > 1 ? 'do' : 'does') : 'may'} not finish`;
  return finding({
    cause: 'unfinished-publish',
    // One broken connection can cost every message that was in flight.
    severity: (isShown ? count : connections.size) >= 3 ? 'fault' : 'risk',
    certainty: isShown ? 'shown' : 'suggested',
    title: say`${who} ${verb} publishing at QoS 2`,
    detail: say`The broker answered ${counted(count, 'message')} on ${some(firsts.map(({ topic }) => topic))} with PUBREC, but no PUBREL followed. Mosquitto passes on a QoS 2 message only after that packet.${isShown ? '' : ' A program that exits too early does this. So does a broken connection.'}`,
    clients,
    count,
    evidence: quote([firsts[0]?.line], 'q2'),
    fix: {
      advice: say`Run the library’s network loop in the publisher, and wait until the publish is complete before you disconnect.`,
    },
  });
}

export const unfinishedPublish = (): Watcher => ({
  findings({ releases }) {
    const byClient = new Map<string, Unfinished[]>();
    for (const each of releases.unfinished.values()) {
      const { client } = each.first;
      if (!byClient.has(client)) byClient.set(client, []);
      byClient.get(client)?.push(each);
    }
    return [...byClient].map(describe);
  },
});
