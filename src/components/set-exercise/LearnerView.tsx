import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { fitsOnePicture } from '../../engine/exercises/deliveries.ts';
import { gradeRepair } from '../../engine/exercises/repair.ts';
import { statedPolicies } from '../../engine/exercises/stated-policies.ts';
import type { Citations } from '../../engine/model/rules.ts';
import { PROFILES } from '../../engine/profiles/profiles.ts';
import { simulate } from '../../engine/scenario/simulate.ts';
import '../bridge/install.ts';
import { PredictDeliveriesIsland } from '../exercises/PredictDeliveries.tsx';
import { RepairIsland } from '../exercises/Repair.tsx';
import { Setup } from '../exercises/Setup.tsx';
import { Inline, Verbatim } from '../ui/Inline.tsx';
import { UnknownSettings } from '../workbench/UnknownSettings.tsx';
import { brokerChoices } from './broker-choices.ts';
import type { Authored } from './format.ts';
import { predictionOf, repairOf } from './to-exercise.ts';
import './learner.css';

/** An exercise that has passed `fromShared`, and the fragment of its link. */
export interface Opened extends Authored {
  fragment: string;
}

/** The course's own widget, under a head that says whose exercise this is. Give it the fragment as its `key`. */
export function LearnerView({ draft, scenario, fragment, citations }: Opened & { citations: Citations }): JSX.Element {
  const titleId = useId();
  const { exercise, solved, policy } = useMemo(() => {
    const made = (draft.type === 'repair' ? repairOf : predictionOf)(draft, scenario);
    const solved = made.kind === 'repair' ? gradeRepair(made, made.solution) : { scenario, run: simulate(scenario) };
    const start = made.kind === 'repair' ? gradeRepair(made, {}) : solved;
    return {
      // The tab keeps answers under the id. A fragment ends in a checksum, so each exercise has its own.
      exercise: { ...made, id: `shared/${fragment.slice(-64)}` },
      solved,
      policy: brokerChoices(scenario, [start.run, solved.run]),
    };
  }, [fragment]);
  const { profile, bridge, acl, users, steps } = scenario;
  const pictureSaysAll = fitsOnePicture(scenario) && steps.at(-1)?.op === 'publish' && !acl && !users && !bridge;
  const files = draft.fields.filter(({ step }) => step === undefined).map(({ field }) => field);
  // `Setup` leaves the bridge lines to a lesson's text, and some files to the field in which the learner edits one.
  const unshown = [
    ['Bridge lines', !files.includes('conf') && bridge?.conf],
    ['Bridge lines of the remote broker', files.length === 0 && bridge?.remoteConf],
    ['Access rules', files.length > 0 && !files.includes('acl') && acl?.text],
  ].filter(([, text]) => text);
  return (
    <section class="widget exercise shared-exercise" aria-labelledby={titleId}>
      <div class="band exercise-head">
        <p class="why stated shared-origin">
          This exercise is from the person who shared it, not from MQTT Field Guide.
        </p>
        <h2 id={titleId} dir="auto">
          {draft.title}
        </h2>
        <p class="shared-task">
          <strong>{draft.type === 'repair' ? 'Your task.' : 'Predict.'}</strong> <bdi>{draft.task}</bdi>
        </p>
        <p class="why stated">
          {profile && profile !== 'standard' && `The broker is ${PROFILES[profile].name}. `}
          <Inline text={statedPolicies({ ...scenario, policy })} />
        </p>
      </div>
      {unshown.map(([name, text]) => (
        <p class="band setup">
          {name}: <code class="file-text">{text}</code>
        </p>
      ))}
      <Verbatim.Provider value>
        {exercise.kind === 'repair' ? (
          <RepairIsland {...{ exercise, citations }} />
        ) : (
          <>
            {!pictureSaysAll && <Setup scenario={scenario} />}
            <PredictDeliveriesIsland {...{ exercise, citations }} />
          </>
        )}
      </Verbatim.Provider>
      <div class="band why shared-cautions">
        <UnknownSettings scenario={solved.scenario} run={solved.run} />
      </div>
    </section>
  );
}
