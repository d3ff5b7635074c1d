// A page that closes cannot clean up, so it notes here what may still be on the broker. The note holds no login.

import type { Leftover } from '../../live/safe/clean-up.ts';
import { readStoredJson, removeStored, storedKeys, writeStored } from '../site/storage.ts';
import { arrayOf, isText, objectOf, oneOf } from '../ui/shapes.ts';

const KEY = 'mqtt-field-guide/live/left/';

export interface Left {
  /** The token of the visit that stored these things. */
  token: string;
  broker: string;
  things: readonly Leftover[];
}

const isNote = objectOf<Left & { format: 1 }>({
  format: oneOf([1] as const),
  token: isText,
  broker: isText,
  things: arrayOf(objectOf<Leftover>({ kind: oneOf(['session', 'retained'] as const), name: isText })),
});

/** With no things, the note is deleted. */
export function noteLeft(left: Left): void {
  if (left.things.length === 0) removeStored(KEY + left.token);
  else writeStored(KEY + left.token, JSON.stringify({ format: 1, ...left }));
}

export const notedLeft = (): Left[] => storedKeys(KEY).map(readStoredJson).filter(isNote);
