import type { Version } from '../model/mqtt.ts';
import { mendFilter } from './suggest.ts';
import { type Check, checkName, validateFilter } from './validity.ts';

export { type Check, checkName, type Invalid, MAX_TOPIC_BYTES, type Valid } from './validity.ts';

/** Whether a client can subscribe to this filter and, if not, which filter was probably meant. */
export function checkFilter(text: string, version: Version = '5.0'): Check {
  const check = validateFilter(text, version);
  if (check.valid || check.problem === 'too-long') return check;
  const suggestion = mendFilter(text, version);
  return validateFilter(suggestion, version).valid ? { ...check, suggestion } : check;
}

export type TopicKind = 'filter' | 'name';

export const checkAs = (kind: TopicKind, text: string, version?: Version): Check =>
  kind === 'filter' ? checkFilter(text, version) : checkName(text);
