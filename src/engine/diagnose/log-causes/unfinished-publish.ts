import { say } from '../../model/phrase.ts';
import { counted } from '../../model/quantities.ts';
import { type Finding, finding } from '../finding.ts';
import { quote } from '../log/line.ts';
import type { Missed } from '../log/records.ts';
import { named, some, type Watcher } from './watcher.ts';

function describe([id, cases]: [string, Missed[]]): Finding {
  const count = cases.reduce((sum, each) => sum + each.count, 0);
  const firsts = cases.map(({ first }) => first);
  return finding({
    cause: 'unfinished-publish',
    // One broken connection can cost a message or two.
    severity: count >= 3 ? 'fault' : 'risk',
    certainty: 'shown',
    title: say`${named({ id })} does not finish publishing at QoS 2`,
    detail: say`The broker answered ${counted(count, 'message')} on ${some(firsts.map(({ topic }) => topic))} with PUBREC, but the client sent no PUBREL. Mosquitto passes on a QoS 2 message only after that packet.`,
    clients: [id],
    count,
    evidence: quote([firsts[0]?.line], 'q2'),
    fix: {
      advice: say`Run the library’s network loop in the publisher, and wait until the publish is complete before you disconnect.`,
    },
  });
}

export const unfinishedPublish = (): Watcher => ({
  findings({ traffic }) {
    const byClient = new Map<string, Missed[]>();
    for (const { unreleased } of traffic.topics.values()) {
      if (!unreleased) continue;
      const { client } = unreleased.first;
      if (!byClient.has(client)) byClient.set(client, []);
      byClient.get(client)?.push(unreleased);
    }
    return [...byClient].map(describe);
  },
});
