import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Beat, eventsOf } from '../../engine/explain/beats.ts';
import { ofType } from '../../engine/explain/event-lists.ts';
import type { Side } from '../../engine/model/bridging.ts';
import { namesOf } from '../../engine/model/bridging.ts';
import type { BrokerEvent, Run } from '../../engine/model/events.ts';
import { shorten } from '../../engine/model/phrase.ts';
import { Broker, Shelf } from '../stage/Broker.tsx';
import type { BridgeViewProps } from '../stage/optional-views.ts';
import { Pills } from '../stage/Pill.tsx';
import { BridgeLines } from './BridgeLines.tsx';
// A plain import would put these styles on every page that can have a stage.
import styles from './bridge.css?url';
import { Crossing } from './Crossing.tsx';
import { castOn, journeyOn, stateOn } from './one-side.ts';

const LONGEST_ON_THE_LINK = 12;
const QUEUE = 'for the bridge';

/** What a bridge last did in the beat's step. It stays in view while the other broker routes the message. */
function latestCrossing({ events }: Run, { first, last }: Beat): BrokerEvent<'bridged'> | undefined {
  if (last < first) return;
  const start = events.findIndex(({ step }) => step === events[last]?.step);
  const outcomes = ofType(events.slice(start, last + 1), 'bridged').filter(({ action }) => action !== 'not-returned');
  return outcomes.find(({ action }) => action === 'loop') ?? outcomes.at(-1);
}

/** Two brokers and the link between them, in the place of one broker. */
export function BridgedBrokers(props: BridgeViewProps): JSX.Element {
  const { setup, run, beat, cast, state, journey, shown, children } = props;
  const names = namesOf(setup);
  const known = cast.hidesFuture ? undefined : run.events;
  const casts = useMemo(
    () => ({ local: castOn('local', cast, known), remote: castOn('remote', cast, known) }),
    [cast, known],
  );
  const all = useMemo(() => ofType(known ?? [], 'bridged'), [known]);
  const { isUp = true, waiting = [] } = state.link ?? {};
  const crossing = latestCrossing(run, beat);
  const travelling = Map.groupBy(
    ofType(eventsOf(run, beat), 'bridged').filter(({ action }) => action === 'carried'),
    ({ side }) => side,
  );

  function broker(side: Side): JSX.Element {
    const queued = all.flatMap((event) => (event.action === 'queued' && event.side === side ? event.message : []));
    const queue = queued.length > 0 && (
      <Shelf
        title="Queue"
        places={new Map([[QUEUE, queued]])}
        most={2}
        label={(place) => place}
        contents={new Map([[QUEUE, { loads: waiting.filter((message) => message.side === side) }]])}
      />
    );
    return (
      <div class={`bridge-end ${side}`} data-broker={side}>
        <Broker
          name={names[side]}
          cast={casts[side]}
          state={stateOn(side, state)}
          journey={journeyOn(side, journey, run, beat.last)}
          hasRestarted={false}
          shelf={queue}
        />
      </div>
    );
  }

  return (
    <div class="bridge">
      <link rel="stylesheet" href={styles} />
      {broker('local')}
      <div class={`bridge-link ${isUp ? (travelling.size > 0 ? 'sending' : 'online') : 'offline'}`}>
        <small>{isUp ? 'Bridge' : 'Link down'}</small>
        {Array.from(travelling, ([side, carried]) => (
          <span key={`${beat.last} ${side}`} class={`bridge-parcel from-${side}`} aria-hidden="true">
            <Pills
              loads={carried.map(({ message }) => ({ payload: shorten(message.payload, LONGEST_ON_THE_LINK) }))}
              most={1}
            />
          </span>
        ))}
      </div>
      {broker('remote')}
      {known && <Crossing {...{ crossing, names, all, shown }} />}
      {children ? <div class="extras bridge-foot">{children}</div> : <BridgeLines {...{ setup, crossing }} />}
    </div>
  );
}
