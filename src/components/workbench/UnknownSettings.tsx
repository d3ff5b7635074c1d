import type { JSX } from 'preact';
import { DEFAULT_POLICY } from '../../engine/model/policies.ts';
import { clauseOf } from '../../engine/model/policy-table.ts';
import { differencesInRun, PROFILES, unknownInRun } from '../../engine/profiles/profiles.ts';
import { Inline } from '../ui/Inline.tsx';
import type { Simulation } from './admit.ts';

/** Says so where the run depends on something that the chosen broker's profile does not know or does not simulate. */
export function UnknownSettings({ scenario, run }: Simulation): JSX.Element {
  const { name } = PROFILES[scenario.profile ?? 'standard'];
  return (
    <>
      {differencesInRun(scenario, run).map((fact) => (
        <p class="wb-next wb-caution">
          <strong>The real {name} may differ here.</strong> <Inline text={fact} />
        </p>
      ))}
      {unknownInRun(scenario, run).map((key) => (
        <p class="wb-next wb-caution">
          <Inline
            text={`The simulator ${clauseOf(key, DEFAULT_POLICY[key])}. We do not know whether ${name} does the same.`}
          />
        </p>
      ))}
    </>
  );
}
