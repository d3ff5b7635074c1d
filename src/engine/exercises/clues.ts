import { type Line, lineOf } from '../explain/narration.ts';
import type { BrokerEvent, Run } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { clientLiteral, say } from '../model/phrase.ts';
import type { Absence, Delivered, Shortfall } from '../scenario/goals.ts';
import { causeOfAbsence } from './causes.ts';

/** The event at which a goal can be seen to fail, and what to say there about its message, client and filter. */
export interface Clue {
  /** An index into `Run.events`. */
  event: number;
  lines: Line[];
}

/** More would not fit in the room that the stage keeps for its sentences. */
const MOST_LINES = 2;

const isAbout = (event: BrokerEvent, message: Message): boolean => 'message' in event && event.message === message;

const clueOfEvents = ({ events }: Run, told: BrokerEvent[]): Clue => ({
  event: events.indexOf(told.at(-1) as BrokerEvent),
  lines: told.slice(-MOST_LINES).map((event) => lineOf(event)),
});

/** A delivery, after whatever sent it on its way in the same step. */
function clueOfArrival(run: Run, arrival: Delivered): Clue {
  const { step, message, client } = arrival;
  const leadsUp = (event: BrokerEvent): boolean =>
    event.type === 'published' || ((event.type === 'resent' || event.type === 'delivered') && event.client === client);
  const soFar = run.events.slice(0, run.events.indexOf(arrival) + 1);
  return clueOfEvents(
    run,
    soFar.filter((event) => event.step === step && isAbout(event, message) && leadsUp(event)),
  );
}

/** Where a message is stopped, or else where it is routed without the client. */
function clueOfAbsence(run: Run, absence: Absence): Clue {
  const own = run.events.filter((event) => isAbout(event, absence.message));
  const cause = causeOfAbsence(run, absence);
  const shownBy = run.events[cause.event ?? -1];
  const stopsIt = shownBy && (own.includes(shownBy) || shownBy.type === 'replay-skipped');
  const shows = stopsIt ? shownBy : (own.find(({ type }) => type === 'matched') ?? own.at(-1));
  // The end of a subscription is told as it happens, which is not at this moment.
  const why =
    shownBy?.type === 'session-ended' || shownBy?.type === 'unsubscribed'
      ? { phrase: say`${clientLiteral(shownBy.client)} no longer has a subscription that matches.`, rule: cause.rule }
      : cause;
  return {
    event: run.events.indexOf(shows as BrokerEvent),
    lines: [...own.filter(({ type }) => type === 'published').map((event) => lineOf(event)), why],
  };
}

/** Nothing, where the shortfall is that nothing happened. */
export function clueOf(run: Run, shortfall: Shortfall): Clue | undefined {
  if (shortfall.why === 'not-sent' || shortfall.why === 'access') return;
  if (shortfall.why === 'missing') return clueOfAbsence(run, shortfall);
  const { event } = shortfall;
  if (event?.type === 'delivered') return clueOfArrival(run, event);
  return event && clueOfEvents(run, [event]);
}
