import type { Run } from '../model/events.ts';
import type { Delivery } from '../model/messages.ts';

/** A delivery that is only in the earlier run, only in the later, or in both but different. */
export interface DeliveryChange {
  before?: Delivery;
  after?: Delivery;
}

/** Message ids shift from run to run, so a message is known by where it began and what it says. */
function byMessageAndClient({ deliveries, messages }: Run): Map<string, Delivery[]> {
  return Map.groupBy(deliveries, ({ client, topic, payload, messageId }) =>
    JSON.stringify([messages[messageId]?.step, client, topic, payload]),
  );
}

const manner = ({ step, qos, retain, subscriptionIds }: Delivery): string =>
  `${step} ${qos} ${retain} ${subscriptionIds}`;

/** How two runs of the same steps differ in what they deliver, in order of step. */
export function deliveryChanges(earlier: Run, later: Run): DeliveryChange[] {
  const [was, is] = [byMessageAndClient(earlier), byMessageAndClient(later)];
  const changes = [...new Set([...was.keys(), ...is.keys()])].flatMap((key): DeliveryChange[] => {
    const gained = [...(is.get(key) ?? [])];
    const lost = (was.get(key) ?? []).filter((delivery) => {
      const twin = gained.findIndex((other) => manner(other) === manner(delivery));
      if (twin >= 0) gained.splice(twin, 1);
      return twin < 0;
    });
    // Where copies merge, the one that lives on is the one with the highest QoS.
    for (const list of [lost, gained]) list.sort((a, b) => b.qos - a.qos);
    return Array.from({ length: Math.max(lost.length, gained.length) }, (_, at) => ({
      before: lost[at],
      after: gained[at],
    }));
  });
  const stepOf = ({ before, after }: DeliveryChange): number => (after ?? before)?.step ?? 0;
  return changes.sort((a, b) => stepOf(a) - stepOf(b));
}
