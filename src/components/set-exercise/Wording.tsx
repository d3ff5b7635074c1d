import type { JSX } from 'preact';
import { IconButton } from '../ui/IconButton.tsx';
import { EXERCISE_LIMITS } from './draft.ts';
import { Part, type PartProps } from './Part.tsx';

interface ProseProps {
  label: string;
  value: string;
  maxLength: number;
  onChange: (text: string) => void;
}

function Prose({ label, onChange, ...field }: ProseProps): JSX.Element {
  return (
    <div class="wb-field">
      <span class="label">{label}</span>
      <textarea
        class="field"
        aria-label={label}
        rows={2}
        {...field}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

export function Wording({ draft: { title, task, hints }, change }: PartProps): JSX.Element {
  return (
    <Part title="Write the task" help="The learner sees plain text, and opens the hints one at a time.">
      <label class="wb-field">
        <span class="label">Title of the exercise</span>
        <input
          class="field"
          autocomplete="off"
          maxLength={EXERCISE_LIMITS.title}
          value={title}
          onInput={(event) => change({ title: event.currentTarget.value }, 'title')}
        />
      </label>
      <Prose label="Task" value={task} maxLength={EXERCISE_LIMITS.task} onChange={(task) => change({ task }, 'task')} />
      {hints.map((hint, at) => (
        <div class="wb-removable">
          <Prose
            label={`Hint ${at + 1}`}
            value={hint}
            maxLength={EXERCISE_LIMITS.hint}
            onChange={(text) => change({ hints: hints.with(at, text) }, `hint-${at}`)}
          />
          <IconButton
            icon="delete"
            label={`Remove hint ${at + 1}`}
            onClick={() => change({ hints: hints.toSpliced(at, 1) })}
          />
        </div>
      ))}
      {hints.length < EXERCISE_LIMITS.hints && (
        <div>
          <button type="button" class="button" onClick={() => change({ hints: [...hints, ''] })}>
            Add a hint
          </button>
        </div>
      )}
    </Part>
  );
}
