import type { Subscription } from '../model/messages.ts';
import type { Qos, Version } from '../model/mqtt.ts';
import { subscriptionOptions } from '../model/options.ts';
import { subscribeSize } from '../model/packet-size.ts';
import type { Policy } from '../model/policies.ts';
import { FAILURE, NO_SUBSCRIPTION_EXISTED, NOT_AUTHORIZED, SUCCESS } from '../model/reason-codes.ts';
import type { RuleId } from '../model/rules.ts';
import type { SubscribeStep, UnsubscribeStep } from '../model/scenario.ts';
import { SHARE_PREFIX, splitShare } from '../topics/share.ts';
import { type Valid, validateFilter } from '../topics/validity.ts';
import { closesOver, maySubscribe, type Permission } from './access.ts';
import { joinGroup, leaveGroup } from './groups.ts';
import { invalidTopic, nextPacketId, only5, refuse, refuseAndClose, send, sizeFault } from './packets.ts';
import { refusedByProfile } from './profile.ts';
import { replayRetained } from './retained.ts';
import { filedUnder } from './topic-index.ts';
import { type Connection, emit, type Session, type World } from './world.ts';

/** The version by whose rules the broker reads this client's filters. */
const filterVersion = (world: World, { version }: Connection): Version =>
  world.policy.shareOn311 === 'shared' ? '5.0' : version;

const turnsOnShare311 = ({ version }: Connection, filter: string): boolean =>
  version === '3.1.1' && filter.startsWith(SHARE_PREFIX);

/** Takes a subscription out of force from the next event on. Leaving its group is a step of its own. */
export function endSubscription(world: World, session: Session, subscription: Subscription): void {
  subscription.until = world.eventCount;
  session.subscriptions.delete(subscription.filter);
  filedUnder(world.subscriptions, subscription.pattern).delete(subscription);
  world.subscriptionCount--;
}

/** Sends a SUBSCRIBE or UNSUBSCRIBE. Gives nothing back if it is lost, or if its filter ends the connection. */
function request(
  world: World,
  connection: Connection,
  step: SubscribeStep | UnsubscribeStep,
  qos?: Qos,
): (Valid & { packetId: number }) | undefined {
  const { op, filter } = step;
  const packet = op === 'subscribe' ? 'SUBSCRIBE' : 'UNSUBSCRIBE';
  const packetId = nextPacketId(world, connection.session, 'to-broker');
  if (!send(world, connection, packet, 'to-broker', op, { packetId, filter, qos })) return;
  const tooLarge = sizeFault(world, packet, () => subscribeSize(step, connection.version));
  if (tooLarge) {
    refuseAndClose(world, connection, { ...tooLarge, text: filter });
    return;
  }
  const check = validateFilter(filter, filterVersion(world, connection));
  if (check.valid) return { ...check, packetId };
  const byChoice = connection.version === '3.1.1' && check.rule === 'shared-filter-syntax';
  const policy = byChoice ? 'shareOn311' : undefined;
  refuseAndClose(world, connection, { ...invalidTopic(packet, filter, check), policy });
}

function deny(world: World, connection: Connection, text: string, packetId: number, permission: Permission): void {
  const { cause = 'denied', access } = permission;
  const refusal = { packet: 'SUBSCRIBE', rule: 'access-control', text, cause, access } as const;
  if (cause === 'unjudged') refuse(world, connection, refusal);
  else if (closesOver(world, connection, permission)) refuseAndClose(world, connection, { ...refusal, closes: true });
  else {
    const reasonCode = only5(connection, NOT_AUTHORIZED) ?? FAILURE;
    refuse(world, connection, { ...refusal, choice: access ? undefined : 'denied-subscribe', reasonCode });
    send(world, connection, 'SUBACK', 'to-client', 'access-control', { packetId, reasonCode });
  }
}

export function subscribe(world: World, connection: Connection, step: SubscribeStep): void {
  const { client, session } = connection;
  const { filter, qos: requestedQos = 0 } = step;
  const accepted = request(world, connection, step, requestedQos);
  if (!accepted) return;
  const { packetId, warning } = accepted;
  const options = subscriptionOptions(only5(connection, step));
  const { share, pattern } = splitShare(filter, filterVersion(world, connection));

  const refusal = { packet: 'SUBSCRIBE', text: filter } as const;
  if (refusedByProfile(world, connection, { ...refusal, qos: requestedQos })) return;
  if (options.subId === 0) {
    refuseAndClose(world, connection, { ...refusal, rule: 'subscription-identifiers', cause: 'subscription-id-0' });
    return;
  }
  if (share && options.noLocal) {
    refuseAndClose(world, connection, { ...refusal, rule: 'shared-no-local', cause: 'shared-no-local' });
    return;
  }
  const permission = maySubscribe(world, client, filter, pattern);
  if (permission.cause) {
    deny(world, connection, filter, packetId, permission);
    return;
  }

  const old = session.subscriptions.get(filter);
  if (old) endSubscription(world, session, old);
  const qos = Math.min(requestedQos, world.policy.maxQos) as Qos;
  const id = world.granted.length;
  const subscription: Subscription = world.earlier?.subscriptions[id] ?? {
    id,
    client,
    filter,
    pattern,
    share,
    qos,
    ...options,
    since: world.eventCount,
    until: undefined,
  };
  world.granted.push(subscription);
  session.subscriptions.set(filter, subscription);
  filedUnder(world.subscriptions, pattern).add(subscription);
  world.subscriptionCount++;

  const [rule, policy]: [RuleId, (keyof Policy)?] = turnsOnShare311(connection, filter)
    ? ['share-on-311', 'shareOn311']
    : qos < requestedQos
      ? ['maximum-qos', 'maxQos']
      : [old ? 'resubscribe' : (warning?.rule ?? 'subscribe')];
  emit(world, {
    type: 'subscribed',
    rule,
    policy,
    client,
    subscription,
    requestedQos,
    replaced: !!old,
    warning,
    access: permission.access,
  });
  // The same text can change from shared to literal when a session is resumed under the other version.
  if (share && !old?.share) joinGroup(world, subscription);
  if (!share && old?.share) leaveGroup(world, old);
  send(world, connection, 'SUBACK', 'to-client', 'granted-qos', { packetId, reasonCode: qos });
  replayRetained(world, subscription, !old);
}

export function unsubscribe(world: World, connection: Connection, step: UnsubscribeStep): void {
  const accepted = request(world, connection, step);
  if (!accepted) return;
  const { client, session } = connection;
  const { filter } = step;
  const subscription = session.subscriptions.get(filter);
  if (subscription) endSubscription(world, session, subscription);
  emit(world, { type: 'unsubscribed', rule: 'unsubscribe', client, filter, subscription });
  if (subscription?.share) leaveGroup(world, subscription);
  const reasonCode = only5(connection, subscription ? SUCCESS : NO_SUBSCRIPTION_EXISTED);
  send(world, connection, 'UNSUBACK', 'to-client', 'unsubscribe', { packetId: accepted.packetId, reasonCode });
}
