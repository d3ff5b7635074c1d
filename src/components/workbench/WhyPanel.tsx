import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { whyNot } from '../../engine/explain/why-not.ts';
import { clientsOf } from '../../engine/model/clients.ts';
import { originalOf } from '../../engine/model/events.ts';
import type { Message } from '../../engine/model/messages.ts';
import { shorten } from '../../engine/model/phrase.ts';
import { RuleLink } from '../topic/RuleLink.tsx';
import { Sentence } from '../topic/Sentence.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import type { Simulation } from './admit.ts';
import { Select } from './fields.tsx';

const LONGEST_PAYLOAD = 20;

function messageLabel({ step, origin, topic, payload }: Message): string {
  const start = shorten(payload, LONGEST_PAYLOAD) || 'empty';
  return `Step ${step + 1}: ${origin === 'will' ? 'will, ' : ''}${start} to ${topic}`;
}

export function WhyPanel({ scenario, run, onShow }: Simulation & { onShow: (step: number) => void }): JSX.Element {
  const [chosen, setChosen] = useState<{ client?: string; message?: number }>({});
  const messages = useMemo(
    () => run.messages.filter(({ origin }) => origin !== 'replay' && origin !== 'bridge'),
    [run],
  );
  const clients = clientsOf(scenario.steps);
  const message = messages.find(({ id }) => id === chosen.message) ?? messages.at(-1);
  const got = new Set(
    run.deliveries
      .filter(({ messageId }) => originalOf(run, run.messages[messageId] as Message) === message)
      .map(({ client }) => client),
  );
  const client =
    clients.find((each) => each === chosen.client) ??
    clients.find((each) => !got.has(each) && each !== message?.from) ??
    clients[0];
  if (!message || client === undefined) {
    return <p class="muted">Add a client and publish a message. Then you can ask here who received it, and why.</p>;
  }

  const { outcome, reason, rule, fix, event } = whyNot(run, client, message.id);
  const step = run.events[event ?? -1]?.step ?? message.step;
  return (
    <>
      <div class="wb-columns">
        <Select
          label="Message"
          value={message.id}
          options={messages.map((each) => [each.id, messageLabel(each)])}
          onChange={(id) => setChosen({ client, message: id })}
        />
        <Select
          label="Receiver"
          value={client}
          options={clients.map((each) => [each, got.has(each) ? `${each} (got it)` : each])}
          onChange={(name) => setChosen({ client: name, message: message.id })}
        />
      </div>
      <div class="wb-answer" role="status">
        <p>
          <Verdict tone={outcome === 'delivered' ? 'match' : 'miss'}>
            {outcome === 'delivered' ? 'It arrived.' : 'It did not arrive.'}
          </Verdict>{' '}
          <Sentence phrase={reason} /> <RuleLink rule={rule} />
        </p>
        {fix && (
          <p>
            <strong>Fix.</strong> <Sentence phrase={fix} />
          </p>
        )}
      </div>
      <div>
        <button type="button" class="button" onClick={() => onShow(step)}>
          Show step {step + 1} in the simulation
        </button>
      </div>
    </>
  );
}
