import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OpenButton } from '../ui/OpenButton.tsx';
import type { Files } from './use-files.ts';

/** A paste is read at once. Typed text waits for the button, and is never stored, since it may hold a password. */
export function Intake({ add }: Pick<Files, 'add'>): JSX.Element {
  const [text, setText] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() !== '') add([text]);
  }

  return (
    <form class="intake card stack" onSubmit={submit}>
      <h2>
        <label for="diagnose-text">Paste a log, a configuration or access rules</label>
      </h2>
      <textarea
        id="diagnose-text"
        class="field mono"
        rows={7}
        wrap="off"
        placeholder="Paste text, or drop files here."
        autocapitalize="none"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        data-takes-paste={text === '' || undefined}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={text.trim() === ''}>
          Diagnose
        </button>
        <OpenButton multiple onOpen={add}>
          <FolderOpen /> Open files
        </OpenButton>
        <span class="why">Several files together tell more than one.</span>
      </div>
    </form>
  );
}
