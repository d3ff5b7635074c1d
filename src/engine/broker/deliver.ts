import type { WithheldCause } from '../model/causes.ts';
import type { EventBody, Excess } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import type { Copy, Delivery, Message, Subscription } from '../model/messages.ts';
import type { Qos } from '../model/mqtt.ts';
import { hasProperties, propertiesOf } from '../model/options.ts';
import { publishSize } from '../model/packet-size.ts';
import type { Policy } from '../model/policies.ts';
import { FAILURE, SUCCESS } from '../model/reason-codes.ts';
import type { RuleId } from '../model/rules.ts';
import { mayUse } from './access.ts';
import { createFlight, handshake, QOS_RULES, type Receiver, resend } from './handshake.ts';
import { setTimer } from './timers.ts';
import { type Connection, emit, type Session, spend, tooMuch, type World } from './world.ts';

/** A message as the broker holds it. Its expiry runs from when the broker took it. */
export interface Held {
  message: Message;
  expiresAt?: number;
}

export function withhold(
  world: World,
  copy: Copy,
  cause: WithheldCause,
  rule: RuleId,
  policy?: keyof Policy,
  more?: Pick<EventBody<'withheld'>, 'excess' | 'isBehind' | 'choice' | 'access'>,
): void {
  const { client, message, subscriptions } = copy;
  emit(world, { type: 'withheld', rule, policy, client, message, cause, subscriptions, copy, ...more });
}

/** Makes one copy to serve these subscriptions of one client, unless the client may not read the topic. */
export function makeCopy(
  world: World,
  { message, expiresAt }: Held,
  client: string,
  subscriptions: readonly Subscription[],
  overlap = 1,
): Copy | undefined {
  const { cause, access } = mayUse(world, client, 'receive', message.topic);
  if (cause) {
    emit(world, { type: 'withheld', rule: 'access-control', client, message, cause, subscriptions, access });
    return;
  }
  if (world.copies === LIMITS.copies) throw tooMuch(world, LIMITS.copies, 'copies of messages in one run');
  let grantedQos: Qos = 0;
  let retain = message.origin === 'replay';
  for (const subscription of subscriptions) {
    if (subscription.qos > grantedQos) grantedQos = subscription.qos;
    retain ||= message.retain && subscription.retainAsPublished;
  }
  const qos = message.qos < grantedQos ? message.qos : grantedQos;
  const copy: Copy = { id: world.copies++, message, client, subscriptions, grantedQos, qos, retain, expiresAt };
  const rule = overlap > 1 ? 'overlapping-subscriptions' : 'delivery-qos';
  const policy = overlap > 1 ? 'overlap' : undefined;
  const copied: EventBody = { type: 'copied', step: world.step, rule, policy, client, message, copy, overlap };
  emit(world, access ? { ...copied, access } : copied);
  return copy;
}

function deliveryRule({ message, retain, qos }: Copy, subscriptionIds: readonly number[]): RuleId {
  if (message.retain) return retain && message.origin !== 'replay' ? 'retain-as-published' : 'retain-flag';
  if (hasProperties(message)) return 'message-properties';
  return subscriptionIds.length > 0 ? 'subscription-identifiers' : QOS_RULES[qos];
}

const clientReceives: Receiver = (world, { client, version, options }, { message, copy, arrived }, dup) => {
  if (!copy) return;
  const subscriptionIds: number[] = [];
  const delivery: Delivery = {
    step: world.step,
    client,
    topic: message.topic,
    payload: message.payload,
    qos: copy.qos,
    retain: copy.retain,
    subscriptionIds,
    dup,
    messageId: message.id,
  };
  if (version === '5.0') {
    for (const { subId } of copy.subscriptions) if (subId) subscriptionIds.push(subId);
    if (copy.expiresAt !== undefined) delivery.expiry = Math.max(0, Math.ceil((copy.expiresAt - world.now) / 1000));
    if (hasProperties(message)) Object.assign(delivery, propertiesOf(message));
  }
  const rule = arrived ? 'qos-1' : deliveryRule(copy, subscriptionIds);
  emit(world, { type: 'delivered', step: world.step, rule, client, message, copy, delivery, repeat: arrived });
  if (options.refuses) return FAILURE;
  if (options.answer) world.requests.push({ answer: options.answer, message, delivery });
  return SUCCESS;
};

/** A client on a silent link cannot catch up, whatever it acknowledges. */
const behindIf = ({ connection }: Session): { isBehind: true } | undefined =>
  connection && !connection.silent ? { isBehind: true } : undefined;

