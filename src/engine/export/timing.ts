// On the stage only a wait moves the clock. In a script every move takes time, and a broker counts in whole seconds.
// So an interval that has to last is made longer, and so is a wait in which one has to end.

import type { BrokerEvent } from '../model/events.ts';
import { storesRetained } from '../model/events.ts';
import { duration } from '../model/quantities.ts';
import type { Step } from '../model/scenario.ts';
import type { Gap, Move } from './moves.ts';

/** How early or late a broker's timer can be. */
const TIMER_SLACK = 2;

const NAMES = { expiry: 'message expiry', sessionExpiry: 'session expiry', delay: 'will delay' } as const;

type Interval = keyof typeof NAMES;

interface Timer {
  interval: Interval;
  /** The move that sets the interval, and the one that starts it. */
  setBy: number;
  startedBy: number;
  /** The seconds that the script had waited when it started. */
  startedAt: number;
  asked: number;
  seconds: number;
}

function intervalOf(step: Step | undefined, interval: Interval): number | undefined {
  const holder: object | undefined = interval === 'delay' && step?.op === 'connect' ? step.will : step;
  return (holder as Partial<Record<Interval, number>> | undefined)?.[interval];
}

const withInterval = (step: Step, { interval, seconds }: Timer): Step =>
  interval === 'delay' && step.op === 'connect' && step.will
    ? { ...step, will: { ...step.will, delay: seconds } }
    : { ...step, [interval]: seconds };

/** Events that a will must not overtake. */
const ORDERED = new Set(['published', 'subscribed', 'unsubscribed', 'connected', 'disconnected', 'session-ended']);

/** Finds how long each interval has to be, and by how many seconds each wait falls short. */
function measure(moves: readonly Move[], events: readonly BrokerEvent[], secondsPerMove: number) {
  const timers: Timer[] = [];
  const shortfalls = new Map<number, number>();
  const connects = new Map<string, number>();
  const messages = new Map<number, Timer>();
  const sessions = new Map<string, Timer>();
  const wills = new Map<string, Timer>();
  let move = 0;
  let waited = 0;

  function start<Key>(running: Map<Key, Timer>, key: Key, interval: Interval, setBy = move): void {
    const asked = moves[setBy]?.version === '5.0' && intervalOf(moves[setBy]?.step, interval);
    if (!asked || running.has(key)) return;
    const timer = { interval, setBy, startedBy: move, startedAt: waited, asked, seconds: asked };
    running.set(key, timer);
    timers.push(timer);
  }
  function mustLast(timer?: Timer): void {
    if (!timer || timer.startedBy === move) return;
    const longest = waited - timer.startedAt + (move - timer.startedBy + 1) * secondsPerMove;
    timer.seconds = Math.max(timer.seconds, Math.ceil(longest + TIMER_SLACK));
  }
  function mustEnd<Key>(running: Map<Key, Timer>, key: Key): void {
    const timer = running.get(key);
    running.delete(key);
    const shortfall = timer ? timer.startedAt + timer.seconds + TIMER_SLACK - waited : 0;
    if (shortfall <= 0) return;
    shortfalls.set(move, (shortfalls.get(move) ?? 0) + shortfall);
    waited += shortfall;
  }
  function willsMustLast(): void {
    for (const [client, timer] of wills) for (const each of [timer, sessions.get(client)]) mustLast(each);
  }

  for (const event of events) {
    move = event.step;
    if (event.type === 'clock') {
      // A wait passes in parts that each end at a timer. What an earlier part lacked is first taken from the later ones.
      const part = (event.to - event.from) / 1000;
      const owed = shortfalls.get(move) ?? 0;
      shortfalls.set(move, Math.max(0, owed - part));
      waited += Math.max(0, part - owed);
    } else if (event.type === 'queued' || storesRetained(event)) {
      if (event.message.origin === 'client') start(messages, event.message.id, 'expiry');
    } else if (event.type === 'delivered') mustLast(messages.get(event.message.replayOf ?? event.message.id));
    else if (event.rule === 'message-expiry' && 'message' in event) mustEnd(messages, event.message?.id);
    else if (event.type === 'session-kept') {
      const isChanged = intervalOf(moves[move]?.step, 'sessionExpiry') !== undefined;
      start(sessions, event.client, 'sessionExpiry', isChanged ? move : connects.get(event.client));
    } else if (event.type === 'will' && event.action === 'delayed') {
      start(wills, event.client, 'delay', connects.get(event.client));
    } else if (event.type === 'member-chosen') mustLast(sessions.get(event.client));
    else if (event.type === 'session-ended' && event.cause === 'expired' && sessions.has(event.client)) {
      mustEnd(sessions, event.client);
      wills.delete(event.client);
    } else if (event.type === 'published' && event.message.origin === 'will') mustEnd(wills, event.client);
    if (ORDERED.has(event.type)) willsMustLast();
    if (event.type !== 'connected') continue;
    if (event.sessionPresent) mustLast(sessions.get(event.client));
    for (const running of [sessions, wills]) running.delete(event.client);
    connects.set(event.client, move);
  }
  move = moves.length;
  willsMustLast();
  return { timers, shortfalls };
}

/** The moves, with times that give the same deliveries on a real clock. `events` are those of playing the moves. */
export function allowForRealTime(
  planned: readonly Move[],
  events: readonly BrokerEvent[],
  secondsPerMove: number,
): { moves: Move[]; gaps: Gap[] } {
  const { timers, shortfalls } = measure(planned, events, secondsPerMove);
  const moves = planned.map((move) => ({ ...move }));
  const gaps: Gap[] = [];
  for (const timer of timers) {
    const move = moves[timer.setBy];
    if (!move || timer.seconds === timer.asked) continue;
    move.step = withInterval(move.step, timer);
    const change = `${duration(timer.seconds)} instead of ${duration(timer.asked)}`;
    const reason = `The ${NAMES[timer.interval]} is ${change}, because the script’s own steps take time.`;
    gaps.push({ step: move.index, reason });
  }
  for (const [at, shortfall] of shortfalls) {
    const move = moves[at];
    const ms = Math.round(shortfall * 1000);
    if (move?.step.op !== 'wait' || ms === 0) continue;
    move.step = { op: 'wait', ms: move.step.ms + ms };
    const reason = `The wait is ${duration(ms / 1000)} longer, to make sure that the broker’s timers have ended.`;
    gaps.push({ step: move.index, reason });
  }
  return { moves, gaps };
}
