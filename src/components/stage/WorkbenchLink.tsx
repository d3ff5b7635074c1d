import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Scenario } from '../../engine/model/scenario.ts';
import { EmbedButton } from '../embed/EmbedButton.tsx';
import { encodeFragment } from '../share/fragment.ts';
import { href } from '../site/href.ts';

/** Packing takes as long as drawing does, so it waits until a drag or a run of presses has paused. */
const PAUSE_MS = 200;

/** The scenario as the end of an address. `fragment` is the scenario already packed, where the build has done that. */
export function useFragment(scenario: object, fragment?: string): string | undefined {
  const [packed, setPacked] = useState<{ scenario: object; fragment: string }>();
  useEffect(() => {
    if (fragment) return;
    let isCurrent = true;
    // A scenario too large for a link gets none.
    const pack = (): unknown =>
      encodeFragment(scenario).then(
        (fragment) => isCurrent && setPacked({ scenario, fragment }),
        () => {},
      );
    const timer = setTimeout(pack, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [scenario, fragment]);
  return fragment ?? (packed?.scenario === scenario ? packed.fragment : undefined);
}

export const LiveLink = ({ fragment }: { fragment?: string }): JSX.Element => (
  <a href={fragment && `${href('/live/')}#${fragment}`}>Play on my broker</a>
);

interface Props {
  scenario: Scenario;
  fragment?: string;
  /** The address of the widget's embed. */
  embed?: string;
}

/** What takes a widget's scenario elsewhere: to another site, to the workbench, and to the reader's own broker. */
export function WorkbenchLink({ scenario, fragment, embed }: Props): JSX.Element {
  const target = useFragment(scenario, fragment);
  return (
    <span class="onward">
      {embed && <EmbedButton address={embed} />}
      <a href={target && `${href('/workbench/')}#${target}`} aria-label="Open in the workbench">
        Workbench
      </a>
      <LiveLink fragment={target} />
    </span>
  );
}
