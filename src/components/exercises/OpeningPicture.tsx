import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fitsOnePicture } from '../../engine/exercises/deliveries.ts';
import { firstAction } from '../../engine/explain/beats.ts';
import { beforeStep, cursorOf } from '../../engine/explain/cursor.ts';
import type { Shown } from '../../engine/explain/shown.ts';
import type { Run } from '../../engine/model/events.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import type { BrokerState } from '../../engine/model/state.ts';
import { stateAtEvent } from '../../engine/scenario/state-at.ts';
import { type Cast, castOf, type Role } from '../stage/cast.ts';
import { DeviceView } from '../stage/DeviceView.tsx';

interface Props {
  scenario: Scenario;
  run: Run;
  shown: Shown;
  /** The questions that stand beside a client. */
  extras: (client?: string) => JSX.Element[] | undefined;
}

/** A stage keeps room for what will arrive or be stored. Here that room would give the answer away. */
function withoutFuture(
  { senders, receivers, bridge }: Cast,
  state: BrokerState,
  extras: Props['extras'],
  withMessages: boolean,
): Cast {
  const isInForce = (client: string, filter: string): boolean =>
    state.clients.some((each) => each.client === client && each.subscriptions.some((held) => held.filter === filter));
  const waiting = (role: Role): Role => ({
    ...role,
    filters: new Map([...role.filters].filter(([filter]) => isInForce(role.client, filter))),
    inbox: [],
    extraLines: 2 * (extras(role.client)?.length ?? 0),
    messages: withMessages ? role.messages : [],
  });
  return {
    senders: senders.map(waiting),
    receivers: receivers.map(waiting),
    retained: new Map(),
    queues: new Map(),
    unacknowledged: new Map(),
    wills: new Map(),
    hasClock: false,
    bridge,
    hidesFuture: true,
  };
}

/** The devices once they are set up, and before any message is sent. */
export function OpeningPicture({ scenario, run, shown, extras }: Props): JSX.Element {
  const opening = useMemo(() => {
    const last = cursorOf(run, beforeStep(firstAction(run)));
    const state = stateAtEvent(scenario, last);
    // Otherwise the messages are in the list above the picture, which also gives their order.
    const cast = withoutFuture(castOf(scenario, run), state, extras, fitsOnePicture(scenario));
    return { cast, beat: { first: last + 1, last }, state };
  }, [scenario, run]);
  return (
    <div class="opening-picture">
      {!fitsOnePicture(scenario) && (
        <p class="band label">The picture shows the start. Answer for all the steps above.</p>
      )}
      <DeviceView {...opening} {...{ run, shown, extras }} listed />
    </div>
  );
}
