// `mosquitto_sub -F '%t=%p'` and `-F '%t:%p'` print a payload straight after the name. A name may hold either sign too.
import { asksForVerbose, templateOf } from './commands.ts';
import type { Candidate, Source, TopicRow } from './formats.ts';
import { isLevelled, isValue, meanOf, opensJson } from './wording.ts';

type Sign = '=' | ':';

/** No message starts like this, but the later lines of a payload do. */
const INSIDE_PAYLOAD = /^[\s"{}[\]<=:]/;
/** The rest of a name such as `plant/line=1/speed` or `ble/aa:bb:cc/rssi`, but not of a path or a web address. */
const MORE_LEVELS = /^[\w.:-]{0,60}\w\/[\p{L}\d]/u;
/** The rest of a name such as `status/switch:0`, where JSON follows it. */
const BEFORE_JSON = /^[\w.-]{1,60}[=:][{[]/;
const MAC_ADDRESS = /(?:[\da-f]{2}:){5}[\da-f]{2}/gi;
const LEAST_SHARE = 0.75;
/** Below a list of the same lines, but near enough that the reader is asked. */
const DOUBTFUL_FIT = 0.85;

/** Cuts at the first sign that does not seem to be inside the name. */
function cut(line: string, sign: Sign): { name: string; payload: string } | undefined {
  if (INSIDE_PAYLOAD.test(line)) return undefined;
  const head = (line.split(/["{]/, 1)[0] ?? '').replace(MAC_ADDRESS, (address) => '0'.repeat(address.length));
  const isInName = (rest: string): boolean => MORE_LEVELS.test(rest) || BEFORE_JSON.test(rest);
  // A payload in Base64 can hold a slash and end in equals signs.
  const last = (head === line ? head.trimEnd().replace(/={1,2}$/, '') : head).lastIndexOf(sign);
  let at = head.indexOf(sign);
  while (at >= 0 && at < last && isInName(line.slice(at + 1))) at = head.indexOf(sign, at + 1);
  return at < 0 ? undefined : { name: line.slice(0, at), payload: line.slice(at + 1) };
}

function isJoined(line: string, sign: Sign): boolean {
  const { name = '', payload = '' } = cut(line, sign) ?? {};
  if (!isLevelled(name) || name.includes(' ') || payload.startsWith(' ') || MORE_LEVELS.test(payload)) return false;
  if (opensJson(payload)) return true;
  // These may end the first cell of a table. After a colon, a word is more often a part of the name.
  return !/[,;\t]/.test(payload) && (sign === '=' || isValue(payload));
}

/** A whole number or a word could still be the end of a name. */
const isSurelyPayload = (text = ''): boolean => opensJson(text) || (isValue(text) && /\D/.test(text));

function fitOf(heads: readonly string[], sign: Sign): number {
  if (meanOf(heads, (line) => isJoined(line, sign)) < LEAST_SHARE) return 0;
  // Every message has the sign, so a name without one belongs to a list.
  if (heads.some((line) => /^\S+$/.test(line) && isLevelled(line) && !cut(line, sign))) return DOUBTFUL_FIT;
  return heads.some((line) => isSurelyPayload(cut(line, sign)?.payload)) ? 1 : DOUBTFUL_FIT;
}

const rowsOf = (lines: readonly string[], sign: Sign): TopicRow[] =>
  lines.flatMap((text, index) => {
    const topic = cut(text, sign)?.name;
    // Words with no levels are a later line of a payload.
    return topic && (topic.includes('/') || !topic.includes(' ')) ? { line: index + 1, topic } : [];
  });

export function asJoined({ sample, output, commands }: Source): Candidate {
  const heads = sample.filter((line) => !INSIDE_PAYLOAD.test(line)).map((line) => line.trimEnd());
  const shareOf = (sign: Sign): number => meanOf(heads, (line) => isJoined(line, sign));
  const sign = shareOf(':') > shareOf('=') ? ':' : '=';
  return {
    format: 'mosquitto-f-joined',
    // A pasted command says more than any guess.
    fit: commands.some((command) => templateOf(command) || asksForVerbose(command)) ? 0 : fitOf(heads, sign),
    read: () => ({ rows: rowsOf(output, sign) }),
  };
}
