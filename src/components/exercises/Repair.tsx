import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { causeOfShortfall } from '../../engine/exercises/causes.ts';
import { choicesOf, gradeRepair, type Repair, replyTo, type Setting } from '../../engine/exercises/repair.ts';
import { conceptsIn, showing } from '../../engine/explain/shown.ts';
import type { Run } from '../../engine/model/events.ts';
import { plural } from '../../engine/model/quantities.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import type { Shortfall } from '../../engine/scenario/goals.ts';
import type { Value, Values } from '../../engine/scenario/template.ts';
import { Stage, type StageSetting } from '../stage/Stage.tsx';
import { Inline } from '../ui/Inline.tsx';
import { isFlag, isText, objectOf, oneOf, optional, type Shape } from '../ui/shapes.ts';
import { useAttempt } from './attempt.ts';
import { Because } from './Because.tsx';
import { ExerciseForm } from './ExerciseForm.tsx';
import { Goals, tallyOf } from './Goals.tsx';
import { SettingField } from './SettingField.tsx';
import { Setup } from './Setup.tsx';

export interface RepairProps extends StageSetting {
  exercise: Repair;
}

export const hasFileField = ({ settings }: Repair): boolean =>
  Object.values(settings).some(({ control }) => control === 'file');

/** What an investigation changes. */
interface Layout {
  /** Comes before the settings, in place of the set-up list and the folded stage. */
  stage?: (scenario: Scenario, run: Run, caption?: string) => ComponentChildren;
  /** Takes the place of an unmet goal's cause. */
  clue?: (run: Run, shortfall: Shortfall) => ComponentChildren;
  onReset?: () => void;
}

const UNCHANGED: Values = {};

function SolutionLine({ exercise, name, value }: { exercise: Repair; name: string; value: Value }): JSX.Element {
  const setting = exercise.settings[name];
  const choice = setting?.control === 'choice' && choicesOf(setting.options).find((each) => each.value === value);
  const words = choice ? choice.label : value === true ? 'on' : value === false ? 'off' : value === '' && 'empty';
  return (
    <span class="solution-line">
      {setting?.group && `${setting.group} · `}
      {setting?.label}:{' '}
      <b>{words || <code class={setting?.control === 'file' ? 'file-text' : undefined}>{value}</code>}</b>
    </span>
  );
}

function shapeOf(setting: Setting): Shape<Value | undefined> {
  if (setting.control === 'choice') return optional(oneOf(choicesOf(setting.options).map(({ value }) => value)));
  return optional<Value>(setting.control === 'toggle' ? isFlag : isText);
}

export function RepairIsland({ exercise, stage, clue, onReset, taught, citations }: RepairProps & Layout): JSX.Element {
  const settings = Object.entries(exercise.settings);
  const groups = [...new Set(settings.map(([, { group }]) => group))];
  const attempt = useAttempt<Values>(exercise, {
    start: UNCHANGED,
    shape: objectOf(Object.fromEntries(settings.map(([name, setting]) => [name, shapeOf(setting)]))) as Shape<Values>,
    passes: (values) => gradeRepair(exercise, values).passed,
  });
  const { answer } = attempt;
  const [watching, setWatching] = useState(false);

  const grade = useMemo(() => gradeRepair(exercise, answer), [exercise, answer]);
  const { scenario, run, faults, unusable } = grade;
  const toCorrect = unusable.map((name) => `“${exercise.settings[name]?.label}”`).join(' and ');
  const standIn =
    toCorrect &&
    `Until you correct ${toCorrect}, the steps and the picture use ${plural(unusable.length, 'its starting value', 'their starting values')}.`;

  function whyWrong(): ComponentChildren {
    if (toCorrect) return `Correct ${toCorrect} first.`;
    const reply = replyTo(exercise, answer);
    if (reply) return <Inline text={reply} />;
    return (
      Object.values(faults)[0] ??
      `${tallyOf(grade)}. Under each goal that is not met, you can read what happens instead.`
    );
  }

  // A cause is most of the answer, so it waits for the first Check. From then on it follows each change.
  const cause = (shortfall: Shortfall): ComponentChildren =>
    attempt.checked && <Because cause={causeOfShortfall(run, shortfall, showing(conceptsIn(scenario, taught)))} />;

  function reset(): void {
    attempt.reset();
    onReset?.();
  }

  return (
    <ExerciseForm
      exercise={exercise}
      attempt={{ ...attempt, reset }}
      wrong={whyWrong}
      note={grade.passed && 'Press Check to finish.'}
      solution={() =>
        Object.entries(exercise.solution).map(([name, value]) => <SolutionLine {...{ exercise, name, value }} />)
      }
      before={stage?.(scenario, run, standIn)}
      stage={
        !stage && (
          <details class="watch needs-script" onToggle={(event) => setWatching(event.currentTarget.open)}>
            <summary class="band">Watch it run</summary>
            {watching && <Stage {...{ scenario, run, taught, citations }} caption={standIn} />}
          </details>
        )
      }
    >
      {!stage && <Setup {...{ scenario, taught }} hasFileField={hasFileField(exercise)} />}
      {groups.map((group) => (
        <fieldset class="band settings">
          <legend>{group ?? 'You may change'}</legend>
          {settings
            .filter(([, setting]) => setting.group === group)
            .map(([name, setting]) => (
              <SettingField
                {...{ name, setting }}
                value={answer[name] ?? setting.start}
                fault={faults[name]}
                onChange={(value) => attempt.change((before) => ({ ...before, [name]: value }))}
              />
            ))}
        </fieldset>
      ))}
      <Goals grade={grade} notice={standIn} more={(shortfall) => (clue ? clue(run, shortfall) : cause(shortfall))} />
    </ExerciseForm>
  );
}
