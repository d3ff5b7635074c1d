import type { Subscription } from '../model/messages.ts';
import { deliver, type Held, makeCopy } from './deliver.ts';
import { afterLeaving, chooseMember, nextInTurn } from './members.ts';
import { emit, type Group, spend, type World } from './world.ts';

export function joinGroup(world: World, { client, filter }: Subscription): void {
  const group = world.groups.get(filter) ?? { members: [], rota: { turn: 0, seed: world.policy.seed } };
  group.members = [...group.members, client];
  world.groups.set(filter, group);
  emit(world, { type: 'group', rule: 'shared-group', client, group: filter, action: 'joined', members: group.members });
}

export function leaveGroup(world: World, { client, filter }: Subscription): void {
  const group = world.groups.get(filter);
  if (!group) return;
  group.rota = afterLeaving(group.rota, group.members.indexOf(client));
  group.members = group.members.filter((member) => member !== client);
  const { members } = group;
  if (members.length === 0) world.groups.delete(filter);
  const rule = members.length === 0 ? 'shared-last-member' : 'shared-group';
  emit(world, { type: 'group', rule, client, group: filter, action: 'left', members });
}

const isOnline = (world: World, client: string): boolean => world.sessions.get(client)?.connection !== undefined;

function availability(world: World, { members }: Group): boolean[] {
  const online = members.map((member) => isOnline(world, member));
  return world.policy.offlineMembers === 'skip' && online.includes(true) ? online : online.fill(true);
}

export function whoseTurn(world: World, group: Group, available = availability(world, group)): string | undefined {
  const place = nextInTurn(world.policy.sharedStrategy, group.rota, available);
  return place === undefined ? undefined : group.members[place];
}

/** Gives a message to one member of a group. */
export function shareOut(world: World, held: Held, filter: string, insteadOf?: string): void {
  const group = world.groups.get(filter);
  if (!group) return;
  const { message } = held;
  const { members } = group;
  const strategy = world.policy.sharedStrategy;
  spend(world, members.length, message.from?.length);
  const available = availability(world, group);
  const { place, rota } = chooseMember(strategy, group.rota, available, message);
  const subscription = world.sessions.get(members[place] ?? '')?.subscriptions.get(filter);
  if (!subscription) return;
  group.rota = rota;

  const { client } = subscription;
  const skipped = members.filter((_, index) => !available[index]);
  const passesOverOnline = !isOnline(world, client) && members.some((member) => isOnline(world, member));
  const turnsOnOffline = skipped.length > 0 || passesOverOnline;
  emit(world, {
    type: 'member-chosen',
    rule: insteadOf ? 'shared-member-lost' : turnsOnOffline ? 'shared-offline-members' : 'shared-one-member',
    policy: turnsOnOffline ? 'offlineMembers' : members.length > 1 ? 'sharedStrategy' : undefined,
    choice: insteadOf === undefined ? undefined : 'passed-to-member',
    client,
    message,
    group: filter,
    members,
    skipped,
    strategy,
    next: whoseTurn(world, group, available),
    insteadOf,
  });
  const copy = makeCopy(world, held, client, [subscription]);
  if (copy) world.tasks.push(() => deliver(world, copy));
}
