import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../engine/model/quantities.ts';
import type { Citations } from '../../engine/model/rules.ts';
import { checkBroker } from '../../live/check/check.ts';
import { readReport } from '../../live/check/read-report.ts';
import { playedCount, type Report } from '../../live/check/report.ts';
import { ReportView } from '../check-report/ReportView.tsx';
import { download } from '../share/download.ts';
import { href } from '../site/href.ts';
import { keepFor, useKept } from '../ui/kept.ts';
import { isText } from '../ui/shapes.ts';
import { Verdict } from '../ui/Verdict.tsx';
import { EndingView, TaskForm } from './Task.tsx';
import type { Broker } from './use-broker.ts';
import { inPageWords } from './words.ts';

const TASK = 'check';
const BROKERS_PAGE = href('/reference/brokers/');
const NOT_LOADED = 'The scenarios did not load. Check your connection, reload the page and try again.';
const NOT_KEPT = 'This browser will not store the report. Save it as JSON, and open that file on the brokers page.';

function keptReport(json: string): Report | undefined {
  try {
    return readReport(json);
  } catch {
    return undefined;
  }
}

export function CheckTask({ broker, citations }: { broker: Broker; citations: Citations }): JSX.Element {
  /** The last report that has results. A check that could not connect does not replace it. */
  const [json, setJson] = useKept('report', '', isText);
  const [latest, setLatest] = useState<Report>();
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [fault, setFault] = useState('');
  const isRunning = broker.running?.task === TASK;

  const start = (): unknown =>
    broker.visit(TASK, async (visit, shown) => {
      setProgress(undefined);
      setLatest(undefined);
      const suite = await import('./suite.ts').catch(() => undefined);
      setFault(suite ? '' : NOT_LOADED);
      if (!suite) return;
      const report = await checkBroker(
        visit,
        { runs: suite.RUNS, known: suite.KNOWN_BROKERS, citations },
        { broker: shown, onProgress: (done, total) => setProgress({ done, total }) },
      );
      setLatest(report);
      if (playedCount(report) > 0) setJson(JSON.stringify(report, null, 2));
    });

  function compare(event: Event): void {
    if (keepFor(BROKERS_PAGE, 'own-report', json)) return;
    event.preventDefault();
    setFault(NOT_KEPT);
  }

  const result = useMemo(() => {
    const report = keptReport(json);
    return (
      report && (
        <div class="own-report live-result">
          <div class="band row">
            <h2>Report</h2>
            <a class="button" href={`${BROKERS_PAGE}#your-broker`} onClick={compare}>
              Compare with other brokers
            </a>
            <button type="button" class="button" onClick={() => download('my-broker.json', json, 'application/json')}>
              Download JSON
            </button>
          </div>
          <ReportView report={{ ...report, leftBehind: [] }} reword={inPageWords} />
        </div>
      )
    );
  }, [json]);

  const status = isRunning ? (
    <p>{progress ? 'Playing the scenarios. Keep this tab in front, or the browser slows it down.' : 'Connecting…'}</p>
  ) : (
    <>
      {fault && (
        <p>
          <Verdict tone="invalid">{fault}</Verdict>
        </p>
      )}
      {latest && !latest.problem && (
        <p>
          <Verdict tone="match">Finished.</Verdict> {counted(playedCount(latest), 'run')} took {latest.seconds} seconds.
        </p>
      )}
      {latest && <EndingView ending={latest} hasPlayed={playedCount(latest) > 0} />}
    </>
  );
  const meter = isRunning && progress && (
    <>
      <progress aria-label="Runs played" value={progress.done} max={progress.total} />
      <span class="why">
        {progress.done} of {progress.total}
      </span>
    </>
  );

  return (
    <>
      <TaskForm task={TASK} action="Check my broker" onStart={start} {...{ broker, status, meter }}>
        <p>
          Plays this guide’s test scenarios on your broker, and reports where it differs from the simulator. A{' '}
          <i>run</i> is one scenario in one version of MQTT. A check takes a minute or two. On Mosquitto 2.1.2,
          scenarios that drop a connection are not run. <a href="#command">The command</a> can play them.
        </p>
      </TaskForm>
      {!isRunning && result}
    </>
  );
}
