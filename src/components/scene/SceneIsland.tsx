import { ArrowRight, Scissors } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { eventsOf } from '../../engine/explain/beats.ts';
import { EVERYTHING, showing } from '../../engine/explain/shown.ts';
import { versionOf } from '../../engine/model/clients.ts';
import type { Citations } from '../../engine/model/rules.ts';
import type { Value } from '../../engine/scenario/template.ts';
import { controlsOf, devicesOf, labelOf } from '../../engine/scenes/controls.ts';
import { decidingLines } from '../../engine/scenes/marks.ts';
import { isConnected } from '../../engine/scenes/play.ts';
import type { Scene } from '../../engine/scenes/scene.ts';
import { describeSetting, tellMoment } from '../../engine/scenes/tell-moment.ts';
import { checkAs } from '../../engine/topics/check.ts';
import { DetailsSwitch } from '../stage/DetailsSwitch.tsx';
import { DeviceView } from '../stage/DeviceView.tsx';
import { Told } from '../stage/Told.tsx';
import { Trace } from '../stage/Trace.tsx';
import { WorkbenchLink } from '../stage/WorkbenchLink.tsx';
import { CheckMessage } from '../topic/CheckMessage.tsx';
import { CitationsContext } from '../topic/RuleLink.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Inline } from '../ui/Inline.tsx';
import { castOfScene } from './cast.ts';
import { SceneControl } from './SceneControl.tsx';
import { slowParcels } from './slow-parcels.ts';
import { Tasks } from './Tasks.tsx';
import { isTextControl, type TextControl, TextField } from './TextField.tsx';
import { isField, TopicField } from './TopicField.tsx';
import { TreeView } from './TreeView.tsx';
import { useEdits } from './use-edits.ts';
import { usePlay } from './use-play.ts';

const WAITING = 'First let the packet arrive, or cut the wire.';
const FULL = 'This scene has reached its limit of steps. Press Reset to start again.';

interface Props {
  scene: Scene;
  citations: Citations;
  /** The start of the scene, packed for a link to the workbench. */
  fragment: string;
  /** The address of its embed. */
  embed: string;
}

