import { type Bridge, opposite, SIDES } from '../bridges/bridge.ts';
import { matchingLines, rename, renamerOf } from '../bridges/cross.ts';
import { type Subscriptions, subscriptionsOn } from '../bridges/subscriptions.ts';
import type { BridgeSetup, Side } from '../model/bridging.ts';
import { bridgesOf } from './read-setup.ts';

/** One direction of one bridge. */
export interface Lane {
  bridge: Bridge;
  /** The broker whose file holds the bridge. */
  file: Side;
  /** The broker that it takes messages from. */
  from: Side;
  /** What that broker is to the bridge. For a bridge in the remote broker's file, the two sides change places. */
  end: Side;
  subscriptions: Subscriptions;
}

export const lanesOf = (setup: BridgeSetup): Lane[] =>
  SIDES.flatMap((file) =>
    bridgesOf(setup, file).flatMap((bridge) =>
      SIDES.map((end) => ({
        bridge,
        file,
        from: end === 'local' ? file : opposite(file),
        end,
        subscriptions: subscriptionsOn(end, bridge),
      })),
    ),
  );

export const matchesName = ({ subscriptions }: Lane, name: string): boolean =>
  matchingLines(subscriptions, name).length > 0;

export const nameAcross = ({ subscriptions, end }: Lane, name: string): string =>
  rename(name, end, renamerOf(subscriptions, end, name));

/** Whether the lane passes over a message that came by `arrival`, because its own bridge brought it. */
export const holdsBack = ({ bridge, end }: Lane, arrival?: Lane): boolean =>
  arrival?.bridge === bridge && (end === 'local' || bridge.isKnownAsBridge);
