// What belongs to one of two brokers.

import { ofType } from '../../engine/explain/event-lists.ts';
import type { Journey } from '../../engine/explain/journey.ts';
import type { Side } from '../../engine/model/bridging.ts';
import { originalOf, type Run, storesRetained } from '../../engine/model/events.ts';
import type { BrokerState } from '../../engine/model/state.ts';
import type { Cast, Places } from '../stage/cast.ts';

export function castOn(side: Side, cast: Cast, events: Run['events'] = []): Cast {
  const clients = new Set(cast[side === 'local' ? 'senders' : 'receivers'].map(({ client }) => client));
  const own = (places: Places): Places => new Map([...places].filter(([client]) => clients.has(client)));
  const stored = ofType(events, 'retained')
    .filter((event) => event.side === side && storesRetained(event))
    .map(({ message }) => message);
  return {
    ...cast,
    retained: Map.groupBy(stored, ({ topic }) => topic),
    queues: own(cast.queues),
    unacknowledged: own(cast.unacknowledged),
    wills: own(cast.wills),
    hasClock: cast.hasClock && side === 'local',
  };
}

export const stateOn = (side: Side, state: BrokerState): BrokerState => ({
  ...state,
  retained: state.retained.filter(({ message }) => message.side === side),
});

/** The count reads "1 in" and is of copies for clients. So a broker has none if it gets the message twice, or passes it on. */
export function journeyOn(side: Side, journey: Journey, run: Run, cursor: number): Journey {
  const step = run.events[cursor]?.step;
  const [routed, again] = ofType(run.events.slice(0, cursor + 1), 'matched').filter(
    (event) => event.step === step && event.side === side && originalOf(run, event.message) === journey.message,
  );
  return {
    ...journey,
    matching:
      routed && !again && (!routed.isBridged || routed.message.origin === 'bridge')
        ? new Set(routed.matches.map(({ client }) => client))
        : undefined,
    copies: new Set([...journey.copies].filter(({ message }) => message.side === side)),
  };
}