export function SceneIsland({ scene, citations, fragment, embed }: Props): JSX.Element {
  const player = usePlay(scene);
  const { moment, earlier, take } = player;
  const edits = useEdits(scene, player);
  const { play, scenario, run, beat, state, held } = moment;
  const [hasDetails, setDetails] = useState(false);
  /** A name or filter that is being typed, and has not taken effect. */
  const [draft, setDraft] = useState<{ id: string; text: string }>();
  const shown = hasDetails ? EVERYTHING : showing(scene.shows ?? []);
  const version = versionOf(scenario);
  const controls = controlsOf(scene);
  const textOf = (id: string): string => (draft?.id === id ? draft.text : String(play.values[id]));
  const drafted = controls
    .map(({ control }) => control)
    .filter(isField)
    .find(({ id }) => id === draft?.id);

  const root = useRef<HTMLElement>(null);
  // The buttons of a held packet come and go, so the focus goes with them and comes back.
  useLayoutEffect(() => {
    if (!player.isForward || !(held || typeof play.actions.at(-1) === 'string')) return;
    const last = play.actions.findLast((action) => typeof action === 'object');
    const wanted = held ? '[data-pass]' : `[data-control="${last?.control}"]`;
    root.current?.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
  }, [moment]);

  function settle(then: () => void): void {
    setDraft(undefined);
    then();
  }

  function startOver(then: () => void): void {
    edits.discard();
    settle(then);
  }

  function textField(control: TextControl): JSX.Element {
    const { id } = control;
    const edit = edits.pending.find((each) => each.control === control);
    const badLine = edit?.fault?.line;
    return (
      <TextField
        key={id}
        control={control}
        text={edit?.text ?? String(play.values[id])}
        marks={edit ? new Map(badLine ? [[badLine, 'invalid']] : []) : decidingLines(eventsOf(run, beat))}
        invalid={edit?.fault !== undefined}
        onType={(text) => edits.type(id, text)}
        onSubmit={(text) => settle(() => edits.submit(id, text))}
      />
    );
  }

  /** The tree is lit by the filter as it is typed, so that filter takes effect first. */
  function publishLeaf(control: string): void {
    const isReady = drafted && checkAs(drafted.kind, textOf(drafted.id), version).valid;
    settle(() => (isReady ? take({ control: drafted.id, value: textOf(drafted.id) }, { control }) : take({ control })));
  }

  function extras(client?: string): ComponentChildren {
    const device = devicesOf(scene).find((each) => each.client === client);
    const own = ((device ? device.controls : scene.controls) ?? []).filter(({ kind }) => kind !== 'file');
    const isOnline = client === undefined || isConnected(state, client);
    if (own.length === 0) return;
    return own.map((control) => {
      const { id } = control;
      const use = (value?: Value): void => edits.take({ control: id, value });
      if (isTextControl(control)) return textField(control);
      if (!isField(control)) {
        return (
          <SceneControl
            {...{ control, isOnline }}
            owner={device && labelOf(device)}
            value={play.values[id]}
            isBlocked={held !== undefined}
            onUse={use}
          />
        );
      }
      const submit = (text: string): void =>
        checkAs(control.kind, text, version).valid ? settle(() => use(text)) : setDraft({ id, text });
      return (
        <TopicField
          {...{ control, version }}
          text={textOf(id)}
          onType={(text) => setDraft({ id, text })}
          onSubmit={submit}
        />
      );
    });
  }

  function sentence(): ComponentChildren {
    if (player.isRefused) return held ? WAITING : FULL;
    const edit = edits.pending.find(({ fault }) => fault) ?? edits.pending[0];
    if (edit && !held) return edit.fault?.reason ?? `Press ${edit.control.submit} to use the new text.`;
    if (drafted) {
      const check = checkAs(drafted.kind, textOf(drafted.id), version);
      return check.valid ? `Press Enter, or ${drafted.submit}.` : <CheckMessage check={check} version={version} />;
    }
    const action = play.actions.at(-1);
    if (!action) return <Inline text={scene.invitation} />;
    const line = tellMoment(scene, moment, shown);
    return line ? <Told line={line} version={version} /> : describeSetting(scene, moment);
  }

  const cast = castOfScene(scene, moment);
  const [subscriber] = cast.receivers;
  const before = earlier.at(-1)?.done;
  const justDone = scene.tasks.filter((_, index) => player.isForward && !draft && play.done[index] && !before?.[index]);
  return (
    <CitationsContext.Provider value={hasDetails ? citations : undefined}>
      <section
        ref={root}
        class={player.isForward ? 'widget scene moving' : 'widget scene'}
        aria-label={scene.title}
        data-scene={scene.id}
        data-pagefind-ignore
      >
        {scene.tree && subscriber ? (
          <TreeView
            {...{ moment, version }}
            leaves={scene.tree}
            role={subscriber}
            filter={textOf('filter')}
            onPublish={publishLeaf}
          >
            {extras(subscriber.client)}
          </TreeView>
        ) : (
          <DeviceView
            {...{ run, cast, beat, state, shown, extras }}
            parcels={slowParcels(scene, moment)}
            listed={controls.some(({ control }) => isField(control) || control.kind === 'text')}
          />
        )}
        <div class="band scene-sentence">
          <p role="status">
            {/* A new node is announced even if its words are the same as the last. */}
            <span key={play.actions.length}>{sentence()}</span>
            {justDone.map(({ text }) => (
              <span class="visually-hidden">Done: {text.replaceAll('`', '')}. </span>
            ))}
          </p>
          {held && (
            <div class="row">
              <button type="button" class="button primary" data-pass onClick={() => take('pass')}>
                <ArrowRight /> Let it arrive
              </button>
              <button type="button" class="button" data-cut onClick={() => take('cut')}>
                <Scissors /> Cut the wire
              </button>
            </div>
          )}
        </div>
        {controls.map(({ control }) => control.kind === 'file' && textField(control))}
        <Tasks texts={scene.tasks.map(({ text }) => text)} done={play.done} />
        <div class="band scene-foot needs-script">
          <IconButton icon="undo" label="Undo" disabled={earlier.length === 0} onClick={() => startOver(player.undo)} />
          <IconButton
            icon="reset"
            label="Reset"
            disabled={earlier.length === 0 && !draft && edits.pending.length === 0}
            onClick={() => startOver(player.reset)}
          />
          <DetailsSwitch isOn={hasDetails} onChange={setDetails} />
          <WorkbenchLink scenario={scenario} embed={embed} fragment={earlier.length === 0 ? fragment : undefined} />
        </div>
        {hasDetails && (
          <div class="band">
            <Trace {...{ run, beat, version, shown }} packets />
          </div>
        )}
      </section>
    </CitationsContext.Provider>
  );
}
