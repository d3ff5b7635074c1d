import { ArrowDown, ArrowUp, Copy, Pencil, Redo2, RotateCcw, Trash2, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

const ICONS = {
  undo: Undo2,
  redo: Redo2,
  reset: RotateCcw,
  edit: Pencil,
  up: ArrowUp,
  down: ArrowDown,
  copy: Copy,
  delete: Trash2,
  close: X,
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** It stays focusable, so that pressing it for the last time does not throw the keyboard's place away. */
  disabled?: boolean;
  onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, disabled, onClick }: Props): JSX.Element {
  const Icon = ICONS[icon];
  // A list can have one in each row, and change every label at once.
  const picture = useMemo(() => <Icon />, [Icon]);
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={(event) => disabled || onClick(event)}
    >
      {picture}
    </button>
  );
}
