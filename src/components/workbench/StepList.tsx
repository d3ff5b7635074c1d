import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { stepVerdicts } from '../../engine/explain/step-verdicts.ts';
import { stepsInContext } from '../../engine/model/clients.ts';
import type { Step } from '../../engine/model/scenario.ts';
import { type Action, followStep, moveStep, spliceSteps } from '../../engine/scenario/edits.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { AddButtons } from './AddButtons.tsx';
import type { Simulation } from './admit.ts';
import { StepForm } from './StepForm.tsx';
import { type RowActions, StepRow } from './StepRow.tsx';
import { type Subject, useDrafts } from './use-drafts.ts';
import { BLOCK, useDrawnRows } from './use-drawn-rows.ts';
import type { Edit } from './use-work.ts';

interface Props extends Simulation {
  /** Tells this work from other work. */
  name: string;
  cursor: number;
  edit: Edit;
  /** Moves the stage to the end of this step. */
  onShow: (index: number) => void;
}

/** Steps have no ids, but an edit keeps the objects that it does not touch. */
const keys = new WeakMap<Step, number>();
let lastKey = 0;
function keyOf(step: Step): number {
  if (!keys.has(step)) keys.set(step, ++lastKey);
  return keys.get(step) ?? 0;
}

const rowAt = (index: number): string => `[data-step="${index}"]`;

/** Scrolls the list alone: moving the page would take the stage out from under the reader. */
function reveal(list: HTMLElement, row: HTMLElement): void {
  const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}

