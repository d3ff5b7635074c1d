import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Preset, PresetGroup } from '../../content/presets/preset.ts';
import type { Citations } from '../../engine/model/rules.ts';
import type { Cut } from '../../engine/model/scenario.ts';
import { withCut } from '../../engine/scenario/cuts.ts';
import '../bridge/install.ts';
import { AuthorPanel, LostMarks } from '../set-exercise/AuthorPanel.tsx';
import { Stage, type StageProps } from '../stage/Stage.tsx';
import { LiveLink, useFragment } from '../stage/WorkbenchLink.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Inline } from '../ui/Inline.tsx';
import { BrokerPanel, summariseSettings } from './BrokerPanel.tsx';
import { ExportPanel } from './ExportPanel.tsx';
import { Fold } from './fields.tsx';
import { fileCaveat, saveAsFile } from './SharePanel.tsx';
import { StepList } from './StepList.tsx';
import { isStored } from './saved-work.ts';
import { withoutSecrets } from './secrets.ts';
import { Toolbar } from './Toolbar.tsx';
import { UnknownSettings } from './UnknownSettings.tsx';
import { useWork, type WorkActions } from './use-work.ts';
import { WhyPanel } from './WhyPanel.tsx';
import { linkValue, nameOf, type Work } from './work.ts';
import './workbench.css';
import './panels.css';
import './dialog.css';
import './steps.css';
import './forms.css';

interface Props {
  /** The first preset of the first group is the running example. */
  groups: readonly PresetGroup[];
  citations: Citations;
}

const panelSummary = (title: string, hint: string): JSX.Element => (
  <>
    <h2>{title}</h2> <span class="muted">{hint}</span>
  </>
);

function OnMyBroker({ title, scenario }: Work): JSX.Element {
  const value = useMemo(() => linkValue({ title, scenario: withoutSecrets(scenario) }), [title, scenario]);
  return (
    <p class="onward wb-live needs-script">
      <LiveLink fragment={useFragment(value)} />
    </p>
  );
}

interface DeskProps {
  work: Work;
  actions: WorkActions;
  seek: StageProps['seek'];
  preset?: Preset;
  citations: Citations;
}

function Desk({ work, actions, seek, preset, citations }: DeskProps): JSX.Element {
  const { scenario, run, states } = work;
  const [cursor, setCursor] = useState(-1);
  const stageBox = useRef<HTMLDivElement>(null);

  function reveal(step: number): void {
    actions.showStep(step);
    stageBox.current?.scrollIntoView({ block: 'nearest' });
  }
  function cut(step: number, lost: Cut): void {
    const refusal = actions.edit((now) => withCut(now, step, lost));
    if (refusal) actions.notify({ text: `The cut was not made. ${refusal}`, isError: true });
  }

  // Only the step list follows the cursor. Everything else is kept as it is while the reader steps.
  const stage = useMemo(
    () => (
      <Stage
        full
        {...{ scenario, run, states, citations, seek }}
        onStep={setCursor}
        onPlace={actions.follow}
        onCut={cut}
      />
    ),
    [scenario, run, seek],
  );
  // These read the whole run, so they catch up just after an edit has been painted.
  const [settled, setSettled] = useState(work);
  useEffect(() => setSettled(work), [run]);
  const why = useMemo(() => <WhyPanel scenario={settled.scenario} run={settled.run} onShow={reveal} />, [settled]);
  const exports = useMemo(() => <ExportPanel scenario={settled.scenario} run={settled.run} />, [settled]);
  const unknown = useMemo(() => <UnknownSettings scenario={settled.scenario} run={settled.run} />, [settled]);
  const panels = useMemo(
    () => (
      <div class="wb-panels needs-script">
        <Fold
          class="wb-panel"
          summary={panelSummary('Why didn’t this client get it?', 'The reason, and how to fix it')}
        >
          {why}
        </Fold>
        <Fold class="wb-panel" summary={panelSummary('Version and broker', summariseSettings(work))}>
          <BrokerPanel work={work} actions={actions} />
        </Fold>
        <Fold
          class="wb-panel"
          summary={panelSummary('Run it on a real broker', 'A script for Mosquitto’s clients or MQTT.js')}
        >
          {exports}
        </Fold>
        <Fold
          class="wb-panel"
          summary={panelSummary('Set an exercise', 'Turn this scenario into a task for others')}
          startOpen={work.exercise !== undefined}
        >
          <AuthorPanel {...{ scenario, citations }} draft={work.exercise} onChange={actions.setExercise} />
        </Fold>
      </div>
    ),
    [scenario, work.before, work.unread, work.exercise, settled],
  );

  return (
    <div class="wb-desk">
      <div ref={stageBox} class="wb-stage">
        {stage}
        <OnMyBroker {...work} />
        {unknown}
        {preset && (
          <p class="wb-next">
            <strong>Try next:</strong> <Inline text={preset.next} />
          </p>
        )}
      </div>
      <StepList
        name={nameOf(work)}
        scenario={scenario}
        run={run}
        cursor={cursor}
        edit={actions.edit}
        onShow={actions.showStep}
      />
      {panels}
    </div>
  );
}

export function Workbench({ groups, citations }: Props): JSX.Element {
  const presets = useMemo(() => groups.flatMap((group) => group.presets), [groups]);
  const [{ work, opened, notice, seek, isReady }, actions] = useWork(presets[0] as Preset, presets);
  const preset = presets.find(({ id }) => id === work.preset);
  return (
    <div class="workbench" data-ready={isReady} data-pagefind-ignore>
      <Toolbar work={work} actions={actions} groups={groups} />
      {preset && (
        <p class="wb-watch">
          <strong>{work.slot ? 'In the original preset:' : 'What happens:'}</strong> <Inline text={preset.watch} />
        </p>
      )}
      <div role="status">
        {notice && (
          <p class={notice.isError ? 'wb-notice wb-error' : 'wb-notice'}>
            <span>{notice.text}</span>
            <IconButton icon="close" label="Dismiss" onClick={() => actions.notify()} />
          </p>
        )}
        <LostMarks draft={work.exercise} onChange={actions.setExercise} />
        {work.isDeleted && (
          <p class="wb-notice wb-error">
            <span>This work was deleted in another tab. It is not saved, so a reload would lose it.</span>
            <button type="button" class="button" onClick={actions.save}>
              Save it again
            </button>
          </p>
        )}
        {work.slot && !isStored(work.slot) && (
          <p class="wb-notice wb-error">
            <span>This browser’s storage is blocked or full, so a reload would lose this work. {fileCaveat(work)}</span>
            <button type="button" class="button" onClick={() => saveAsFile(work)}>
              Download as a file
            </button>
          </p>
        )}
      </div>
      <Desk key={opened} work={work} actions={actions} seek={seek} preset={preset} citations={citations} />
    </div>
  );
}
