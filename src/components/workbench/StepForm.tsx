import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { stepSettings } from '../../engine/explain/describe-step.ts';
import { clientOf, clientsOf, versionAt } from '../../engine/model/clients.ts';
import { optionWords } from '../../engine/model/options.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import { type Action, actionOf, draftStep, renameClient, spliceSteps } from '../../engine/scenario/edits.ts';
import { ClientName, type Renaming } from './ClientName.tsx';
import { CutsField } from './CutsField.tsx';
import { Fold, type Options, Select } from './fields.tsx';
import { MainFields, OptionFields } from './StepFields.tsx';
import { type Draft, isSameStep, type Subject } from './use-drafts.ts';
import type { Edit } from './use-work.ts';

interface Props {
  scenario: Scenario;
  subject: Subject;
  /** What the form held when it was last open. */
  draft?: Draft;
  /** Given what the form holds at each change, or nothing once that is the saved step again. */
  onDraft: (draft?: Draft) => void;
  /** The step at the stage's cursor, after which a new one can go. */
  cursor: number;
  edit: Edit;
  /** Given the step's index if it was saved. */
  onClose: (index?: number) => void;
}

const ACTIONS: Options<Action> = [
  ['publish', 'Publish'],
  ['subscribe', 'Subscribe'],
  ['connect', 'Connect or reconnect'],
  ['clear', 'Delete a retained message'],
  ['unsubscribe', 'Unsubscribe'],
  ['disconnect', 'Disconnect normally'],
  ['drop', 'Drop the connection'],
  ['silence', 'Let the connection go silent'],
  ['stall', 'Stop acknowledging'],
  ['catch-up', 'Acknowledge again'],
  ['wait', 'Let time pass'],
  ['broker-publish', 'Publish as the broker'],
  ['restart', 'Restart the broker'],
];

const LINK_ACTIONS: Options<Action> = [
  ['link-down', 'Break the link between the brokers'],
  ['link-up', 'Restore the link between the brokers'],
];

/** A scenario with two brokers cannot restart one. */
const actionsFor = ({ bridge }: Scenario): Options<Action> =>
  bridge ? [...ACTIONS.filter(([action]) => action !== 'restart'), ...LINK_ACTIONS] : ACTIONS;

export function StepForm({ scenario, subject, draft: kept, cursor, edit, onDraft, onClose }: Props): JSX.Element {
  const { steps } = scenario;
  const original = typeof subject === 'number' ? steps[subject] : undefined;
  const [draft, setDraft] = useState((): Draft => {
    const action = original ? actionOf(original) : (subject as Action);
    return kept ?? { action, step: original ?? draftStep(action, steps) };
  });
  const { action, step, insertAt } = draft;
  const [everywhere, setEverywhere] = useState<Renaming>();
  const [error, setError] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  // Two changes can come before one render, and the second has to build on the first.
  const latest = useRef(draft);
  function update(changes: Partial<Draft>): void {
    latest.current = { ...latest.current, ...changes };
    setDraft(latest.current);
    setError(undefined);
    onDraft(isSameStep(latest.current.step, original) ? undefined : latest.current);
  }
  const set = (changes: Partial<Step>): void => update({ step: { ...latest.current.step, ...changes } as Step });

  const index = typeof subject === 'number' ? subject : Math.min(insertAt ?? steps.length, steps.length);
  const clients = clientsOf(steps);
  const [client, formerClient] = [clientOf(step), clientOf(original)];
  const isNew = client !== undefined && !clients.includes(client);
  const connectsFirst = isNew && step.op !== 'connect';
  const editsConnect = original?.op === 'connect' && step.op === 'connect';
  const opening: Step[] = connectsFirst ? [{ op: 'connect', client }] : [];
  const earlier = useMemo(
    () => ({ ...scenario, steps: [...steps.slice(0, index), ...opening] }),
    [scenario, index, connectsFirst && client],
  );
  const version = versionAt({ ...earlier, steps: [...earlier.steps, step] }, -1);
  const [naming, setNaming] = useState(isNew);

  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>('select, input')?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function chooseAction(next: Action): void {
    update({ action: next, step: draftStep(next, steps, client) });
  }

  function chooseClient(name: string | undefined): void {
    setNaming(name === undefined);
    if (step.op === 'connect' && !original) update({ step: draftStep('connect', steps, name) });
    else set({ client: name ?? clientOf(draftStep('connect', steps)) });
  }

  function submit(event: Event): void {
    event.preventDefault();
    const renames = editsConnect && client !== undefined && formerClient !== undefined && client !== formerClient;
    if (renames && !isNew && everywhere === undefined) {
      setError('This identifier is in use. Type another, or choose where to use this one.');
      return;
    }
    const refusal = edit((now) => {
      const next = spliceSteps(now, index, original ? 1 : 0, ...opening, step);
      return renames && everywhere !== false ? renameClient(next, formerClient, client) : next;
    });
    if (refusal) setError(refusal);
    else onClose(index + opening.length);
  }

  const places: Options<number | undefined> = [
    [undefined, 'At the end'],
    ...[...new Set([cursor + 1, insertAt ?? 0, 0])]
      .filter((place) => place < steps.length)
      .map((place) => [place, place === 0 ? 'At the start' : `After step ${place}`] as const),
  ];
  const hasOptions =
    Boolean(step.cuts) ||
    (step.op === 'connect'
      ? Boolean(step.will ?? step.answer ?? step.password) || stepSettings(step, '5.0').used.length > 0
      : optionWords(step.op, step).length > 0);

  return (
    <form
      ref={form}
      class="wb-form"
      aria-label={original ? `Edit step ${index + 1}` : 'New step'}
      onSubmit={submit}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <div class="wb-columns">
        <Select label="Action" value={action} options={actionsFor(scenario)} onChange={chooseAction} />
        {client !== undefined && !editsConnect && (
          <Select<string | undefined>
            label="Client"
            value={naming ? undefined : client}
            options={[...clients.map((name) => [name, name] as const), [undefined, 'New client…']]}
            onChange={chooseClient}
          />
        )}
      </div>
      {client !== undefined && (naming || editsConnect) && (
        <ClientName
          name={client}
          former={editsConnect ? formerClient : undefined}
          isTaken={!isNew}
          everywhere={everywhere}
          onName={(name) => {
            setEverywhere(undefined);
            set({ client: name });
          }}
          onEverywhere={setEverywhere}
        />
      )}
      {connectsFirst && <p class="wb-hint muted">A step that connects this client will be added first.</p>}
      <MainFields key={action} step={step} version={version} set={set} clears={action === 'clear'} />
      <Fold
        key={`options for ${action}`}
        class="wb-options"
        summary={step.op === 'connect' ? 'Session, will and more' : 'More options'}
        startOpen={hasOptions}
      >
        <OptionFields key={naming || editsConnect || client} step={step} version={version} set={set} />
        <CutsField earlier={earlier} step={step} onChange={(cuts) => set({ cuts })} />
      </Fold>
      {!original && steps.length > 0 && (
        <Select label="Position" value={insertAt} options={places} onChange={(place) => update({ insertAt: place })} />
      )}
      <div class="row wb-submit">
        {error && (
          <p class="wb-error" role="alert">
            {error}
          </p>
        )}
        <button type="submit" class="button primary">
          {original ? 'Save step' : 'Add step'}
        </button>
        <button type="button" class="button quiet" onClick={() => onClose()}>
          Cancel
        </button>
      </div>
    </form>
  );
}
