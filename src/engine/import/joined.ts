// `mosquitto_sub -F '%t=%p'` and `-F '%t:%p'` print a payload straight after the name. A name may hold either sign too.
import { templateOf } from './commands.ts';
import type { Candidate, Source, TopicRow } from './formats.ts';
import { isLevelled, isValue, meanOf, opensJson } from './wording.ts';

const JOINED = /^([^\s"{}[\]<=:][^=:"{]*)([=:])(.*)/;
/** The rest of a name such as `plant/line=1/speed`. */
const MORE_LEVELS = /^[^\s"{[:]*\/\p{L}/u;
const LEAST_SHARE = 0.75;
/** Below a list of the same lines, but near enough that the reader is asked. */
const DOUBTFUL_FIT = 0.85;

function isJoined(line: string): boolean {
  const [, name = '', sign, payload = ''] = JOINED.exec(line) ?? [];
  if (!isLevelled(name) || name.includes(' ') || payload.startsWith(' ') || MORE_LEVELS.test(payload)) return false;
  // Names often hold colons, as in a MAC address.
  return sign === '=' || isValue(payload) || opensJson(payload);
}

/** A whole number or a word could still be the end of a name. */
function endsInPayload(line: string): boolean {
  const payload = JOINED.exec(line)?.[3] ?? '';
  return opensJson(payload) || (isValue(payload) && /\D/.test(payload));
}

function fitOf(sample: readonly string[]): number {
  const heads = sample.filter((line) => !/^[\s"{}\]<]/.test(line)).map((line) => line.trimEnd());
  if (meanOf(heads, isJoined) < LEAST_SHARE) return 0;
  return heads.some(endsInPayload) ? 1 : DOUBTFUL_FIT;
}

const rowsOf = (lines: readonly string[]): TopicRow[] =>
  lines.flatMap((text, index) => {
    const topic = JOINED.exec(text)?.[1];
    return topic ? { line: index + 1, topic } : [];
  });

export const asJoined = ({ sample, output, commands }: Source): Candidate => ({
  format: 'mosquitto-f-joined',
  // A pasted command says more than any guess.
  fit: commands.some(templateOf) ? 0 : fitOf(sample),
  read: () => ({ rows: rowsOf(output) }),
});
