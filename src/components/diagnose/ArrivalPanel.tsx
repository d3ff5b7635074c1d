import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Arrival, Fate } from '../../engine/diagnose/diagnosis.ts';
import { href } from '../site/href.ts';
import { Verdict } from '../ui/Verdict.tsx';
import { ask } from './ask.ts';
import { Lines } from './Lines.tsx';
import { Panel } from './Panel.tsx';
import { Pick } from './Pick.tsx';
import type { Questions } from './questions.ts';
import { Words } from './Words.tsx';
import type { Reading } from './worker.ts';

const TONES = { all: 'match', some: 'attention', none: 'invalid', unknown: 'miss' } as const;

/** Where to go next, under `/troubleshoot/`. */
const GUIDES: Record<Fate, string> = {
  sent: 'nothing-arrives/#it-arrives-and-your-code-does-not-see-it',
  refused: 'silent-denial/',
  withheld: 'silent-denial/',
  'held-back': 'stops-after-a-few-messages/',
  queued: 'lost-while-offline/',
  offline: 'lost-while-offline/',
  'not-resubscribed': 'silence-after-reconnect/',
  'not-subscribed': 'nothing-arrives/',
  'other-member': 'shared-subscription-problems/',
  unknown: 'nothing-arrives/',
};

export function ArrivalPanel({ reading, asked, set }: { reading: Reading } & Questions): JSX.Element | null {
  const { question, timeline } = reading.diagnosis;
  const topics = useMemo(() => reading.diagnosis.topics.map(({ topic }) => topic), [reading]);
  const clients = useMemo(() => timeline?.rows.map(({ client }) => client) ?? [], [reading]);
  const topic = asked.topic ?? question?.topic ?? topics[0];
  const client = asked.client ?? question?.client ?? clients[0];
  const [arrival, setArrival] = useState<Arrival>();
  useLayoutEffect(() => {
    if (topic === undefined || client === undefined) return;
    ask({ type: 'arrival', shown: reading.id, topic, client }).then(setArrival, () => setArrival(undefined));
  }, [reading, topic, client]);
  if (topics.length === 0 || topic === undefined || client === undefined) return null;

  const main = arrival?.parts[0];
  return (
    <Panel title="Why didn’t it arrive?">
      <div class="row fields">
        <Pick label="Messages on" value={topic} options={topics} onPick={(topic) => set({ topic })} />
        <Pick label="For the client" value={client} options={clients} onPick={(client) => set({ client })} />
      </div>
      <p role="status">
        {arrival && (
          <>
            <Verdict tone={TONES[arrival.outcome]}>{null}</Verdict>
            <Words phrase={arrival.summary} />
          </>
        )}
      </p>
      {arrival?.parts.map(({ reason, evidence }) => (
        <>
          {arrival.parts.length > 1 && (
            <p>
              <Words phrase={reason} />
            </p>
          )}
          <Lines evidence={evidence} names={reading.files.map(({ name }) => name)} />
        </>
      ))}
      {main && (
        <p>
          <a href={href(`/troubleshoot/${GUIDES[main.fate]}`)}>
            {main.fate === 'sent' ? 'What to check in the client' : 'Troubleshooting guide'}
          </a>
        </p>
      )}
    </Panel>
  );
}
