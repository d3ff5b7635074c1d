import type { BrokerEvent } from '../model/events.ts';
import type { MessageProperties } from '../model/scenario.ts';
import { boundsOf } from '../scenario/count.ts';
import { matches } from '../topics/scan.ts';
import type { Sign, Task } from './scene.ts';

/** An event's fields and those of what it is about, side by side. */
function factsOf(event: BrokerEvent): Record<string, unknown> {
  const { message, will, subscription, copy } = event as Partial<
    Record<'message' | 'will' | 'subscription' | 'copy', object>
  >;
  const facts = { ...message, ...will, ...subscription, ...copy, ...event };
  // A 3.1.1 client gets a message without its properties.
  const { responseTopic, correlationData } = event.type === 'delivered' ? event.delivery : (facts as MessageProperties);
  return {
    ...facts,
    responseTopic,
    correlationData,
    isAnswer: 'answerTo' in facts,
    isEmpty: 'payload' in facts && facts.payload === '',
  };
}

function fits(event: BrokerEvent, { count, countsClients, ever, topic, ...wanted }: Sign): boolean {
  if (event.type !== wanted.type) return false;
  const facts = factsOf(event);
  if (topic !== undefined && !(typeof facts.topic === 'string' && matches(topic, facts.topic))) return false;
  return Object.entries(wanted).every(([key, value]) => facts[key] === value);
}

/** Whether every sign shows. The latest action's events begin at the index `first`. */
export function showsAll(signs: Task['signs'], events: readonly BrokerEvent[], first: number): boolean {
  return signs.every((sign) => {
    if ('anyOf' in sign) return sign.anyOf.some((way) => showsAll(way, events, first));
    const { min, max } = boundsOf(sign.count ?? { min: 1 });
    const fitting = events.slice(sign.ever ? 0 : first).filter((event) => fits(event, sign));
    const { size } = new Set(sign.countsClients ? fitting.map((event) => factsOf(event).client) : fitting);
    return size >= min && size <= max;
  });
}