export function StepList({ name, scenario, run, cursor, edit, onShow }: Props): JSX.Element {
  const { steps } = scenario;
  const [subject, setSubject] = useState<Step | Action>();
  const [status, setStatus] = useState('');
  const section = useRef<HTMLElement>(null);
  const list = useRef<HTMLOListElement>(null);
  /** A selector for what should have the focus after the next render. */
  const focusNext = useRef<string>();
  /** The row that was last sent the focus, which it would lose if it were no longer drawn. */
  const focusRow = useRef(0);
  const rows = useMemo(() => stepsInContext(scenario), [scenario]);
  const verdicts = useMemo(() => stepVerdicts(run), [run]);
  const drafts = useDrafts(name, steps);
  const stepsNow = useRef(steps);
  const stepsBefore = stepsNow.current;
  stepsNow.current = steps;

  const stepOnShow = useRef<Step>();

  // An edit can change the step on show. A cut or an undo can also change the step whose form is open.
  useLayoutEffect(() => {
    const followed = (step: Step) => steps[followStep(stepsBefore, steps, stepsBefore.indexOf(step))];
    stepOnShow.current &&= followed(stepOnShow.current);
    setSubject((now) => (typeof now === 'object' ? followed(now) : now));
  }, [steps]);
  // A form that was left unfinished before a reload opens again.
  const unfinished = [...drafts.open.keys()].at(-1);
  const isUntouched = useRef(true);
  useLayoutEffect(() => {
    if (subject !== undefined) isUntouched.current = false;
    else if (isUntouched.current) setSubject(typeof unfinished === 'number' ? steps[unfinished] : unfinished);
  }, [subject, unfinished]);

  const edited = typeof subject === 'object' ? steps.indexOf(subject) : -1;
  const isEditing = edited >= 0;
  const isDrawn = useDrawnRows(list, steps.length, [cursor, edited, focusRow.current]);

  function inRow(index: number, selector: string): string {
    focusRow.current = index;
    return `${rowAt(index)} ${selector}`;
  }
  function change(make: Parameters<Edit>[0], done: string, focus: string): void {
    focusNext.current = focus;
    setStatus(edit(make) ?? done);
  }
  function move(from: number, to: number, focus = '[data-show-step]'): void {
    if (from === to || !stepsNow.current[to]) return;
    change((now) => moveStep(now, from, to), `Step ${from + 1} is now step ${to + 1}.`, inRow(to, focus));
  }
  const actions = useMemo<RowActions>(
    () => ({
      show(index) {
        list.current?.querySelector<HTMLElement>(inRow(index, 'button'))?.focus();
        if (stepsNow.current[index]) onShow(index);
      },
      edit: (index) => setSubject(stepsNow.current[index]),
      move,
      remove(index) {
        const next = Math.min(index, stepsNow.current.length - 2);
        const done = `Step ${index + 1} deleted. Undo brings it back.`;
        change((now) => spliceSteps(now, index, 1), done, next < 0 ? '[data-action]' : inRow(next, '[data-show-step]'));
      },
    }),
    [edit, onShow],
  );

  useLayoutEffect(() => {
    if (focusNext.current) section.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  });
  useLayoutEffect(() => {
    // When an edit only gives the step another number, the list stays where the reader is working.
    if (stepOnShow.current === steps[cursor]) return;
    stepOnShow.current = steps[cursor];
    const row = list.current?.querySelector(rowAt(cursor));
    if (list.current && row instanceof HTMLElement && !isEditing) reveal(list.current, row);
  }, [cursor]);

  function closeForm(form: Subject, focus: string, done: string): void {
    drafts.keep(form);
    focusNext.current = focus;
    setSubject(undefined);
    setStatus(done);
  }

  const form = (of: Subject, onClose: (saved?: number) => void): JSX.Element => (
    <StepForm
      scenario={scenario}
      subject={of}
      draft={drafts.open.get(of)}
      cursor={cursor}
      edit={edit}
      onDraft={(draft) => drafts.keep(of, draft)}
      onClose={onClose}
    />
  );

  const editor = (step: Step, index: number): JSX.Element => (
    <li key={`form ${keyOf(step)}`} class="wb-editing" data-step={index}>
      <div class="wb-form-head">
        <h3>Step {index + 1}</h3>
        <IconButton
          icon="up"
          label="Move up"
          disabled={index === 0}
          onClick={() => move(index, index - 1, '[data-icon=up]')}
        />
        <IconButton
          icon="down"
          label="Move down"
          disabled={index === steps.length - 1}
          onClick={() => move(index, index + 1, '[data-icon=down]')}
        />
        <IconButton
          icon="copy"
          label="Duplicate"
          onClick={() =>
            change(
              (now) => spliceSteps(now, index + 1, 0, { ...step }),
              `Copied to step ${index + 2}.`,
              '[data-icon=copy]',
            )
          }
        />
        {/* It appears where Edit was, so the second half of a double click on Edit lands here. */}
        <IconButton icon="delete" label="Delete" onClick={({ detail }) => detail <= 1 && actions.remove(index)} />
      </div>
      {form(index, (saved) =>
        closeForm(index, inRow(saved ?? index, '[data-icon=edit]'), saved === undefined ? '' : 'Step saved.'),
      )}
    </li>
  );

  const gap = (index: number): JSX.Element => (
    <li
      key={`gap ${index}`}
      class="wb-undrawn"
      data-step={index}
      style={`--rows:${Math.min(BLOCK, steps.length - index)}`}
      aria-hidden="true"
    />
  );

  function closeNew(action: Action, index?: number): void {
    closeForm(action, `[data-action=${action}]`, index === undefined ? '' : `Added as step ${index + 1}.`);
    if (index !== undefined) onShow(index);
  }

  return (
    <section ref={section} class="wb-steps" aria-labelledby="wb-steps-title">
      <header>
        <h2 id="wb-steps-title">Steps</h2>
        <p class="muted" role="status">
          {status}
        </p>
      </header>
      {steps.length === 0 && (
        <p class="wb-empty muted">Press Subscribe to add a subscription. Then press Publish to send a message.</p>
      )}
      <ol
        ref={list}
        class="plain-list"
        data-form={typeof subject === 'string' ? 'below' : isEditing ? 'inside' : undefined}
      >
        {rows.flatMap(({ step, version }, index) => {
          if (!isDrawn(index)) return index % BLOCK === 0 ? gap(index) : [];
          return step === subject ? (
            editor(step, index)
          ) : (
            <StepRow
              key={keyOf(step)}
              step={step}
              index={index}
              version={version}
              verdict={verdicts.get(index)}
              isCurrent={index === cursor}
              hasDraft={drafts.open.has(index)}
              actions={actions}
            />
          );
        })}
      </ol>
      {typeof subject === 'string' ? (
        <div class="wb-editing">
          <div class="wb-form-head">
            <h3>New step</h3>
          </div>
          {form(subject, (index) => closeNew(subject, index))}
        </div>
      ) : (
        <AddButtons drafts={drafts} onChoose={setSubject} />
      )}
    </section>
  );
}
