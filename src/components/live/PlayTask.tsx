import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PresetGroup } from '../../content/presets/preset.ts';
import { counted } from '../../engine/model/quantities.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { expectedTranscript } from '../../engine/transcript/expected.ts';
import { differingSteps } from '../../engine/transcript/transcript.ts';
import { type Comparison, compareOn } from '../../live/check/compare.ts';
import { obstacleTo, withoutIdleSettings } from '../../live/safe/obstacles.ts';
import { flagAdvice, type NotRun, REASONS } from '../../live/safe/reasons.ts';
import { Inline } from '../ui/Inline.tsx';
import { OpenButton } from '../ui/OpenButton.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { SideBySide } from './SideBySide.tsx';
import { termsOf } from './settings.ts';
import { EndingView, TaskForm } from './Task.tsx';
import type { Broker } from './use-broker.ts';
import type { Choosing } from './use-scenario.ts';
import { inPageWords } from './words.ts';

const TASK = 'play';

interface Props {
  broker: Broker;
  groups: readonly PresetGroup[];
  choosing: Choosing;
}

const WhyNot = ({ notRun, lead }: { notRun: NotRun; lead: string }): JSX.Element => (
  <p>
    <Verdict tone="attention">{lead}</Verdict>{' '}
    <Inline text={inPageWords(REASONS[notRun.reason] + flagAdvice(notRun))} />
  </p>
);

function Outcome({ comparison, shown }: { comparison: Comparison; shown: string }): JSX.Element {
  const { expected, seen, notRun, choices } = comparison;
  const steps = differingSteps(expected, seen ?? expected);
  return (
    <>
      {notRun && <WhyNot notRun={notRun} lead="There is no result." />}
      {seen && steps.size === 0 && (
        <p>
          <Verdict tone="match">The same.</Verdict> On <code>{shown}</code>, the clients saw exactly what they see in
          the simulator.
        </p>
      )}
      {steps.size > 0 && (
        <p>
          <Verdict tone="attention">Different in {counted(steps.size, 'step')}</Verdict> on <code>{shown}</code>.{' '}
          {choices.length > 0 ? (
            <Inline text={`The standard allows this. ${choices.join(' ')}`} />
          ) : (
            'The standard may allow this, or it may not. A check of the whole broker names the differences that we know.'
          )}
        </p>
      )}
      <EndingView ending={comparison} hasPlayed={seen !== undefined} />
    </>
  );
}

function Picker({ groups, choosing: { piece, pick, open } }: Omit<Props, 'broker'>): JSX.Element {
  return (
    <div class="live-field">
      <label class="label" for="live-scenario">
        Scenario
      </label>
      <div class="row">
        <select
          id="live-scenario"
          class="field"
          autocomplete="off"
          value={piece?.preset ?? ''}
          onChange={({ currentTarget }) => pick(currentTarget.value)}
        >
          {!piece?.preset && <option value="">{piece ? piece.title : 'Choose one'}</option>}
          {groups.map(({ title, presets }) => (
            <optgroup label={title}>
              {presets.map((preset) => (
                <option value={preset.id}>{preset.title}</option>
              ))}
            </optgroup>
          ))}
        </select>
        <OpenButton json onOpen={([file]) => open(file)}>
          Open a file
        </OpenButton>
      </div>
    </div>
  );
}

export function PlayTask({ broker, groups, choosing }: Props): JSX.Element {
  const given = choosing.piece?.scenario;
  const [played, setPlayed] = useState<{ given: Scenario; comparison: Comparison; shown: string }>();
  const result = played?.given === given ? played : undefined;
  const seen = result?.comparison.seen;
  const { prefix, allow } = termsOf(broker.settings);
  const scenario = useMemo(() => given && withoutIdleSettings(given), [given]);
  const obstacle = useMemo(() => scenario && obstacleTo(scenario, { prefix, allow }), [scenario, prefix, allow]);
  const isEmpty = scenario?.steps.length === 0;
  const canEverRun = scenario && !isEmpty && (!obstacle || obstacle.needs !== undefined);
  const table = useMemo(
    () => canEverRun && <SideBySide scenario={scenario} expected={expectedTranscript(scenario)} seen={seen} />,
    [scenario, canEverRun, seen],
  );

  const start = (): unknown =>
    given &&
    broker.visit(TASK, async (visit, shown) => {
      setPlayed(undefined);
      setPlayed({ given, shown, comparison: await compareOn(visit, given) });
    });

  function status(): JSX.Element | undefined {
    if (broker.running?.task === TASK) return <p>Playing…</p>;
    const fault = isEmpty ? 'This scenario has no steps.' : choosing.fault;
    if (fault) {
      return (
        <p>
          <Verdict tone="invalid">{fault}</Verdict>
        </p>
      );
    }
    if (!obstacle) return result && <Outcome {...result} />;
    return <WhyNot notRun={obstacle} lead={obstacle.needs ? 'This needs your permission.' : 'This cannot run here.'} />;
  }

  return (
    <>
      <TaskForm
        task={TASK}
        broker={broker}
        action="Play on my broker"
        isBlocked={!canEverRun || obstacle !== undefined}
        onStart={start}
        status={status()}
      >
        <p>
          Plays one scenario on your broker, and shows the result beside the simulator’s. On the broker, its topics and
          clients get unique names, and every client uses your login.
        </p>
        <Picker groups={groups} choosing={choosing} />
      </TaskForm>
      {table}
    </>
  );
}
