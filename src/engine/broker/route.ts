import type { Message, Subscription } from '../model/messages.ts';
import type { Policy } from '../model/policies.ts';
import { deliver, type Held, makeCopy } from './deliver.ts';
import { shareOut } from './groups.ts';
import { updateRetained } from './retained.ts';
import { candidates } from './topic-index.ts';
import { after, emit, meteredMatch, spend, type World } from './world.ts';

const policyFor = (world: World, client: string): Policy =>
  world.versions.get(client) === '3.1.1' ? world.policyOn311 : world.policy;

const lists = new WeakMap<Subscription, readonly Subscription[]>();

/** A list of this one subscription, which all its copies share. A list for each would take a tenth of a run's memory. */
function alone(subscription: Subscription): readonly Subscription[] {
  const list = lists.get(subscription) ?? [subscription];
  lists.set(subscription, list);
  return list;
}

function fanOut(world: World, held: Held, matches: readonly Subscription[]): void {
  const { message } = held;
  const byClient = new Map<string, Subscription[]>();
  const groups = new Set<string>();
  for (const subscription of matches) {
    const { client, share, filter, pattern, noLocal } = subscription;
    const objection = world.conduct?.exclusion(pattern, message.topic, 'live');
    if (objection) {
      const { rule } = objection;
      emit(world, {
        type: 'withheld',
        rule,
        client,
        message,
        cause: 'profile',
        subscriptions: [subscription],
        objection,
      });
    } else if (share) groups.add(filter);
    else if (noLocal && client === message.from) {
      const subscriptions = [subscription];
      emit(world, { type: 'withheld', rule: 'no-local', client, message, cause: 'no-local', subscriptions });
    } else if (!byClient.get(client)?.push(subscription)) byClient.set(client, [subscription]);
  }

  for (const [client, all] of byClient) {
    const inOneCopy = all.length > 1 && policyFor(world, client).overlap === 'single';
    for (const served of inOneCopy ? [all] : all.map(alone)) {
      const copy = makeCopy(world, held, client, served, all.length);
      if (copy) world.tasks.push(() => deliver(world, copy));
    }
  }
  for (const group of groups) shareOut(world, held, group);
}

/** Retains, matches and fans out a message that the broker has accepted. Says whether any subscription matched. */
export function route(world: World, message: Message): boolean {
  const held = { message, expiresAt: message.expiry === undefined ? undefined : after(world, message.expiry) };
  updateRetained(world, held);
  const { found, visited } = candidates(world.subscriptions, message.topic);
  spend(world, visited);
  const matches = found
    .filter(({ pattern }) => meteredMatch(world, pattern, message.topic))
    .sort((one, other) => one.id - other.id);
  const isBridged = world.bridging?.wants(world.side, message.topic);
  const isWanted = isBridged || matches.length > 0;
  const rule = isWanted ? 'fan-out' : 'no-subscribers';
  emit(world, {
    type: 'matched',
    rule,
    message,
    checked: world.subscriptionCount,
    matches,
    ...(isBridged && { isBridged }),
  });
  fanOut(world, held, matches);
  world.bridging?.carry(world.side, held);
  return isWanted;
}
