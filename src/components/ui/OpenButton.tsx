import type { ComponentChildren, JSX, Ref } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  class?: string;
  /** Offers only JSON files. */
  json?: boolean;
  multiple?: boolean;
  buttonRef?: Ref<HTMLButtonElement>;
  onOpen: (files: [File, ...File[]]) => void;
  children: ComponentChildren;
}

/** A button that lets the reader choose files. */
export function OpenButton({
  class: className = 'button',
  json,
  multiple,
  buttonRef,
  onOpen,
  children,
}: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = currentTarget.files ?? [];
    // Otherwise the same file could not be chosen again after it has changed.
    currentTarget.value = '';
    if (first) onOpen([first, ...others]);
  }

  return (
    <>
      <button ref={buttonRef} type="button" class={className} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={json ? '.json,application/json' : undefined}
        multiple={multiple}
        onChange={pick}
      />
    </>
  );
}
