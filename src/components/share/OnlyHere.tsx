import type { JSX } from 'preact';
import { isLoopback } from '../../engine/model/loopback.ts';

/** Warns that an address made on `localhost` is of no use to anyone else. */
export function OnlyHere({ what }: { what: 'link' | 'tag' }): JSX.Element | null {
  // Browsers take 0.0.0.0, which the server can print, to mean this computer.
  if (!isLoopback(location.hostname) && location.hostname !== '0.0.0.0') return null;
  return (
    <p class="why">
      You opened the guide at {location.hostname}, so this {what} works only on your computer.
    </p>
  );
}
