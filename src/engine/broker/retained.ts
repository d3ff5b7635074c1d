import type { EventBody } from '../model/events.ts';
import type { Subscription } from '../model/messages.ts';
import type { RuleId } from '../model/rules.ts';
import { deliver, type Held, makeCopy } from './deliver.ts';
import { setTimer } from './timers.ts';
import { levelSets } from './topic-index.ts';
import { createMessage, emit, meteredMatch, type World } from './world.ts';

function remove(world: World, held: Held): void {
  world.retained.delete(held.message.topic);
  for (const set of levelSets(world.retainedIndex, held.message.topic)) set.delete(held);
}

/** What a publish does to the retained message of its topic. */
export function updateRetained(world: World, held: Held): void {
  const { message, expiresAt } = held;
  const { topic } = message;
  const old = world.retained.get(topic);
  const report = (action: EventBody<'retained'>['action'], rule: RuleId): void =>
    emit(world, { type: 'retained', rule, message, action });

  if (!message.retain) {
    if (old) report('left', 'retained-plain-publish');
    return;
  }
  if (old) remove(world, old);
  if (message.payload === '') {
    report(old ? 'cleared' : 'nothing-to-clear', 'retained-clear');
    return;
  }
  world.retained.set(topic, held);
  for (const set of levelSets(world.retainedIndex, topic)) set.add(held);
  report(old ? 'replaced' : 'stored', message.origin === 'will' ? 'will-retained' : 'retained-store');
  if (expiresAt === undefined) return;
  setTimer(world.timers, {
    at: expiresAt,
    rule: 'message-expiry',
    isWanted: () => world.retained.get(topic) === held,
    fire: () => {
      remove(world, held);
      report('expired', 'message-expiry');
    },
  });
}

function replay(world: World, { message: original, expiresAt }: Held, subscription: Subscription): void {
  const { client } = subscription;
  if (!world.sessions.has(client)) return;
  const { id, step: _, alias, byAlias, ...fields } = original;
  const message = createMessage(world, { ...fields, origin: 'replay', replayOf: id });
  emit(world, { type: 'published', rule: 'retained-replay', message, client });
  const copy = makeCopy(world, { message, expiresAt }, client, [subscription]);
  if (copy) deliver(world, copy);
}

/** Sends the retained messages that a subscription matches, oldest first, or says why not. */
export function replayRetained(world: World, subscription: Subscription, isNew: boolean): void {
  const { client, pattern, share, retainHandling } = subscription;
  const [fewest = world.retained] = levelSets(world.retainedIndex, pattern).sort((one, other) => one.size - other.size);
  const matching = [...fewest.values()]
    .filter(({ message }) => meteredMatch(world, pattern, message.topic))
    .sort((one, other) => one.message.id - other.message.id);
  const [first] = matching;
  if (!first) return;

  const byStandard = share ? 'shared' : retainHandling === 2 ? 'never' : retainHandling === 1 && !isNew && 'not-new';
  const objection = byStandard ? undefined : world.conduct?.exclusion(pattern, first.message.topic, 'retained');
  const cause = objection ? 'profile' : byStandard;
  if (!cause) {
    for (const held of matching) world.tasks.push(() => replay(world, held, subscription));
    return;
  }
  emit(world, {
    type: 'replay-skipped',
    rule: objection?.rule ?? (share ? 'shared-no-replay' : 'retain-handling'),
    objection,
    client,
    subscription,
    cause,
    messages: matching.map(({ message }) => message),
  });
}

export function loseRetained(world: World): void {
  for (const held of world.retained.values()) {
    remove(world, held);
    emit(world, { type: 'retained', rule: 'retained-lifetime', message: held.message, action: 'lost' });
  }
}
