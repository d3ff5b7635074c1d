import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compileAccess } from '../../engine/access/compile.ts';
import { ACTIONS } from '../../engine/access/decision.ts';
import { firstRequest } from '../../engine/diagnose/settings/first-questions.ts';
import { TopicInput } from '../topic/TopicInput.tsx';
import { Segments } from '../ui/Segments.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { Deciding, pickFile } from './Deciding.tsx';
import { Panel } from './Panel.tsx';
import type { Questions } from './questions.ts';
import { Words } from './Words.tsx';
import type { Reading } from './worker.ts';

const CHOICES = ACTIONS.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));

export function RulesPanel({ reading, asked, set }: { reading: Reading } & Questions): JSX.Element | null {
  const usable = reading.settings.filter(({ kind }) => kind !== 'mosquitto-conf');
  const { settings, picker } = pickFile(reading, usable, asked.rules, (rules) => set({ rules }));
  const rules = useMemo(
    () => settings && compileAccess(settings.text, { mosquitto: reading.diagnosis.mosquitto }),
    [settings],
  );
  const first = useMemo(() => settings && firstRequest(settings, reading.diagnosis), [settings]);
  if (!settings || !rules || !first) return null;

  const { clientId = first.clientId, username = first.username ?? '', ruleTopic: topic = first.topic } = asked;
  const action = ACTIONS.find((each) => each === asked.action) ?? first.action;
  const decision = rules.check({ clientId, username: username || undefined, action, topic });
  const { allowed, reason, line, nearest } = decision;
  return (
    <Panel title="Try the access rules">
      {picker}
      <div class="row fields">
        <TopicInput label="Client identifier" value={clientId} onInput={(clientId) => set({ clientId })} />
        {settings.kind !== 'aws-policy' && (
          <TopicInput label="Username" value={username} placeholder="None" onInput={(username) => set({ username })} />
        )}
      </div>
      <Segments
        name="action"
        aria-label="Action"
        options={CHOICES}
        value={action}
        onPick={(action) => set({ action })}
      />
      <TopicInput
        label={action === 'subscribe' ? 'Topic filter' : 'Topic name'}
        value={topic}
        invalid={decision.outcome === 'bad-request' && clientId !== ''}
        onInput={(ruleTopic) => set({ ruleTopic })}
      />
      <p role="status">
        <Verdict tone={allowed === null ? 'attention' : allowed ? 'match' : 'invalid'}>
          {allowed === null ? 'No answer.' : allowed ? 'Allowed.' : 'Denied.'}
        </Verdict>{' '}
        <Words phrase={reason} />
      </p>
      <Deciding settings={settings} line={line ?? nearest} />
    </Panel>
  );
}
