import type { ComponentChildren, JSX } from 'preact';
import { describeActionAndWill } from '../../engine/explain/describe-step.ts';
import { clientOf } from '../../engine/model/clients.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import { StepAction } from '../stage/StepAction.tsx';
import { Visible } from '../topic/Visible.tsx';
import type { Draft } from './draft.ts';

/** What each part of the author's form is given. */
export interface PartProps {
  draft: Draft;
  scenario: Scenario;
  /** Changes that name the same `field` one after another are undone together. */
  change: (changes: Partial<Draft>, field?: string) => void;
}

/** One numbered part of the author's form. */
export function Part(props: { title: string; help?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="set-part">
      <h3>{props.title}</h3>
      {props.help && <p class="wb-hint muted">{props.help}</p>}
      {props.children}
    </section>
  );
}

export function StepWords({ scenario, index }: { scenario: Scenario; index: number }): JSX.Element {
  const step = scenario.steps[index] as Step;
  return (
    <span class="set-words">
      <span class="muted">{index + 1}</span>{' '}
      <b>
        <Visible text={clientOf(step) ?? 'broker'} />
      </b>{' '}
      <StepAction parts={describeActionAndWill(step)} />
    </span>
  );
}
