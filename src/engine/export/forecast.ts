// What a script's moves will bring about on Mosquitto. The engine plays them with Mosquitto's policies, and is steered
// where Mosquitto does something that no policy describes. The live tests hold this to the real broker.

import { applyStep } from '../broker/broker.ts';
import { settle } from '../broker/closing.ts';
import { replayRetained } from '../broker/retained.ts';
import { endSession } from '../broker/sessions.ts';
import { createWorld, type Session, type World } from '../broker/world.ts';
import type { BrokerEvent, Run } from '../model/events.ts';
import { isTooDeep, MOST_SLASHES } from '../model/mosquitto.ts';
import { DISCONNECT_WITH_WILL } from '../model/options.ts';
import type { Policy } from '../model/policies.ts';
import type { ConnectStep, DisconnectStep, DropStep, Step, SubscribeStep } from '../model/scenario.ts';
import { CONTROL_CHARACTER } from '../topics/validity.ts';
import { afterRouting } from './forecast-routing.ts';
import type { Move } from './moves.ts';
import { hasInvalidName, stringsOf } from './obstacles.ts';

export const FORECAST_BROKER = 'Mosquitto 2.0.11';

/** Its single copy is for 3.1.1 clients only, so that is left to `afterRouting`. */
export const MOSQUITTO_POLICY: Partial<Policy> = { shareOn311: 'shared', offlineMembers: 'include', maxInFlight: 20 };

const MOST_LEVELS = MOST_SLASHES + 1;

/** A run whose steps are the moves. `habits` say, by move, where Mosquitto parts from the engine. */
export interface Forecast extends Run {
  habits: { move: number; reason: string }[];
}

interface Playing {
  world: World;
  /** Sessions with no expiry, which Mosquitto holds on to until their delayed will is due. */
  lingering: Set<Session>;
  note(reason: string): void;
}

function connect({ world, lingering, note }: Playing, step: ConnectStep): void {
  const session = world.sessions.get(step.client);
  let clean = (step.clean ?? true) || (session !== undefined && lingering.has(session));
  if (session?.will) {
    const resumes = !clean && session.expiry > 0;
    if (resumes !== Boolean(session.will.delay)) note('Mosquitto does not publish the will of the older connection.');
    if (resumes || session.will.delay) session.will = undefined;
    else {
      // A clean start ends the session before the will goes out. Otherwise it ends just after.
      session.expiry = clean ? 0 : 1;
      clean = true;
    }
  }
  const maxPacketSize = step.maxPacketSize && step.maxPacketSize + 1;
  if (maxPacketSize) note('Mosquitto 2.0.11 sends packets that are one byte over the Maximum Packet Size.');
  applyStep(world, { ...step, clean, maxPacketSize });
}

function leave({ world, lingering, note }: Playing, step: DisconnectStep | DropStep): void {
  const session = world.sessions.get(step.client);
  const is5 = step.op === 'disconnect' && session?.version === '5.0';
  if (is5 && step.reason && step.reason !== DISCONNECT_WITH_WILL && session.will) {
    note('Mosquitto publishes a will after DISCONNECT only for reason 0x04.');
    session.will = undefined;
  }
  const will = step.op === 'drop' || (is5 && step.reason) ? session?.will : undefined;
  if (!session || !will || ((is5 ? step.sessionExpiry : undefined) ?? session.expiry) > 0) {
    applyStep(world, step);
    return;
  }
  // The session ends only after its will has gone out, so it can still take its turn in a group.
  session.expiry = will.delay || 1;
  applyStep(world, { op: 'drop', client: step.client });
  if (will.delay) {
    note('Mosquitto waits until the will delay is over, although the session has ended.');
    lingering.add(session);
  } else endSession(world, session, 'closed');
}

function subscribe({ world, note }: Playing, step: SubscribeStep): void {
  const { client, filter } = step;
  const session = world.sessions.get(client);
  const old = session?.subscriptions.get(filter);
  const group = world.groups.get(filter);
  if (group && !old && group.rota.turn % group.members.length > 0) {
    note('Mosquitto sends to a new group member only after each older member has had a message.');
  }
  if (group) {
    const { members, rota } = group;
    group.members = [...members.slice(rota.turn), ...members.slice(0, rota.turn)];
    group.rota = { ...rota, turn: 0 };
  }

  applyStep(world, step);
  const made = session?.connection && session.subscriptions.get(filter);
  if (!made) return;
  if (old && (old.noLocal !== made.noLocal || old.retainAsPublished !== made.retainAsPublished)) {
    note('Mosquitto keeps the earlier No Local and Retain As Published when a client subscribes again.');
    Object.assign(made, { noLocal: old.noLocal, retainAsPublished: old.retainAsPublished });
  }
  if (!made.share) return;
  replayRetained(world, { ...made, share: undefined }, !old);
  if (world.tasks.length > 0) note('Mosquitto before 2.0.13 sends retained messages to a shared subscription.');
}

function play(playing: Playing, step: Step): void {
  const { world, note } = playing;
  const isRefused = (text: string): boolean => CONTROL_CHARACTER.test(text) || isTooDeep(text);
  if ('client' in step && stringsOf(step).some(isRefused)) {
    note(
      `Mosquitto closes the connection if it gets a control character, or a topic with more than ${MOST_LEVELS} levels.`,
    );
    if (step.op === 'connect') applyStep(world, { op: 'wait', ms: 0 });
    else leave(playing, { op: 'drop', client: step.client });
  } else if (step.op === 'publish' && hasInvalidName(step)) leave(playing, { op: 'drop', client: step.client });
  else if (step.op === 'connect') connect(playing, step);
  else if (step.op === 'disconnect' || step.op === 'drop') leave(playing, step);
  else if (step.op === 'subscribe') subscribe(playing, step);
  else if (step.op === 'publish' && step.expiry === 0) {
    note('In Mosquitto, a message expiry of 0 means that the message never expires.');
    applyStep(world, { ...step, expiry: undefined });
  } else applyStep(world, step);
  settle(world);
}

export function forecast(moves: readonly Move[]): Forecast {
  const events: BrokerEvent[] = [];
  const habits: Forecast['habits'] = [];
  const steps = moves.map(({ step }) => step);
  const world = createWorld({ format: 1, policy: MOSQUITTO_POLICY, steps }, (event) => events.push(event));
  const lingering = new Set<Session>();
  for (const [move, step] of steps.entries()) {
    play({ world, lingering, note: (reason) => habits.push({ move, reason }) }, step);
  }
  const deliveries = afterRouting(events, (move, reason) => habits.push({ move, reason }));
  return { deliveries, events, messages: world.messages, subscriptions: world.granted, habits };
}
