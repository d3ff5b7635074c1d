import type { JSX } from 'preact';
import type { Detail } from '../../engine/exercises/deliveries.ts';
import { messageOf } from '../../engine/model/clients.ts';
import { shorten } from '../../engine/model/phrase.ts';
import { Tick } from '../workbench/fields.tsx';
import { stepsWithMessages, subscribersOf } from './markable.ts';
import { Part, type PartProps } from './Part.tsx';

const DETAILS: readonly [Detail, string][] = [
  ['qos', 'The QoS of each copy'],
  ['retain', 'The retain flag of each copy'],
];

/** `chosen` with `some` put in or taken out, in the order of `all`. */
const switched = <Item,>(all: readonly Item[], chosen: readonly Item[], some: readonly Item[], on = false): Item[] =>
  all.filter((item) => (some.includes(item) ? on : chosen.includes(item)));

/** What a prediction asks. The engine asks by payload, so messages with one payload go together. */
export function Questions({ draft, scenario, change }: PartProps): JSX.Element {
  const { clients, messages, counts, ask } = draft;
  const subscribers = subscribersOf(scenario);
  const sending = stepsWithMessages(scenario);
  const payloadAt = (step: number): string => messageOf(scenario.steps[step])?.payload ?? '';
  const details = DETAILS.map(([detail]) => detail);
  return (
    <Part
      title="Choose the questions"
      help="The learner says whether each client gets each message. The simulator works out the right answers."
    >
      <fieldset class="wb-ticks">
        <legend class="label">Clients</legend>
        {subscribers.map((client) => (
          <Tick
            label={client}
            value={clients.includes(client)}
            onChange={(on) => change({ clients: switched(subscribers, clients, [client], on) })}
          />
        ))}
      </fieldset>
      <fieldset class="wb-ticks">
        <legend class="label">Messages</legend>
        {[...new Set(sending.map(payloadAt))].map((payload) => {
          const steps = sending.filter((step) => payloadAt(step) === payload);
          return (
            <Tick
              label={shorten(payload, 40) || 'The empty message'}
              value={steps.some((step) => messages.includes(step))}
              onChange={(on) => change({ messages: switched(sending, messages, steps, on) })}
            />
          );
        })}
      </fieldset>
      <fieldset class="wb-ticks">
        <legend class="label">Also ask</legend>
        <Tick label="How many copies arrive" value={counts} onChange={(on) => change({ counts: Boolean(on) })} />
        {DETAILS.map(([detail, label]) => (
          <Tick
            label={label}
            value={ask.includes(detail)}
            onChange={(on) => change({ ask: switched(details, ask, [detail], on) })}
          />
        ))}
      </fieldset>
    </Part>
  );
}
