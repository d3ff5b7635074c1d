import type { JSX } from 'preact';
import {
  describeAction,
  describeCut,
  describeWill,
  stepSettings,
  willSettings,
} from '../../engine/explain/describe-step.ts';
import { CONCEPTS, type Concept } from '../../engine/explain/shown.ts';
import { namesOf } from '../../engine/model/bridging.ts';
import { clientOf, type StepInContext, stepsInContext } from '../../engine/model/clients.ts';
import type { Version } from '../../engine/model/mqtt.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import { StepAction } from '../stage/StepAction.tsx';
import { Topic } from '../topic/Topic.tsx';
import { Visible } from '../topic/Visible.tsx';

const Badges = ({ of }: { of: readonly string[] }): JSX.Element => (
  <>{of.map((words) => [' ', <span class="badge">{words}</span>])}</>
);

/** In 5.0, Clean Start 0 only resumes a session. It is the Session Expiry that keeps it. */
const isRemembered = ({ clean, sessionExpiry = 0 }: Extract<Step, { op: 'connect' }>, version: Version): boolean =>
  clean === false && (version === '3.1.1' || sessionExpiry > 0);

interface StepLineProps extends StepInContext {
  steps: readonly Step[];
  knowsSessions: boolean;
}

function StepLine({ step, version, steps, knowsSessions }: StepLineProps): JSX.Element {
  const client = clientOf(step);
  const connects = steps.filter((other) => other.op === 'connect').filter((other) => other.client === client);
  // The clean flag says nothing about a client that connects only once.
  const contrasts = { qos: steps.some((other) => 'qos' in other && other.qos), session: connects.length > 1 };
  // Until sessions have been taught, the flags that keep one are told by their effect.
  const effect =
    step.op === 'connect' && !knowsSessions && (isRemembered(step, version) ? ['remembered while offline'] : []);
  const will = step.op === 'connect' && step.will;
  const earlierWill = step.op === 'connect' && connects[connects.indexOf(step) - 1]?.will;
  const isSameWill = JSON.stringify(will) === JSON.stringify(earlierWill);
  return (
    <>
      <b>{client === undefined ? step.op !== 'wait' && 'broker' : <Visible text={client} />}</b>{' '}
      <span>
        <StepAction parts={describeAction(step)} />
        <Badges of={effect || stepSettings(step, version, contrasts).used} />
        {will && isSameWill && ' with the same will'}
        {will && !isSameWill && (
          <>
            {' '}
            <StepAction parts={describeWill(will)} />
            <Badges of={willSettings(will, version).used} />
          </>
        )}
        {[...Map.groupBy(step.cuts ?? [], (cut) => cut.client).values()].map((cuts) => (
          <i class="cut-note">
            Here the connection breaks when a {cuts.map(describeCut).join(' or a ')} is on its way. That packet is lost.
          </i>
        ))}
      </span>
    </>
  );
}

/** A client that connects plainly, once, and never leaves: its other steps say all that there is to say. */
function goesWithoutSaying(step: Step, steps: readonly Step[]): boolean {
  if (step.op !== 'connect' || Object.keys(step).length > 2) return false;
  const others = steps.filter((other) => other !== step && 'client' in other && other.client === step.client);
  return others.length > 0 && others.every(({ op }) => /subscribe|publish/.test(op));
}

interface Props {
  scenario: Scenario;
  /** In a lesson, the concepts that the reader knows. */
  taught?: readonly Concept[];
  /** The reader edits the scenario's file nearby, so it is not shown here too. */
  hasFileField?: boolean;
  /** The step that the stage is in. */
  current?: number;
  /** Makes each step a way to that step on the stage. */
  onPick?: (step: number) => void;
}

/** What the clients do, in order. It never says what comes of it. */
export function Setup({ scenario, taught = CONCEPTS, hasFileField, current, onPick }: Props): JSX.Element {
  const { steps, access, acl, users, bridge } = scenario;
  return (
    <div class="band setup">
      {access?.map(({ client, deny, filter }) => (
        <p>
          Access rule: {client ? `${client} may not` : 'nobody may'} {deny} <Topic text={filter} filter />
        </p>
      ))}
      {bridge && (
        <p>
          On the {namesOf(bridge).remote} broker: {bridge.remoteClients.join(', ')}. The other clients use the{' '}
          {namesOf(bridge).local} broker.
        </p>
      )}
      {bridge?.remoteConf && hasFileField && (
        <p>
          The {namesOf(bridge).remote} broker’s own bridge: <code class="file-text">{bridge.remoteConf}</code>
        </p>
      )}
      {users?.map(({ username, password }) => (
        <p>
          The broker knows the user <code>{username}</code>, with the password <code>{password}</code>.
        </p>
      ))}
      {acl && !hasFileField && (
        <p>
          Access rules: <code class="file-text">{acl.text}</code>
        </p>
      )}
      <ol class="plain-list" aria-label="What the clients do">
        {stepsInContext(scenario).map(({ step, version }, index) => {
          if (goesWithoutSaying(step, steps)) return null;
          const line = <StepLine {...{ step, version, steps }} knowsSessions={taught.includes('sessions')} />;
          return (
            <li key={`${index} ${step.op}`} aria-current={index === current ? 'step' : undefined}>
              {onPick ? (
                <button type="button" onClick={() => onPick(index)}>
                  {line}
                </button>
              ) : (
                line
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
