import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { OnlyHere } from '../share/OnlyHere.tsx';
import { Segments } from '../ui/Segments.tsx';
import { iframeTag, type Theme } from './tag.ts';
import { titleOf } from './title.ts';

const THEMES = [
  { value: 'auto', label: 'Automatic' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

function EmbedDialog({ button, onClose }: { button: HTMLElement; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [theme, setTheme] = useState<Theme>('auto');
  const [result, setResult] = useState('');
  const tag = iframeTag(button.dataset.embed ?? '', titleOf(button), theme);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(tag);
      setResult('The tag is copied. Paste it into the HTML of your page.');
    } catch {
      // Browsers withhold the clipboard from pages served over plain HTTP, as on a classroom's network.
      field.current?.select();
      field.current?.scrollTo(0, 0);
      setResult('The tag is selected. Copy it, and paste it into the HTML of your page.');
    }
  }
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => void copy(), [tag]);

  return (
    <dialog ref={dialog} class="small-dialog embed-dialog" aria-label="Embed" closedby="any" onClose={onClose}>
      <form method="dialog">
        <h2>Embed</h2>
        <p role="status">{result}</p>
        <textarea ref={field} class="field mono" aria-label="The iframe tag" readOnly rows={6} value={tag} />
        <OnlyHere what="tag" />
        <div class="row">
          <Segments<Theme>
            name="theme"
            label="Theme"
            aria-label="Theme"
            options={THEMES}
            value={theme}
            onPick={setTheme}
          />
          <button type="submit" class="button primary">
            Done
          </button>
        </div>
      </form>
    </dialog>
  );
}

const holder = document.createElement('div');

export function openEmbedDialog(button: HTMLElement): void {
  if (!holder.isConnected) document.body.append(holder);
  render(<EmbedDialog button={button} onClose={() => render(null, holder)} />, holder);
}
