import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Preset, PresetGroup } from '../../content/presets/preset.ts';
import { counted } from '../../engine/model/quantities.ts';
import { download } from '../share/download.ts';
import { Inline } from '../ui/Inline.tsx';
import { OpenButton } from '../ui/OpenButton.tsx';
import { deleteWork, listWork, newestFirst, restoreWork, type SavedEntry } from './saved-work.ts';
import type { WorkActions } from './use-work.ts';
import { emptyWork, fileWork, LONGEST_TITLE, presetWork, savedWork } from './work.ts';

type Open = (...what: Parameters<WorkActions['open']>) => void;

export function PresetList({ groups, open }: { groups: readonly PresetGroup[]; open: Open }): JSX.Element {
  const card = (preset: Preset): JSX.Element => (
    <li>
      <button type="button" class="wb-card" onClick={() => open('The preset', () => presetWork(preset))}>
        <strong>{preset.title}</strong>{' '}
        <span>
          <Inline text={preset.watch} />
        </span>
      </button>
    </li>
  );
  return (
    <>
      {groups.map(({ title, presets }) => (
        <>
          <h3>{title}</h3>
          <ul class="plain-list wb-presets">{presets.map(card)}</ul>
        </>
      ))}
    </>
  );
}

interface RowProps {
  entry: SavedEntry;
  isOpen: boolean;
  deleted: boolean;
  open: Open;
  /** Deletes it, or restores it. */
  toggle(): void;
}

function SavedRow({ entry, isOpen, deleted, open, toggle }: RowProps): JSX.Element {
  const { text, work } = entry;
  const when = work && new Date(work.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="wb-removable">
      <button
        type="button"
        class="wb-card"
        disabled={deleted}
        onClick={() =>
          work ? open('Your saved work', () => savedWork(entry)) : download('unreadable-work.txt', text, 'text/plain')
        }
      >
        <strong>
          <bdi>{work ? work.title.slice(0, LONGEST_TITLE) || 'Untitled' : 'Unreadable work'}</bdi>
        </strong>{' '}
        <span>
          {work
            ? `${counted(work.scenario.steps.length, 'step')} · ${when}`
            : 'It is damaged, or comes from a newer release. Press to download its text.'}
        </span>
      </button>
      {isOpen && !deleted ? (
        <span class="badge">Open now</span>
      ) : (
        <button type="button" class="button quiet" onClick={toggle}>
          {deleted ? 'Restore' : 'Delete'}
        </button>
      )}
    </li>
  );
}

export function OpenPanel({ openId, open }: { openId?: string; open: Open }): JSX.Element {
  const [stored, setStored] = useState(listWork);
  const [deleted, setDeleted] = useState<readonly SavedEntry[]>([]);
  useLayoutEffect(() => {
    const refresh = (): void => setStored(listWork());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  function toggle(entry: SavedEntry): void {
    if (deleted.includes(entry)) {
      restoreWork(entry);
      setDeleted(deleted.filter((other) => other !== entry));
    } else setDeleted([...deleted, deleteWork(entry.id) ?? entry]);
    setStored(listWork());
  }
  const entries = [...stored, ...deleted].sort(newestFirst);
  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={() => open('A new scenario', emptyWork)}>
          New empty scenario
        </button>
        <OpenButton json onOpen={([file]) => open('The file', () => fileWork(file))}>
          Open a file…
        </OpenButton>
      </div>
      <h3>Saved in this browser</h3>
      {entries.length === 0 && (
        <p class="muted">Nothing is saved yet. Each change that you make is saved here automatically.</p>
      )}
      <ul class="plain-list wb-saved" aria-label="Saved work">
        {entries.map((entry) => (
          <SavedRow
            key={`${entry.id} ${entry.work?.savedAt}`}
            entry={entry}
            isOpen={entry.id === openId}
            deleted={deleted.includes(entry)}
            open={open}
            toggle={() => toggle(entry)}
          />
        ))}
      </ul>
    </>
  );
}
