// The lines that several commands print.
import type { Ending, Problem } from '../live/check/report.ts';
import type { Leftover } from '../live/safe/clean-up.ts';
import { harmless } from './terminal.ts';

const WIDTH = 100;

export const printable = (lines: string[]): string => lines.map(harmless).join('\n');

/** Our own sentences, broken at spaces. */
export function wrapped(text: string, indent = 0): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => ' '.repeat(indent) + line);
}

export const guideAddress = (path: string): string => `http://127.0.0.1:4321${path}`;
export const TO_OPEN_THE_GUIDE = 'Links work while the guide is running. To start it, run: mqtt-field-guide';

export function problemLines({ message, guide }: Problem): string[] {
  return [...wrapped(message), ...(guide ? [`Guide: ${guideAddress(guide)}`, TO_OPEN_THE_GUIDE] : [])];
}

const TO_REMOVE: Record<Leftover['kind'], string> = {
  session: 'To end a session and its will, connect with its client identifier and a clean start.',
  retained: 'To delete a retained message, publish an empty retained message to its topic.',
};

export function leftoverLines(leftovers: Leftover[]): string[] {
  if (leftovers.length === 0) return ['Nothing is left on the broker.'];
  return [
    'These could not be removed, and may still be on the broker:',
    ...leftovers.map(
      ({ kind, name }) => `  ${kind === 'session' ? 'The session of' : 'A retained message on'} ${name}`,
    ),
    ...new Set(leftovers.map(({ kind }) => TO_REMOVE[kind])),
  ];
}

export const endingLines = ({ prefix, leftBehind }: Ending): string[] => [
  `In the broker’s log, look for ${prefix} to find our topics.`,
  ...leftoverLines(leftBehind),
];
