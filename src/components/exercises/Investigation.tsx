import type { JSX, Ref } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { clueOf } from '../../engine/exercises/clues.ts';
import type { Run } from '../../engine/model/events.ts';
import type { Shortfall } from '../../engine/scenario/goals.ts';
import { type Seek, seekEvent } from '../stage/playback.ts';
import { Stage, type StageProps } from '../stage/Stage.tsx';
import { hasFileField, RepairIsland, type RepairProps } from './Repair.tsx';
import { Setup } from './Setup.tsx';

interface OpenStageProps extends Pick<StageProps, 'scenario' | 'run' | 'seek' | 'caption' | 'citations'> {
  box: Ref<HTMLDivElement>;
  hasFileField: boolean;
  onPick: (step: number) => void;
}

function OpenStage({
  scenario,
  run,
  seek,
  caption,
  citations,
  box,
  hasFileField,
  onPick,
}: OpenStageProps): JSX.Element {
  const [current, setCurrent] = useState<number>();
  // The same element each time, so that the stage is not drawn again when it reports its own step.
  const stage = useMemo(
    () => <Stage {...{ scenario, run, seek, caption, citations }} onStep={setCurrent} />,
    [scenario, run, seek, caption],
  );
  return (
    <div class="case-stage">
      <div ref={box}>{stage}</div>
      <h2 class="band label">What the clients do. Select a line to see it in the picture.</h2>
      <Setup {...{ scenario, current, onPick, hasFileField }} />
    </div>
  );
}

/** A repair whose stage is always open. An unmet goal gives its symptom, and leaves the cause for the reader to find. */
export function InvestigationIsland(props: RepairProps): JSX.Element {
  const [seek, setSeek] = useState<Seek>();
  const box = useRef<HTMLDivElement>(null);

  function show(where: Seek): void {
    setSeek(where);
    box.current?.scrollIntoView({ block: 'nearest' });
  }

  function clue(run: Run, shortfall: Shortfall): JSX.Element | undefined {
    const found = clueOf(run, shortfall);
    return (
      found && (
        <button type="button" class="fix needs-script" onClick={() => show(seekEvent(run, found.event, found.lines))}>
          Show me
        </button>
      )
    );
  }

  return (
    <RepairIsland
      {...props}
      stage={(scenario, run, caption) => (
        <OpenStage
          {...{ scenario, run, seek, caption, box }}
          citations={props.citations}
          hasFileField={hasFileField(props.exercise)}
          onPick={(step) => show({ step, done: true })}
        />
      )}
      clue={clue}
      onReset={() => setSeek(undefined)}
    />
  );
}
