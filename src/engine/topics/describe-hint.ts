import type { Hint, HintKind } from './hints.ts';

const HINTS: Record<HintKind, string> = {
  case: 'Upper and lower case are different letters.',
  space: 'A space counts like any other character.',
  invisible: 'One of them holds a character that you cannot see.',
  'look-alike': 'Two characters look alike but are not the same.',
  quotes: 'A quotation mark counts like any other character.',
  glob: '* and ? are ordinary characters in MQTT, not wildcards.',
  'leading-slash': 'A leading slash adds an empty first level.',
  'trailing-slash': 'A trailing slash adds an empty last level.',
  dollar: 'To match it, write its first level in the filter.',
  'extra-level': 'The topic name has one level more than the filter.',
  'missing-level': 'The topic name has one level fewer than the filter.',
};

export const describeHint = (hint: Hint): string => HINTS[hint.kind];

/** A miss's hint, if it tells more than the sentence about the miss does: a slip in spelling, or a stray slash. */
export const slipIn = ({ hint }: { hint?: Hint }): Hint | undefined =>
  hint && !hint.kind.endsWith('-level') && hint.kind !== 'dollar' ? hint : undefined;
