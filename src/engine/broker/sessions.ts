import type { EventBody } from '../model/events.ts';
import type { Copy } from '../model/messages.ts';
import type { Version } from '../model/mqtt.ts';
import { NEVER_EXPIRES } from '../model/mqtt.ts';
import type { RuleId } from '../model/rules.ts';
import { withhold } from './deliver.ts';
import { leaveGroup, shareOut } from './groups.ts';
import { endSubscription } from './subscribe.ts';
import { setTimer } from './timers.ts';
import { fireWill } from './wills.ts';
import { after, emit, type Session, type World } from './world.ts';

export const createSession = (client: string, version: Version): Session => ({
  client,
  version,
  connection: undefined,
  expiry: 0,
  subscriptions: new Map(),
  queue: new Set(),
  flights: { 'to-broker': new Map(), 'to-client': new Map() },
  lastPacketId: { 'to-broker': 0, 'to-client': 0 },
});

function groupOf({ subscriptions: [first] }: Copy): string | undefined {
  return first?.share && first.filter;
}

/** Accounts for every message that dies with a session. */
function abandonMessages(world: World, { client, flights, queue }: Session, rule: RuleId): void {
  const drop = (copy: Copy): void => {
    const group = groupOf(copy);
    const sharedRule = group && (world.groups.has(group) ? 'shared-member-lost' : 'shared-last-member');
    withhold(world, copy, 'session-ended', sharedRule || rule);
  };
  for (const { message, arrived } of flights['to-broker'].values()) {
    if (!arrived) emit(world, { type: 'publish-lost', rule, client, message, cause: 'session-ended' });
  }
  for (const { copy, arrived } of flights['to-client'].values()) {
    if (!copy) continue;
    if (!arrived) drop(copy);
    // 5.0 §4.8.2: an unacknowledged QoS 1 message should go to another member, and a QoS 2 one must not.
    const group = groupOf(copy);
    const isFresh = (copy.expiresAt ?? Infinity) > world.now;
    if (group && copy.qos === 1 && isFresh) world.tasks.push(() => shareOut(world, copy, group, client));
  }
  for (const copy of queue) drop(copy);
  queue.clear();
}

/** `isBack` says that the session ends because its client identifier is connecting again. */
export function endSession(
  world: World,
  session: Session,
  cause: EventBody<'session-ended'>['cause'],
  isBack = false,
): void {
  const { client, version } = session;
  const subscriptions = [...session.subscriptions.values()];
  const isByFlag = cause === 'clean-start' || version === '3.1.1';
  const rule = cause === 'restart' ? 'broker-restart' : isByFlag ? 'clean-start' : 'session-expiry';
  world.sessions.delete(client);
  for (const subscription of subscriptions) endSubscription(world, session, subscription);
  const asker = world.versions.get(client) ?? version;
  emit(world, { type: 'session-ended', rule, client, version: isByFlag ? asker : version, cause, subscriptions });
  for (const subscription of subscriptions) if (subscription.share) leaveGroup(world, subscription);
  abandonMessages(world, session, rule);
  fireWill(world, session, isBack);
}

/** Keeps the session of a client that has gone, until it returns or the session expires. */
export function keepSession(world: World, session: Session): void {
  const { client, version, expiry } = session;
  if (expiry !== NEVER_EXPIRES) {
    const at = after(world, expiry);
    session.expiresAt = at;
    setTimer(world.timers, {
      at,
      rule: 'session-expiry',
      isWanted: () => session.expiresAt === at && world.sessions.get(client) === session,
      fire: () => endSession(world, session, 'expired'),
    });
  }
  const rule = version === '5.0' ? 'session-expiry' : 'clean-start';
  emit(world, { type: 'session-kept', rule, client, version, sessionExpiry: expiry });
}
