import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ExerciseBase } from '../../engine/exercises/base.ts';
import { Inline } from '../ui/Inline.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import type { Attempt } from './attempt.ts';
import { useSteadyField } from './steady-field.ts';

interface Props {
  exercise: ExerciseBase;
  attempt: Attempt;
  /** Why the last checked answer was wrong. */
  wrong: () => ComponentChildren;
  /** What to do next, while there is no verdict. */
  note?: ComponentChildren;
  /** Shown after the last hint. */
  solution: () => ComponentChildren;
  /** These stand outside the form, so that their controls do not submit it. */
  before?: ComponentChildren;
  stage?: ComponentChildren;
  children: ComponentChildren;
}

/** What all exercises share: Check, Hint and Reset, and the reply. */
export function ExerciseForm(props: Props): JSX.Element {
  const { exercise, attempt } = props;
  const { hints } = exercise;
  const { verdict, saved, helpShown } = attempt;
  const solutionShown = helpShown > hints.length;

  // Explanations appear above Check, and can push it and its reply off the screen.
  const actions = useRef<HTMLDivElement>(null);
  const [checks, setChecks] = useState(0);
  useLayoutEffect(() => {
    const band = actions.current;
    if (checks === 0 || !band?.contains(document.activeElement)) return;
    // In an embed the band stays in view, and can cover the goals that its reply points to.
    const goals = attempt.form.current?.querySelector('.goals');
    if (goals && goals.getBoundingClientRect().bottom > band.getBoundingClientRect().top + 1) goals.scrollIntoView();
    else band.scrollIntoView({ block: 'nearest' });
  }, [checks]);

  const holdField = useSteadyField();

  function check(event: Event): void {
    event.preventDefault();
    setChecks(checks + 1);
    attempt.check();
  }

  return (
    <>
      {props.before}
      <form ref={attempt.form} onSubmit={check} onInputCapture={holdField} autocomplete="off">
        {props.children}
        <div ref={actions} class="band exercise-actions needs-script">
          <div class="row">
            <button type="submit" class="button primary">
              Check
            </button>
            <button type="button" class="button" aria-disabled={solutionShown} onClick={attempt.showHelp}>
              {helpShown >= hints.length ? 'Show solution' : helpShown > 0 ? 'Next hint' : 'Hint'}
            </button>
            <button type="button" class="button quiet exercise-reset" onClick={attempt.reset}>
              Reset
            </button>
          </div>
          <div role="status">
            {verdict === 'right' ? (
              <p class="reply right">
                <Verdict tone="match">Correct.</Verdict>{' '}
                {!saved && 'This browser is not saving progress, so this result will be gone after a reload.'}
              </p>
            ) : verdict === 'wrong' ? (
              <p class="reply wrong">
                <Verdict tone="attention">Not yet.</Verdict> {props.wrong()}
              </p>
            ) : (
              props.note && <p class="reply">{props.note}</p>
            )}
          </div>
          <div aria-live="polite">
            {hints.slice(0, helpShown).map((hint, index) => (
              <p class="reply">
                <strong>Hint {index + 1}.</strong> <Inline text={hint} />
              </p>
            ))}
            {solutionShown && (
              <p class="reply">
                <strong>Solution.</strong> {props.solution()}
              </p>
            )}
          </div>
        </div>
      </form>
      {props.stage}
    </>
  );
}
