import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { duringVisit } from '../../live/check/during-visit.ts';
import type { Ending } from '../../live/check/report.ts';
import { survey } from '../../live/safe/survey.ts';
import { LeftoverList } from '../check-report/ReportView.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import type { Left } from './left-behind.ts';
import { addressOf } from './settings.ts';
import { ProblemView } from './Task.tsx';
import type { Broker } from './use-broker.ts';

const TASK = 'remove';

function outcomeOf({ problem, leftBehind }: Ending): JSX.Element {
  if (problem) return <ProblemView problem={problem} />;
  if (leftBehind.length > 0) return <Verdict tone="invalid">The broker did not remove it all.</Verdict>;
  return <Verdict tone="match">The test data is removed.</Verdict>;
}

/** What earlier visits could not remove, with a button that tries again. */
export function LeftBehind({ broker }: { broker: Broker }): JSX.Element {
  const [status, setStatus] = useState<JSX.Element | string>();

  function remove(left: Left): void {
    if (addressOf(broker.settings).shown !== left.broker) {
      setStatus(`First type ${left.broker} as the address above, and the login that you used.`);
      return;
    }
    void broker.visit(TASK, async (visit) => {
      setStatus('Removing…');
      const ending = await duringVisit(visit, async () => {
        // A login that may not read these topics would see none, and take them to be gone. The survey stops it first.
        await survey(visit);
        visit.adopt(left.things);
        broker.forget(left);
      });
      setStatus(outcomeOf(ending));
    });
  }

  return (
    <div class="live-left">
      {broker.left.map((left) => (
        <div class="note note-pitfall" key={left.token}>
          <p>
            <b>Test data may still be on</b> <code>{left.broker}</code>. The page was closed, or the broker did not
            answer, before these were removed:
          </p>
          <LeftoverList leftovers={left.things} />
          <div class="row">
            <button type="button" class="button" aria-disabled={Boolean(broker.running)} onClick={() => remove(left)}>
              Connect and remove them
            </button>
            <button type="button" class="button quiet" onClick={() => broker.forget(left)}>
              Forget this list
            </button>
          </div>
        </div>
      ))}
      <p role="status">{status}</p>
    </div>
  );
}
