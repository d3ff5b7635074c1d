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

export function Outcome({ reading, questions }: { reading: Reading; questions: Questions }): JSX.Element {
  const { diagnosis } = reading;
  const { timeline, blindSpots, verdict } = diagnosis;
  return (
    <>
      <h2 class="headline" tabIndex={-1} data-headline>
        {headlineOf(diagnosis)}
      </h2>
      <div class="outcome">
        <div class="stack">
          <Findings reading={reading} />
          {verdict !== 'faults' && (
            <p class="card">
              That does not prove that all is well, since files show only a part of what happens. If something is still
              wrong, <a href={href('/troubleshoot/')}>answer a few questions about it</a>.
            </p>
          )}
        </div>
        <div class="stack">
          {timeline && <TimelinePanel timeline={timeline} {...questions} />}
          <ArrivalPanel reading={reading} {...questions} />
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
