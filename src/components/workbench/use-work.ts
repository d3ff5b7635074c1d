import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Preset } from '../../content/presets/preset.ts';
import type { Place } from '../../engine/model/events.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { movedPlace } from '../../engine/scenario/edits.ts';
import type { Draft } from '../set-exercise/draft.ts';
import { followEdit } from '../set-exercise/follow.ts';
import type { Seek } from '../stage/playback.ts';
import { type History, record, redo, undo } from '../ui/history.ts';
import { admit, explainError } from './admit.ts';
import { type FileKey, reread, unreadText, withText } from './files.ts';
import { hasWorkAtRisk } from './saved-work.ts';
import type { Typing } from './use-typing.ts';
import {
  linkedWork,
  type Piece,
  presetWork,
  reconciled,
  rememberInAddress,
  resumedWork,
  saved,
  type Work,
} from './work.ts';

/** Makes a change. If the result is past the limits, it leaves the work alone and gives the reason. */
export type Edit = (change: (scenario: Scenario) => Scenario, typing?: Typing) => string | undefined;

export interface Notice {
  text: string;
  isError?: boolean;
}

export interface WorkActions {
  edit: Edit;
  /** Puts text into one of the scenario's files. Text that cannot be read is kept beside the scenario. */
  write(file: FileKey, text: string, typing?: Typing): void;
  undo(): void;
  redo(): void;
  rename(title: string, typing: Typing): void;
  setExercise(exercise: Draft, typing?: Typing): void;
  /** Stores work again that another tab has deleted. */
  save(): void;
  /** Shows what `load` gives. If that fails, it says so and leaves the work alone. */
  open(what: string, load: () => Work | undefined | Promise<Work | undefined>): Promise<boolean>;
  notify(notice?: Notice): void;
  /** Notes where the stage's cursor stands, so that the run after an edit brings the state to show there. */
  follow(place: Place): void;
  /** Moves the stage to the end of this step. */
  showStep(step: number): void;
}

/** What each part of the broker's settings is given. */
export interface SettingsProps extends Pick<WorkActions, 'write'> {
  work: Work;
  /** An `Edit` that shows its own refusal. */
  change: (...edit: Parameters<Edit>) => void;
}

interface WorkState {
  work: Work;
  /** Counts the things opened, so that the stage and the forms can start afresh with each. */
  opened: number;
  notice?: Notice;
  /** Where the stage was last sent. */
  seek?: Seek;
  /** Set once the address and storage have been read. */
  isReady?: boolean;
}

function createActions(now: () => WorkState, update: (changes: Partial<WorkState>) => void): WorkActions {
  function show(work: Work, changes?: Partial<WorkState>): void {
    update({ work, notice: undefined, ...changes });
    rememberInAddress(work);
  }
  let latestTyping: Typing | undefined;
  let cursor: Place | undefined;
  function travel(history: History<Piece>, typing?: Typing): void {
    const { work } = now();
    if (history === work.history) return;
    const { title, scenario, unread, exercise } = history.present;
    const goesOn = typing !== undefined && typing === latestTyping;
    const before = goesOn ? work.before : { scenario: work.scenario, run: work.run };
    // The stage stays with its step, and so has little to draw again.
    const seek = cursor && movedPlace(work.scenario.steps, scenario.steps, cursor);
    show(
      saved({
        ...work,
        title,
        unread,
        exercise,
        history,
        ...(scenario !== work.scenario && { ...admit(scenario, seek ?? cursor), before }),
      }),
      seek && { seek },
    );
    cursor = seek ?? cursor;
    latestTyping = typing;
  }
  function change(changes: Partial<Piece>, typing?: Typing): void {
    const { history } = now().work;
    const present = { ...history.present, ...changes };
    const { exercise, scenario } = history.present;
    if (exercise && changes.scenario) present.exercise = followEdit(exercise, scenario, changes.scenario);
    travel(typing && typing === latestTyping ? { ...history, present } : record(history, present), typing);
  }
  return {
    edit(make, typing) {
      try {
        const { scenario, unread } = now().work;
        change(reread(make(scenario), unread), typing);
      } catch (error) {
        return explainError(error);
      }
    },
    write(file, text, typing) {
      const { scenario, unread: { [file]: _, ...others } = {} } = now().work;
      try {
        const unread = Object.keys(others).length > 0 ? others : undefined;
        change({ scenario: withText(scenario, file, text), unread }, typing);
      } catch (error) {
        change({ unread: { ...others, [file]: unreadText(text, error) } }, typing);
      }
    },
    undo: () => travel(undo(now().work.history)),
    redo: () => travel(redo(now().work.history)),
    rename: (title, typing) => change({ title }, typing),
    setExercise: (exercise, typing) => change({ exercise }, typing),
    save: () => show(saved(now().work)),
    notify: (notice) => update({ notice }),
    follow(place) {
      cursor = place;
    },
    showStep: (step) => update({ seek: { step, done: true } }),
    async open(what, load) {
      try {
        const work = await load();
        if (!work) return false;
        const left = now().work;
        const kept = left.slot && !left.isDeleted && left.slot.id !== work.slot?.id;
        latestTyping = undefined;
        const notice = kept ? { text: 'Your earlier work is saved. Press Open to find it.' } : undefined;
        show(work, { opened: now().opened + 1, notice, seek: undefined });
        return true;
      } catch (error) {
        update({ notice: { text: `${what} was not opened. ${explainError(error)}`, isError: true } });
        return false;
      }
    },
  };
}

/** The open work, saved at every change and kept in step with the address. */
export function useWork(first: Preset, presets: readonly Preset[]): [WorkState, WorkActions] {
  const [state, setState] = useState<WorkState>(() => ({ work: presetWork(first), opened: 0 }));
  // Two changes can come before one render, and the second has to build on the first.
  const latest = useRef(state);
  const update = (changes: Partial<WorkState>): void => {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  };
  const actions = useMemo(() => createActions(() => latest.current, update), []);

  // The address has to be read before any early input is replayed, since an edit rewrites it.
  useLayoutEffect(() => {
    async function followAddress(onLoad: boolean): Promise<void> {
      if (await actions.open('The link', () => linkedWork(location.hash, presets))) return;
      const { notice } = latest.current;
      if (onLoad || history.state?.work) await actions.open('Your saved work', resumedWork);
      if (notice?.isError) actions.notify(notice);
      if (!onLoad) rememberInAddress(latest.current.work);
    }
    function followOtherTabs(): void {
      const work = reconciled(latest.current.work);
      if (work === latest.current.work) return;
      update({ work });
      rememberInAddress(work);
    }
    const wouldLoseWork = (): boolean => hasWorkAtRisk() || Boolean(latest.current.work.isDeleted);
    const listening = new AbortController();
    const { signal } = listening;
    // Two pieces of saved work have the same address, so Back from one to the other changes no hash.
    addEventListener('popstate', () => followAddress(false), { signal });
    // A page that Back brings out of the browser's cache has missed what was stored meanwhile.
    for (const type of ['storage', 'pageshow']) addEventListener(type, followOtherTabs, { signal });
    addEventListener('beforeunload', (event) => wouldLoseWork() && event.preventDefault(), { signal });
    void followAddress(true).then(() => update({ isReady: true }));
    return () => listening.abort();
  }, []);

  return [state, actions];
}
