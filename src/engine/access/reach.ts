import { literal, type Phrase, say } from '../model/phrase.ts';
import type { AccessClient, Action, Decision, Judge, Verdict } from './decision.ts';
import { type FittedSample, type Sample, samples } from './samples.ts';
import { type Shape, startingWith } from './shape.ts';

export type Route = Verdict & {
  /** An example. Where the outcome is `unknown`, one that may work. */
  topic?: string;
  /** What the receiver subscribes to for the example. */
  filter?: string;
  /** For the example: the decision on publishing, then those on subscribing and receiving, or on publishing again. */
  decisions: Decision[];
  reason: Phrase;
};

/** What one client can do on the topics of another. */
export interface Reach {
  /** Receive a message that the other publishes. */
  reads: Route;
  /** Publish a message that the other receives. */
  writes: Route;
  /** Publish to a topic that the other may publish to. */
  imitates: Route;
}

export const fillEmptyLevels = (text: string): string =>
  text
    .split('/')
    .map((level) => level || 'x')
    .join('/');

/** One of the requests that must all be allowed for a message to pass. */
interface Gate {
  subject: keyof Sample;
  shapes: Shape[];
  decide(sample: Sample | FittedSample): Decision;
  /** Whether it has denied a sample that its rules cannot tell from this one. */
  hasDenied(sample: FittedSample): boolean;
}

/**
 * Samples differ by the rules of both clients, and a gate looks only at those of one. Each decision reads all its rules,
 * so deciding every sample anew would take time in proportion to the square of their number.
 */
function gateOf(judge: Judge, client: AccessClient, action: Action): Gate {
  const subject = action === 'subscribe' ? 'filter' : 'topic';
  const shapes = judge.shapes(client, action);
  const numbers = new Map(shapes.map((shape, index) => [shape, index]));
  // Beside its rules, a broker may refuse a topic for its depth.
  const kindOf = ({ fits, [subject]: text }: FittedSample): string =>
    `${text.startsWith('$')} ${text.split('/').length} ${fits[subject].flatMap((shape) => numbers.get(shape) ?? [])}`;
  const denied = new Set<string>();
  return {
    subject,
    shapes,
    decide(sample) {
      const decision = judge.decide({ ...client, action, topic: sample[subject] });
      if (decision.allowed === false && 'fits' in sample) denied.add(kindOf(sample));
      return decision;
    },
    hasDenied: (sample) => denied.has(kindOf(sample)),
  };
}

function findRoute(judge: Judge, publisher: AccessClient, second: AccessClient, action: Action): Route {
  const receives = action === 'receive';
  const undelivered = receives ? (judge.undelivered ?? []) : [];
  const [one, other] = [literal(publisher.clientId), literal(second.clientId)];
  const gates = [
    gateOf(judge, publisher, 'publish'),
    ...(receives ? [gateOf(judge, second, 'subscribe')] : []),
    gateOf(judge, second, action),
  ];
  const shapesOf = (part: keyof Sample): Shape[] =>
    gates.flatMap(({ subject, shapes }) => (subject === part ? shapes : []));
  const routeOf = (sample: Sample | FittedSample): Route | undefined => {
    const { topic, filter } = sample;
    if (undelivered.some((start) => topic.startsWith(start))) return undefined;
    const decisions: Decision[] = [];
    for (const gate of gates) {
      const decision = gate.decide(sample);
      if (decision.allowed === false) return undefined;
      decisions.push(decision);
    }
    const example = { topic, ...(receives && { filter }), decisions };
    const doubtful = decisions.find(({ allowed }) => allowed === null);
    if (doubtful) return { allowed: null, outcome: 'unknown', ...example, reason: doubtful.reason };
    const lead = receives
      ? say`${one} can publish to ${literal(topic)}, and ${other} can receive it.`
      : say`Both ${one} and ${other} can publish to ${literal(topic)}.`;
    const reason = [...lead, ...decisions.flatMap((decision) => [' ', ...decision.reason])];
    return { allowed: true, outcome: 'allowed', ...example, reason };
  };

  let possible: Route | undefined;
  for (const sample of samples({
    ...judge,
    topicShapes: [...shapesOf('topic'), ...undelivered.map(startingWith)],
    filterShapes: shapesOf('filter'),
  })) {
    if (!sample) {
      const reason = say`These rules combine in too many ways to try them all.`;
      return possible ?? { allowed: null, outcome: 'unknown', decisions: [], reason };
    }
    if (gates.some((gate) => gate.hasDenied(sample))) continue;
    const found = routeOf(sample);
    if (!found) continue;
    // The shortest topic often has empty levels, which read badly.
    const tidy = routeOf({ topic: fillEmptyLevels(sample.topic), filter: fillEmptyLevels(sample.filter) });
    const route = tidy?.allowed === found.allowed ? tidy : found;
    if (route.allowed) return route;
    possible ??= route;
  }
  const reason = receives
    ? say`${other} can receive nothing that ${one} may publish.`
    : say`There is no topic to which both ${one} and ${other} may publish.`;
  return possible ?? { allowed: false, outcome: 'denied', decisions: [], reason };
}

export const reachOf = (judge: Judge, client: AccessClient, other: AccessClient): Reach => ({
  reads: findRoute(judge, other, client, 'receive'),
  writes: findRoute(judge, client, other, 'receive'),
  imitates: findRoute(judge, other, client, 'publish'),
});
