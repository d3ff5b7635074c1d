import type { JSX } from 'preact';
import type { BridgeSetup, Side } from '../../engine/model/bridging.ts';
import { namesOf } from '../../engine/model/bridging.ts';
import { clientsOf } from '../../engine/model/clients.ts';
import { filesOf } from '../../engine/model/files.ts';
import { MOSQUITTO_VERSIONS } from '../../engine/model/mosquitto.ts';
import { decidingLines } from '../../engine/scenes/marks.ts';
import { FileEditor } from './FileEditor.tsx';
import { Fold, SegmentsField, Tick } from './fields.tsx';
import type { SettingsProps } from './use-work.ts';

const FIRST_LINES = 'topic # both 0\n';

export function SecondBroker({ work, change, write }: SettingsProps): JSX.Element {
  const { steps } = work.scenario;
  const { bridge } = filesOf(work.scenario);
  if (!bridge) {
    const add = (): void => change((now) => ({ ...now, bridge: { conf: FIRST_LINES, remoteClients: [] } }));
    return (
      <>
        <p class="wb-hint muted">A bridge is a connection between two brokers. It carries the topics that you name.</p>
        <div>
          <button type="button" class="button" onClick={add}>
            Add a second broker
          </button>
        </div>
      </>
    );
  }

  const { remoteClients } = bridge;
  const names = namesOf(bridge);
  const set = (changes: Partial<BridgeSetup>): void =>
    change((now) => ({ ...now, bridge: now.bridge && { ...now.bridge, ...changes } }));
  const editor = (side: Side): JSX.Element => (
    <FileEditor
      label={`Bridge lines of the ${names[side]} broker`}
      file={side === 'local' ? 'conf' : 'remoteConf'}
      work={work}
      write={write}
      marks={decidingLines(
        work.run.events.filter(
          (event) => event.type === 'bridged' && event.file === side && event.action === 'carried',
        ),
      )}
    />
  );
  const remove = (): void =>
    change((now) => ({ ...now, bridge: undefined, steps: now.steps.filter(({ op }) => !op.startsWith('link-')) }));

  return (
    <>
      <p class="wb-hint muted">
        Write <code>topic pattern direction qos local-prefix remote-prefix</code>, as in <code>mosquitto.conf</code>. ✓
        marks a line that carried a message. The broker settings above hold for both brokers.
      </p>
      {editor('local')}
      <fieldset class="wb-ticks">
        <legend class="label">Clients that connect to the {names.remote} broker</legend>
        {clientsOf(steps).map((client) => (
          <Tick
            label={client}
            value={remoteClients.includes(client)}
            onChange={(isRemote) =>
              set({
                remoteClients: isRemote ? [...remoteClients, client] : remoteClients.filter((each) => each !== client),
              })
            }
          />
        ))}
      </fieldset>
      <Fold
        class="wb-options"
        summary="More bridge options"
        startOpen={Boolean(bridge.remoteConf || work.unread?.remoteConf)}
      >
        {editor('remote')}
        <SegmentsField<BridgeSetup['mosquitto']>
          label="Mosquitto version"
          value={bridge.mosquitto ?? '2.0'}
          options={MOSQUITTO_VERSIONS.map((each) => [each, each])}
          onChange={(mosquitto) => set({ mosquitto })}
        />
      </Fold>
      <div>
        <button type="button" class="button" onClick={remove}>
          Remove the second broker
        </button>
      </div>
    </>
  );
}
