// Importing this module lets the simulator run scenarios that have a bridge.
import { groupsOf } from '../broker/snapshot.ts';
import { type Bridging, OPTIONAL, type World } from '../broker/world.ts';
import type { BridgeSetup } from '../model/bridging.ts';
import { carry, isWanted } from './carry.ts';
import { setLink } from './link.ts';
import { createNetwork } from './network.ts';

function joinBrokers(first: World, setup: BridgeSetup): Bridging {
  const network = createNetwork(first, setup);
  const { local, remote } = network.brokers;
  const remoteClients = new Set(setup.remoteClients);
  return {
    brokerOf: (client) => (remoteClients.has(client) ? remote : local),
    wants: (side, name) => isWanted(network, side, name),
    carry: (side, held) => void local.tasks.push(() => carry(network, side, held)),
    setLink: (isUp) => setLink(network, isUp),
    state: () => ({
      retained: [...local.retained.values(), ...remote.retained.values()],
      groups: [...groupsOf(local), ...groupsOf(remote)],
      link: {
        isUp: network.downSince === undefined,
        waiting: [...network.queues.values()].flatMap((queue) => Array.from(queue, ({ message }) => message)),
      },
    }),
  };
}

OPTIONAL.bridge = joinBrokers;
