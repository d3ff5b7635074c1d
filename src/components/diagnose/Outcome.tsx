import type { JSX } from 'preact';
import type { Diagnosis } from '../../engine/diagnose/diagnosis.ts';
import { countsBySeverity } from '../../engine/diagnose/finding.ts';
import { listed, plainText } from '../../engine/model/phrase.ts';
import { href } from '../site/href.ts';
import { ArrivalPanel } from './ArrivalPanel.tsx';
import { BridgePanel } from './BridgePanel.tsx';
import { Findings } from './Findings.tsx';
import { FixView } from './FixView.tsx';
import { Panel } from './Panel.tsx';
import type { Questions } from './questions.ts';
import { RulesPanel } from './RulesPanel.tsx';
import { TimelinePanel } from './TimelinePanel.tsx';
import { Words } from './Words.tsx';
import type { Reading } from './worker.ts';

function headlineOf({ verdict, findings, files }: Diagnosis): string {
  if (files.every(({ kind }) => kind === 'unknown')) return 'Nothing here was understood';
  const found = plainText(listed(countsBySeverity(findings).map((count) => [count])));
  if (verdict === 'faults') return found;
  const none = verdict === 'no-faults' ? 'No fault found' : 'No fault found in what was understood';
  return found ? `${none}: ${found}` : none;
}

/** Where no fault was found, the one thing that is most likely to find it. */
function NextStep({ diagnosis: { blindSpots, files } }: { diagnosis: Diagnosis }): JSX.Element {
  const spot = blindSpots.find(({ isNext }) => isNext);
  const hasLog = files.some(({ kind }) => kind === 'mosquitto-log');
  return (
    <Panel title="If something is still wrong">
      {spot?.remedy && (
        <>
          <p>
            <b>This log cannot show:</b> <Words phrase={spot.what} />
          </p>
          <FixView fix={spot.remedy} />
        </>
      )}
      {!hasLog && (
        <p>
          Add Mosquitto’s own log, which shows what really happened. <a href="#files">See how to get it</a>.
        </p>
      )}
      <p>
        {spot || !hasLog ? 'Or ' : 'Files show only a part of what happens. You can '}
        <a href={href('/troubleshoot/')}>answer a few questions about the problem</a>.
      </p>
    </Panel>
  );
}

export function Outcome({ reading, questions }: { reading: Reading; questions: Questions }): JSX.Element {
  const { diagnosis } = reading;
  const { timeline, verdict, findings } = diagnosis;
  const hasFault = verdict === 'faults';
  const blindSpots = diagnosis.blindSpots.filter(({ isNext }) => hasFault || !isNext);
  const arrival = <ArrivalPanel reading={reading} {...questions} />;
  // A risk may be the cause, so it leads. Notes are harmless, so they come last.
  const leads = findings[0] && findings[0].severity !== 'note';
  return (
    <>
      <h2 class="headline" tabIndex={-1} data-headline>
        {headlineOf(diagnosis)}
      </h2>
      <div class="outcome">
        <div class="stack">
          {leads && <Findings reading={reading} />}
          {!hasFault && arrival}
          {!hasFault && <NextStep diagnosis={diagnosis} />}
          {!leads && <Findings reading={reading} />}
        </div>
        <div class="stack">
          {timeline && <TimelinePanel timeline={timeline} {...questions} />}
          {hasFault && arrival}
          <RulesPanel reading={reading} {...questions} />
          <BridgePanel reading={reading} {...questions} />
          {blindSpots.length > 0 && (
            <Panel title="What these files cannot show">
              <ul class="blind-spots plain-list">
                {blindSpots.map(({ what, remedy }) => (
                  <li>
                    <p>
                      <Words phrase={what} />
                    </p>
                    {remedy && <FixView fix={remedy} />}
                  </li>
                ))}
              </ul>
            </Panel>
          )}
        </div>
      </div>
    </>
  );
}
