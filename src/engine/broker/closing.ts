import type { CloseCause } from '../model/causes.ts';
import { CLIENT_DISCONNECT_CODES, KEEP_ALIVE_TIMEOUT, reasonLabel, SUCCESS } from '../model/reason-codes.ts';
import type { RuleId } from '../model/rules.ts';
import type { DisconnectStep } from '../model/scenario.ts';
import { respond } from './answers.ts';
import { hangUp, only5, refuseAndClose, send } from './packets.ts';
import { endSession, keepSession } from './sessions.ts';
import { setTimer } from './timers.ts';
import { discardWill, startWill } from './wills.ts';
import { after, brokerOf, type Connection, emit, type Link, type Request, type World } from './world.ts';

/** The ways in which the broker itself ends a connection. A 5.0 client is told with DISCONNECT. */
const BROKER_CLOSES: Partial<Record<CloseCause, RuleId>> = {
  takeover: 'session-takeover',
  'keep-alive': 'keep-alive',
  'protocol-error': 'protocol-error',
};

function close(world: World, link: Link): void {
  const { client, version, closing } = link;
  const session = world.sessions.get(client);
  if (!closing || !session || session.connection !== link) return;
  const { cause, reasonCode } = closing;
  const brokerRule = BROKER_CLOSES[cause];
  if (brokerRule && version === '5.0') send(world, link, 'DISCONNECT', 'to-client', brokerRule, { reasonCode });

  session.connection = undefined;
  const rule = brokerRule ?? (cause === 'restart' ? 'broker-restart' : 'disconnect');
  emit(world, { type: 'disconnected', rule, client, version, cause, reasonCode });
  if (cause === 'disconnect' && !reasonCode) discardWill(world, session, 'cancelled');
  if (cause === 'restart' && !world.policy.persistence) {
    endSession(world, session, 'restart');
    return;
  }
  if (session.expiry === 0) {
    endSession(world, session, 'closed', cause === 'takeover');
    return;
  }
  if (cause !== 'takeover') keepSession(world, session);
  startWill(world, session);
}

const answer = (world: World, request: Request): void => respond(brokerOf(world, request.delivery.client), request);

/** Carries out everything that is pending, and all that follows from it. */
export function settle(world: World): void {
  const { tasks, closing, requests } = world;
  for (let next = 0, answered = 0; closing.length > 0 || next < tasks.length || answered < requests.length; ) {
    const link = closing.shift();
    if (link) close(brokerOf(world, link.client), link);
    else if (next < tasks.length) tasks[next++]?.();
    else answer(world, requests[answered++] as Request);
  }
  requests.length = 0;
  tasks.length = 0;
}

export function disconnect(world: World, connection: Connection, step: DisconnectStep): void {
  const { session } = connection;
  const reasonCode = only5(connection, step.reason ?? SUCCESS);
  const expiry = only5(connection, step.sessionExpiry) ?? session.expiry;
  if (!send(world, connection, 'DISCONNECT', 'to-broker', 'disconnect', { reasonCode })) {
    connection.abandoned = true;
  } else if (reasonCode !== undefined && !CLIENT_DISCONNECT_CODES.includes(reasonCode)) {
    refuseAndClose(world, connection, {
      rule: 'disconnect',
      packet: 'DISCONNECT',
      cause: 'disconnect-code',
      choice: 'disconnect-code-checked',
      text: reasonLabel(reasonCode),
    });
  } else if (expiry > 0 && session.expiry === 0) {
    refuseAndClose(world, connection, { rule: 'session-expiry', packet: 'DISCONNECT', cause: 'expiry-raised' });
  } else {
    session.expiry = expiry;
    hangUp(world, connection, 'disconnect', reasonCode);
  }
}

/** A healthy client is taken to have been heard from up to this moment, so keep alive counts from here. */
export function silence(world: World, connection: Connection): void {
  const { client, keepAlive } = connection;
  if (keepAlive > 0 && !connection.silent) {
    connection.timesOutAt = after(world, keepAlive * 1.5);
    setTimer(world.timers, {
      at: connection.timesOutAt,
      rule: 'keep-alive',
      isWanted: () => !connection.closing,
      fire: () => hangUp(world, connection, 'keep-alive', KEEP_ALIVE_TIMEOUT),
    });
  }
  connection.silent = true;
  emit(world, { type: 'silenced', rule: 'keep-alive', client, keepAlive });
}
