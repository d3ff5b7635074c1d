// What keeps a step from being carried out by a client program.
import { utf8Length } from '../model/packet-size.ts';
import type { Step } from '../model/scenario.ts';
import { checkFilter, checkName, MAX_TOPIC_BYTES } from '../topics/check.ts';

/** Timers and every `sleep` accept this much, which is 23 days. */
const LONGEST_WAIT = 2_000_000_000;

/** A step's text that goes on the wire as an MQTT string, as opposed to a payload. */
export function stringsOf(step: Step): string[] {
  return [
    ...('client' in step ? [step.client] : []),
    ...('topic' in step ? [step.topic] : []),
    ...('filter' in step ? [step.filter] : []),
    ...(step.op === 'connect' && step.will ? [step.will.topic] : []),
    ...(step.op === 'publish' ? [step.responseTopic ?? [], ...(step.userProperties ?? [])].flat() : []),
  ];
}

export const hasInvalidName = (step: Step): boolean => 'topic' in step && !checkName(step.topic).valid;

export function beyondAnyClient(step: Step): string | undefined {
  if (step.op === 'broker-publish') return 'Only a broker can publish its own messages.';
  if (step.op === 'restart') return 'The script cannot restart your broker.';
  if (step.op === 'stall' || step.op === 'catch-up') return 'The script’s clients always acknowledge at once.';
  if (step.op === 'silence')
    return 'The script cannot make a connection go silent. The client stays connected until the simulated broker closes the connection.';
  if (step.op === 'wait' && step.ms > LONGEST_WAIT) return 'The wait is too long for a timer.';
  // Many brokers read `$share/` by the rules of 5.0 in either version.
  if ('filter' in step && !checkFilter(step.filter, '5.0').valid) return 'The script does not send an invalid filter.';
  const willPayload = step.op === 'connect' && step.will ? [step.will.payload] : [];
  const limited = [...stringsOf(step), ...willPayload];
  if (![...limited, 'payload' in step ? step.payload : ''].every((text) => text.isWellFormed())) {
    return 'The text has an incomplete Unicode character, which UTF-8 cannot encode.';
  }
  if (limited.some((text) => utf8Length(text) > MAX_TOPIC_BYTES)) return 'A field is too long to fit in a packet.';
}
