import type { Side } from '../model/bridging.ts';
import type { BrokerEvent, Run } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { literal, say } from '../model/phrase.ts';
import type { Answer } from './answer.ts';
import { ofType } from './event-lists.ts';

/** The broker of a client that has done anything, in a run with two brokers. */
export const sideOf = ({ events }: Run, client: string): Side | undefined =>
  events[0]?.side && events.find((event) => 'client' in event && event.client === client)?.side;

/** The publisher did retain the message, so the usual fix would be false. A crossing comes just before its arrival. */
function lostItsFlag({ events }: Run, arrival: Message, answer: Answer): Answer {
  const event = events.findIndex((each) => each.type === 'published' && each.message === arrival) - 1;
  const crossing = events[event] as BrokerEvent<'bridged'>;
  return {
    ...answer,
    reason: say`${crossing.phrase} ${answer.reason}`,
    rule: 'bridge-retained',
    fix: ['Remove that setting from the bridge, or subscribe before the publish.'],
    event,
  };
}

/** `answerFor` answers for one message, as if the client's broker were the only one. */
export function whyNotBridged(run: Run, side: Side, original: Message, answerFor: (message: Message) => Answer) {
  const arrivals = run.messages.filter(
    (message) => message.origin === 'bridge' && message.bridgedFrom === original.id && message.side === side,
  );
  const own = answerFor(original);
  const answers = arrivals.map(answerFor);
  const delivered = [own, ...answers].find(({ outcome }) => outcome === 'delivered');
  if (delivered || original.side === side) return delivered ?? own;

  const [answer, arrival] = [answers.at(-1), arrivals.at(-1)];
  if (answer && arrival) {
    if (answer.outcome === 'too-late' && original.retain && !arrival.retain) return lostItsFlag(run, arrival, answer);
    return { ...answer, reason: say`The message crossed the bridge as ${literal(arrival.topic)}. ${answer.reason}` };
  }
  const last = ofType(run.events, 'bridged').findLast(({ message }) => message === original);
  // A bridge hears of every message that its broker accepts.
  if (!last) return own;
  const { phrase: reason, rule, fix } = last;
  return { outcome: 'not-bridged', reason, rule, fix, event: run.events.indexOf(last) } satisfies Answer;
}
