import type { JSX, TargetedClipboardEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { OpenButton } from '../ui/OpenButton.tsx';
import { type Controls, DETECTED } from './use-input.ts';

// A browser lays out all of a text field on every change, so a long text is kept out of it and only its start shown.
const MOST_EDITABLE_LINES = 2500;
const MOST_EDITABLE_LENGTH = 250_000;
const PREVIEW_LINES = 50;
const PREVIEW_WIDTH = 200;

const isEditable = (text: string): boolean =>
  text.length <= MOST_EDITABLE_LENGTH && text.split('\n', MOST_EDITABLE_LINES + 1).length <= MOST_EDITABLE_LINES;

const previewOf = (text: string): string =>
  text
    .split('\n', PREVIEW_LINES)
    .map((line) => line.slice(0, PREVIEW_WIDTH))
    .join('\n');

interface Props {
  controls: Controls;
  /** The text is an example, which a pasted log should replace and not join. */
  isExample: boolean;
}

export function NamesInput({ controls, isExample }: Props): JSX.Element {
  const { text } = controls.input;
  const field = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  const editable = useMemo(() => isEditable(text), [text]);
  // A text field holds only \n, and is set afresh whenever its value seems to differ.
  const value = useMemo(() => (editable ? text : previewOf(text)).replace(/\r\n?/g, '\n'), [text]);
  const lineCount = value.split('\n').length;
  const numbers = useMemo(() => Array.from({ length: lineCount }, (_, index) => index + 1).join('\n'), [lineCount]);

  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const { selectionStart, selectionEnd } = event.currentTarget;
    // A single name is a replacement too, unless it is pasted over a part of the example.
    const isNewList = pasted.trim().includes('\n') || (pasted.includes('/') && selectionStart === selectionEnd);
    const replacesAll = !editable || (isExample && isNewList);
    const next = replacesAll ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (pasted === '') return;
    if (replacesAll || !isEditable(next)) {
      event.preventDefault();
      controls.replaceText(next);
    } else if (next === pasted) {
      controls.edit(DETECTED);
    }
  }

  function clear(): void {
    controls.replaceText('');
    field.current?.focus();
  }

  return (
    <>
      <div class="row spread">
        <h2>
          <label for="matcher-names">Names or a log</label>
        </h2>
        <div class="row tight">
          <OpenButton class="button quiet" onOpen={([file]) => controls.openFile(file)}>
            Open a file
          </OpenButton>
          <button type="button" class="button quiet" onClick={clear}>
            Clear
          </button>
        </div>
      </div>
      <div class="names-field mono">
        <div aria-hidden="true">
          <pre ref={gutter}>{numbers}</pre>
        </div>
        <textarea
          id="matcher-names"
          class="field"
          ref={field}
          value={value}
          readOnly={!editable}
          aria-describedby={editable ? undefined : 'matcher-preview'}
          placeholder={'One name to a line.\nOr paste a log, or drop a file.'}
          wrap="off"
          autocapitalize="none"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          onInput={({ currentTarget }) =>
            controls.edit({ text: currentTarget.value, ...(currentTarget.value === '' && DETECTED) })
          }
          onPaste={paste}
          onScroll={({ currentTarget }) =>
            gutter.current?.style.setProperty('translate', `0 ${-currentTarget.scrollTop}px`)
          }
        />
      </div>
      {!editable && (
        <p class="why" id="matcher-preview">
          This is too long to edit here, so only its start is shown. Paste again to replace it.
        </p>
      )}
    </>
  );
}
