import type { JSX } from 'preact';
import { describeActionAndWill, describeCut, stepSettings } from '../../engine/explain/describe-step.ts';
import { stepsInContext } from '../../engine/model/clients.ts';
import type { Version } from '../../engine/model/mqtt.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import { align, type Change, readLine, type Transcript } from '../../engine/transcript/transcript.ts';
import { StepAction } from '../stage/StepAction.tsx';
import { Visible } from '../topic/Visible.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { plainLine } from './plain-line.ts';

interface Props {
  scenario: Scenario;
  expected: Transcript;
  /** Absent until the scenario has been played. */
  seen?: Transcript;
}

const Name = ({ client }: { client: string }): JSX.Element => (
  <b>
    <Visible text={client} />{' '}
  </b>
);

function StepWords({ step, version }: { step: Step; version: Version }): JSX.Element {
  const cuts = (step.cuts ?? []).map((cut) => `cut at ${describeCut(cut)}`);
  const settings = [...stepSettings(step, version).used, ...cuts];
  return (
    <>
      {'client' in step && <Name client={step.client} />}
      <StepAction parts={describeActionAndWill(step)} />
      {settings.length > 0 && <span class="muted"> ({settings.join(', ')})</span>}
    </>
  );
}

function Lines({ changes, clients }: { changes: Change[]; clients: Map<string, Version> }): JSX.Element {
  if (changes.length === 0) return <p class="muted">No client gets anything.</p>;
  return (
    <>
      {changes.map(({ sign, line }) => {
        const { client, parts, packet } = plainLine(line, clients);
        return (
          <p class={sign === ' ' ? undefined : 'only-here'}>
            {sign !== ' ' && <span class="visually-hidden">Only here: </span>}
            <Name client={client} />
            <StepAction parts={parts} /> <small class="mono">{packet}</small>
          </p>
        );
      })}
    </>
  );
}

/** Each step, and below it what the clients saw in the simulator and on the broker. */
export function SideBySide({ scenario, expected, seen }: Props): JSX.Element {
  const steps = stepsInContext(scenario);
  const byStep = Map.groupBy(align(expected, seen ?? expected), ({ line }) => readLine(line).step);
  const clients = new Map(steps.flatMap(({ step, version }) => ('client' in step ? [[step.client, version]] : [])));
  return (
    <div class="side-by-side">
      <div class="band sides" aria-hidden="true">
        <b>Simulator</b>
        <b>Your broker</b>
      </div>
      <ol class="plain-list" aria-label="Steps">
        {steps.map(({ step, version }, at) => {
          const changes = byStep.get(at) ?? [];
          const differs = changes.some(({ sign }) => sign !== ' ');
          return (
            <li class={`band ${seen ? (differs ? 'differs' : 'same') : 'unplayed'}`}>
              <p class="step">
                <span>
                  <span class="muted">{`${at + 1}.`}</span> <StepWords step={step} version={version} />
                </span>
                {seen && <Verdict tone={differs ? 'attention' : 'match'}>{differs ? 'Different' : 'Same'}</Verdict>}
              </p>
              <div class="sides">
                <div>
                  <span class="label">Simulator</span>
                  <Lines changes={changes.filter(({ sign }) => sign !== '+')} clients={clients} />
                </div>
                <div>
                  <span class="label">Your broker</span>
                  {seen ? (
                    <Lines changes={changes.filter(({ sign }) => sign !== '-')} clients={clients} />
                  ) : (
                    <p class="muted">Not played yet.</p>
                  )}
                </div>
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
