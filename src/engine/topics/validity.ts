import type { Flaw } from '../model/flaw.ts';
import type { Version } from '../model/mqtt.ts';
import { PROBLEMS, type Problem } from './problems.ts';
import { SHARE_PREFIX, splitShare } from './share.ts';

export const MAX_TOPIC_BYTES = 65_535;

export interface Valid {
  valid: true;
  /** Set when the text is legal but may get a client disconnected. */
  warning?: Flaw;
}

export interface Invalid extends Flaw {
  valid: false;
  problem: Problem;
  /** The valid filter that was probably meant. */
  suggestion?: string;
}

export type Check = Valid | Invalid;

type Fault = readonly [problem: Problem, index: number];

// In Unicode mode a whole surrogate pair is one character, so \p{Cs} finds only the halves.
const FORBIDDEN = /[\0\p{Cs}]/u;
/** The standard allows these, but Mosquitto and its clients refuse them in any MQTT string. */
export const CONTROL_CHARACTER = /[\p{Cc}\p{Noncharacter_Code_Point}]/u;
const MISPLACED_WILDCARD = /(?<=[^/])[+#]|\+(?=[^/])|#(?!$)/;
const WILDCARD = /[+#]/;

const columnAt = (text: string, index: number): number => [...text.slice(0, index)].length + 1;

/** The index of the first character that does not fit within the byte limit, or -1. */
function overflowAt(text: string): number {
  if (text.length * (/[^ -~]/.test(text) ? 3 : 1) <= MAX_TOPIC_BYTES) return -1;
  let bytes = 0;
  let index = 0;
  for (const character of text) {
    const code = character.charCodeAt(0);
    bytes += character.length === 2 ? 4 : code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
    if (bytes > MAX_TOPIC_BYTES) return index;
    index += character.length;
  }
  return -1;
}

function stringFault(text: string): Fault | undefined {
  if (text === '') return ['empty', 0];
  const overflow = overflowAt(text);
  if (overflow >= 0) return ['too-long', overflow];
  const forbidden = text.search(FORBIDDEN);
  if (forbidden >= 0) return [text[forbidden] === '\0' ? 'null-character' : 'lone-surrogate', forbidden];
}

function nameFault(text: string): Fault | undefined {
  const wildcard = text.search(WILDCARD);
  if (wildcard >= 0) return ['wildcard-in-name', wildcard];
}

function filterFault(text: string, version: Version): Fault | undefined {
  const { share, pattern } = splitShare(text, version);
  if (share !== undefined) {
    if (share === '') return ['share-name-empty', SHARE_PREFIX.length];
    const wildcard = share.search(WILDCARD);
    if (wildcard >= 0) return ['share-name-wildcard', SHARE_PREFIX.length + wildcard];
    if (pattern === '') return ['share-without-filter', text.length];
  }
  const at = pattern.search(MISPLACED_WILDCARD);
  if (at < 0) return;
  const index = text.length - pattern.length + at;
  if (pattern[at] === '+') return ['plus-not-alone', index];
  const fillsLevel = (at === 0 || pattern[at - 1] === '/') && pattern[at + 1] === '/';
  return [fillsLevel ? 'hash-not-last' : 'hash-not-alone', index];
}

function invalid(text: string, [problem, index]: Fault): Invalid {
  const [rule, reason] = PROBLEMS[problem];
  return { valid: false, problem, reason, column: columnAt(text, index), rule };
}

function valid(text: string): Valid {
  const at = text.search(CONTROL_CHARACTER);
  if (at < 0) return { valid: true };
  const reason =
    'Control characters and non-characters are legal, but a broker may disconnect a client that sends one.';
  return { valid: true, warning: { reason, column: columnAt(text, at), rule: 'control-characters' } };
}

/** Whether a message can be published to this name. The rules are the same in both versions. */
export function checkName(text: string): Check {
  const fault = stringFault(text) ?? nameFault(text);
  return fault ? invalid(text, fault) : valid(text);
}

/** `checkFilter` without its suggestion, for the broker, which offers none. */
export function validateFilter(text: string, version: Version = '5.0'): Check {
  const fault = stringFault(text) ?? filterFault(text, version);
  return fault ? invalid(text, fault) : valid(text);
}
