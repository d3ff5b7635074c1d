import type { JSX } from 'preact';
import { figure } from '../../engine/model/quantities.ts';

interface Props {
  left: number;
  class?: string;
  onClick: () => void;
}

/** The button under a list that is shown a part at a time. */
export function ShowMore({ left, class: className = 'button', onClick }: Props): JSX.Element | null {
  if (left <= 0) return null;
  return (
    <button type="button" class={className} onClick={onClick}>
      Show more ({figure(left)} left)
    </button>
  );
}
