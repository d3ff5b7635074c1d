import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FORECAST_BROKER } from '../../engine/export/forecast.ts';
import { exportMosquitto } from '../../engine/export/mosquitto.ts';
import { exportMqttJs } from '../../engine/export/mqtt-js.ts';
import type { Export } from '../../engine/export/plan.ts';
import { addressOf, LOCALHOST, PASSWORD_VARIABLE } from '../../engine/export/target.ts';
import { literal, say } from '../../engine/model/phrase.ts';
import { counted } from '../../engine/model/quantities.ts';
import { openBrokerDialog } from '../command-target/BrokerDialog.tsx';
import { storedBroker, watchBroker } from '../command-target/stored.ts';
import { download } from '../share/download.ts';
import { Sentence } from '../topic/Sentence.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import type { Simulation } from './admit.ts';
import { ChangeList } from './Changes.tsx';
import { Fold, SegmentsField } from './fields.tsx';

const MOSQUITTO = { title: 'Mosquitto commands', file: 'scenario.sh', make: exportMosquitto };
const MQTT_JS = { title: 'MQTT.js script', file: 'scenario.mjs', make: exportMqttJs };

function Differences({ differences, hearBroker }: Export): JSX.Element {
  const count = differences.length;
  if (count === 0 && hearBroker.length === 0) {
    return (
      <p>
        <Verdict tone="match">Same deliveries.</Verdict> On {FORECAST_BROKER} with its default settings, this script
        delivers what the simulation shows.
      </p>
    );
  }
  return (
    <div class="wb-gaps">
      <h3>
        {count > 0 ? counted(count, 'delivery', 'deliveries') : 'Deliveries'} will differ from the simulation, on{' '}
        {FORECAST_BROKER} with its default settings
      </h3>
      {count > 0 && (
        <ChangeList name="Deliveries that will differ" changes={differences} labels={['Missing', 'Extra', 'Changed']} />
      )}
      {hearBroker.map((client) => (
        <p>
          <Sentence
            phrase={say`${literal(client)} will also get the broker’s own messages under ${literal('$SYS')}.`}
          />
        </p>
      ))}
    </div>
  );
}

export function ExportPanel({ scenario, run }: Simulation): JSX.Element {
  const [format, setFormat] = useState(MOSQUITTO);
  const [target = LOCALHOST, setTarget] = useState(storedBroker);
  useLayoutEffect(() => watchBroker(() => setTarget(storedBroker())), []);
  const exported = useMemo(() => format.make(scenario, run, target), [format, scenario, run, target]);
  const { text, gaps } = exported;
  const differs = exported.differences.length > 0;
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <p class="wb-target">
        <span>
          The script connects to <code>{addressOf(target)}</code>
          {target.user && (
            <>
              {' '}
              as <code>{target.user}</code>, with the password in <code>{PASSWORD_VARIABLE}</code>
            </>
          )}
          , and prints what each client receives.
        </span>
        <button type="button" class="button" aria-haspopup="dialog" onClick={openBrokerDialog}>
          Set your broker
        </button>
      </p>
      <p>
        Use a test broker, because the messages and client identifiers are real. At the end, the script removes the
        sessions and retained messages that it made.
      </p>
      <div class="wb-pair">
        <SegmentsField
          label="Kind of script"
          value={format}
          options={[MOSQUITTO, MQTT_JS].map((each) => [each, each.title])}
          onChange={setFormat}
        />
        <div class="row">
          <CopyButton label="Copy" from={field} />
          <button type="button" class="button" onClick={() => download(format.file, text, 'text/plain')}>
            Download {format.file}
          </button>
        </div>
      </div>
      <Differences {...exported} />
      {gaps.length > 0 && (
        // With the same deliveries, these are only details.
        <Fold
          key={differs}
          class="wb-options wb-notes"
          summary={`What is different on a real broker (${counted(gaps.length, 'note')})`}
          startOpen={differs}
        >
          <ul>
            {gaps.map(({ step, reason }) => (
              <li>
                {step !== undefined && <strong>Step {step + 1}. </strong>}
                {reason}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      <textarea
        ref={field}
        class="field mono wb-code"
        aria-label={format.title}
        readOnly
        wrap="off"
        rows={16}
        value={text}
      />
    </>
  );
}