/** `window` is set if the client is online, and holds that many unacknowledged messages. */
function enqueue(world: World, session: Session, copy: Copy, window?: number): void {
  const { queue, connection } = session;
  const { client, message, qos, expiresAt } = copy;
  if (qos === 0 && !world.policy.queueQos0) {
    withhold(world, copy, 'offline-qos-0', 'queue-qos-0', 'queueQos0');
  } else if (queue.size >= world.policy.queueLimit) {
    withhold(world, copy, 'queue-full', 'queue-limit', 'queueLimit', behindIf(session));
  } else {
    queue.add(copy);
    const fields = { type: 'queued', client, message, copy, position: queue.size } as const;
    if (connection) {
      const policy = connection.options.receiveMaximum ? undefined : 'maxInFlight';
      emit(world, { ...fields, rule: 'flow-control', policy, cause: 'window-full', window });
    } else {
      const [rule, policy] = qos === 0 ? (['queue-qos-0', 'queueQos0'] as const) : (['offline-queue'] as const);
      emit(world, { ...fields, rule, policy, cause: 'offline' });
    }
    if (expiresAt === undefined) return;
    const fire = (): void => {
      queue.delete(copy);
      withhold(world, copy, 'expired', 'message-expiry', undefined, behindIf(session));
    };
    setTimer(world.timers, { at: expiresAt, rule: 'message-expiry', isWanted: () => queue.has(copy), fire });
  }
}

/** How many QoS 1 and 2 messages the client may hold unacknowledged, if there is a limit. */
export const windowOf = ({ policy }: World, { options }: Connection): number | undefined =>
  options.receiveMaximum ?? (policy.maxInFlight || undefined);

const hasToWait = (world: World, connection: Connection, { qos }: Copy): boolean =>
  qos > 0 && connection.session.flights['to-client'].size >= (windowOf(world, connection) ?? Infinity);

/** By how much a copy's packet is too large for the client, if it is. */
function excessOf(world: World, { options }: Connection, { message, qos, subscriptions }: Copy): Excess | undefined {
  const most = options.maxPacketSize;
  if (most === undefined) return;
  const subscriptionIds = subscriptions.flatMap(({ subId }) => subId ?? []);
  const found = publishSize({ ...message, qos, alias: undefined, subscriptionIds }, '5.0');
  spend(world, 1, found);
  return found > most ? { found, most } : undefined;
}

function discard(world: World, copy: Copy, excess: Excess): void {
  const choice = copy.subscriptions[0]?.share ? 'too-large-for-member' : undefined;
  withhold(world, copy, 'too-large', 'packet-size', undefined, { excess, choice });
}

function sendCopy(world: World, connection: Connection, copy: Copy): void {
  const excess = excessOf(world, connection, copy);
  if (excess) discard(world, copy, excess);
  else handshake(world, connection, createFlight(world, connection, copy.message, copy), clientReceives);
}

/** Sends a copy or queues it. The session may have ended since the copy was made, if a cut came in between. */
export function deliver(world: World, copy: Copy): void {
  const session = world.sessions.get(copy.client);
  const connection = session?.connection;
  if (!session) withhold(world, copy, 'session-ended', 'session-expiry');
  else if (!connection) enqueue(world, session, copy);
  else if (hasToWait(world, connection, copy)) enqueue(world, session, copy, windowOf(world, connection));
  else sendCopy(world, connection, copy);
}

/** Sends what is queued, for as long as the client has room. */
export function sendQueued(world: World, connection: Connection): void {
  const { queue } = connection.session;
  for (const copy of queue) {
    if (connection.closing || hasToWait(world, connection, copy)) return;
    queue.delete(copy);
    sendCopy(world, connection, copy);
  }
}

/** Takes out of a session the messages that the user who now has it may not read, as Mosquitto does. */
export function dropForbidden(world: World, { client, queue, flights }: Session): void {
  function isForbidden(copy: Copy, hasArrived = false): boolean {
    const { cause, access } = mayUse(world, client, 'receive', copy.message.topic);
    if (cause && !hasArrived) withhold(world, copy, cause, 'access-control', undefined, { access });
    return cause !== undefined;
  }
  for (const { copy, arrived, packetId } of flights['to-client'].values()) {
    if (copy && isForbidden(copy, arrived)) flights['to-client'].delete(packetId);
  }
  for (const copy of queue) if (isForbidden(copy)) queue.delete(copy);
}

/** Gives a returning client what was in flight, and then what was queued. */
export function resume(world: World, connection: Connection): void {
  const flights = connection.session.flights['to-client'];
  // The new connection may take smaller packets than the last.
  for (const { copy, awaiting, arrived, packetId } of flights.values()) {
    const excess = copy && awaiting !== 'PUBCOMP' && excessOf(world, connection, copy);
    if (!excess) continue;
    flights.delete(packetId);
    if (!arrived) discard(world, copy, excess);
  }
  resend(world, connection, 'to-client', clientReceives);
  sendQueued(world, connection);
}
