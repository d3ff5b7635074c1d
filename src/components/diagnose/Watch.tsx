import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { CAUSES, type Cause } from '../../engine/diagnose/causes.ts';
import type { Replay } from '../../engine/diagnose/finding.ts';
import '../../engine/scenario/gate.ts';
import '../bridge/install.ts';
import { Stage } from '../stage/Stage.tsx';
import { useFragment } from '../stage/WorkbenchLink.tsx';
import { Segments } from '../ui/Segments.tsx';
import { Words } from './Words.tsx';

const SIDES = [
  { value: 'fault', label: 'Without the fix' },
  { value: 'fixed', label: 'With the fix' },
] as const;

export function Watch({ replay, cause }: { replay: Replay; cause: Cause }): JSX.Element {
  const [side, setSide] = useState<keyof Replay>('fault');
  const { scenario, caption } = replay[side];
  const title = `${side === 'fixed' ? 'Fixed: ' : ''}${CAUSES[cause].name}`;
  const fragment = useFragment(useMemo(() => ({ ...scenario, title }), [scenario, title]));
  return (
    <div class="watch">
      <Segments name={useId()} aria-label="What to play" options={SIDES} value={side} onPick={setSide} />
      <p aria-live="polite">
        <Words phrase={caption} />
      </p>
      <Stage key={side} scenario={scenario} fragment={fragment} />
      <p class="why">This is a small simulation. Its payloads are made up, since your files hold none.</p>
    </div>
  );
}
