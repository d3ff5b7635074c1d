import { clientsOf, versionOf } from '../model/clients.ts';
import type { Delivery } from '../model/messages.ts';
import type { BrokerState, ClientState, GroupState } from '../model/state.ts';
import { windowOf } from './deliver.ts';
import { whoseTurn } from './groups.ts';
import type { World } from './world.ts';

function clientState(world: World, client: string, inbox: Delivery[]): ClientState {
  const session = world.sessions.get(client);
  const connection = session?.connection;
  return {
    client,
    version: world.versions.get(client) ?? versionOf(world.scenario),
    status: connection ? (connection.silent ? 'silent' : 'online') : 'offline',
    stalled: connection?.owed && true,
    window: connection && windowOf(world, connection),
    aliases: connection?.aliases.size ? [...connection.aliases] : undefined,
    session: session && { expiry: session.expiry, expiresAt: session.expiresAt },
    timesOutAt: connection?.timesOutAt,
    subscriptions: [...(session?.subscriptions.values() ?? [])],
    queue: [...(session?.queue ?? [])],
    inFlight: Object.values(session?.flights ?? {})
      .flatMap((flights) => [...flights.values()])
      .map(({ message, direction, packetId, awaiting }) => ({ message, direction, packetId, awaiting })),
    will: session?.will,
    inbox,
  };
}

export const groupsOf = (world: World): GroupState[] =>
  Array.from(world.groups, ([name, group]) => ({ group: name, members: group.members, next: whoseTurn(world, group) }));

export function snapshot(world: World, deliveries: readonly Delivery[]): BrokerState {
  const inboxes = new Map<string, Delivery[]>(clientsOf(world.scenario.steps).map((client) => [client, []]));
  for (const delivery of deliveries) inboxes.get(delivery.client)?.push(delivery);
  return {
    now: world.now,
    clients: Array.from(inboxes, ([client, inbox]) => clientState(world, client, inbox)),
    retained: [...world.retained.values()],
    groups: groupsOf(world),
    ...world.bridging?.state(),
  };
}
