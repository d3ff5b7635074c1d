import { cleanFlag, type Version } from '../model/mqtt.ts';
import { optionWords } from '../model/options.ts';
import { literal, type Phrase, say, shorten } from '../model/phrase.ts';
import { duration } from '../model/quantities.ts';
import type { Cut, Step, Will } from '../model/scenario.ts';

const LONGEST_LITERAL = 80;

/** A part of a step's sentence. A page draws each kind in its own way. */
export type StepPart = string | { kind: 'payload' | 'name' | 'filter'; text: string };

const sending = ({ payload, topic }: Will): StepPart[] => [
  { kind: 'payload', text: payload },
  ' to ',
  { kind: 'name', text: topic },
];

export const describeWill = (will: Will): StepPart[] => ['with the will ', ...sending(will)];

/** What a step sets out to do, whatever comes of it. It leaves out who does it. */
export function describeAction(step: Step): StepPart[] {
  switch (step.op) {
    case 'connect':
      return ['connects'];
    case 'subscribe':
      return ['subscribes to ', { kind: 'filter', text: step.filter }];
    case 'unsubscribe':
      return ['unsubscribes from ', { kind: 'filter', text: step.filter }];
    case 'disconnect':
      return ['disconnects'];
    case 'drop':
      return ['loses its connection'];
    case 'silence':
      return ['goes silent, without closing its connection'];
    case 'stall':
      return ['stops acknowledging messages'];
    case 'catch-up':
      return ['acknowledges all the messages that it holds'];
    case 'link-down':
      return ['loses its link to the other broker'];
    case 'link-up':
      return ['gets its link to the other broker back'];
    case 'restart':
      return ['restarts'];
    case 'wait':
      return [`Wait ${duration(step.ms / 1000)}`];
    default:
      if (step.op === 'publish' && step.topic === '' && step.alias !== undefined) {
        return ['publishes ', { kind: 'payload', text: step.payload }, ' with no topic name'];
      }
      return ['publishes ', ...sending(step)];
  }
}

export const describeActionAndWill = (step: Step): StepPart[] =>
  step.op === 'connect' && step.will
    ? [...describeAction(step), ' ', ...describeWill(step.will)]
    : describeAction(step);

function quote(text: string, ifEmpty = 'an empty string'): Phrase {
  return text === '' ? [ifEmpty] : [literal(shorten(text, LONGEST_LITERAL))];
}

/** The same with who does it, for where a step is only words. It has no full stop. */
export function describeStep(step: Step): Phrase {
  const action = describeAction(step).flatMap((part) =>
    typeof part === 'string' ? part : quote(part.text, part.kind === 'payload' ? 'an empty message' : undefined),
  );
  if (step.op === 'wait') return action;
  return say`${'client' in step ? quote(step.client) : 'The broker'} ${action}`;
}

/** A packet to be lost, such as `PUBACK number 2 to panel`. */
export const describeCut = ({ client, packet, direction, nth = 1 }: Cut): string =>
  `${packet}${nth > 1 ? ` number ${nth}` : ''} ${direction === 'to-broker' ? 'from' : 'to'} ${client}`;

/** Settings in a few words each. `unused` are those that are held, but that the client's version lacks. */
export interface Settings {
  used: string[];
  unused: string[];
}

/** What to say even where it has its default value, because the reader has to compare it with other steps. */
export interface Contrasts {
  qos?: boolean;
  session?: boolean;
}

function settingsIn(version: Version, inBoth: (string | false | undefined)[], only5: string[]): Settings {
  const used = inBoth.filter((words) => typeof words === 'string');
  return version === '5.0' ? { used: [...used, ...only5], unused: [] } : { used, unused: only5 };
}

const inQuotes = (text: string): string => `“${shorten(text, LONGEST_LITERAL / 2)}”`;

const qosWords = (qos = 0, isContrasted = false): string | false => (qos > 0 || isContrasted) && `QoS ${qos}`;

export const willSettings = (will: Will, version: Version): Settings =>
  settingsIn(version, [qosWords(will.qos), will.retain && 'retain'], optionWords('will', will));

/** A step's settings, apart from its will and its cuts. */
export function stepSettings(step: Step, version: Version, contrasts: Contrasts = {}): Settings {
  if (step.op === 'connect') {
    const { clean = true, keepAlive } = step;
    // Resuming a session with no Session Expiry keeps nothing for next time, which is easy to miss.
    const implied = version === '5.0' && !clean && { sessionExpiry: step.sessionExpiry ?? 0 };
    const inBoth = [
      step.version && `MQTT ${step.version}`,
      step.username !== undefined && `username ${inQuotes(step.username)}`,
      step.password !== undefined && `password ${inQuotes(step.password)}`,
      (!clean || contrasts.session) && `${cleanFlag(version)} ${+clean}`,
      keepAlive !== undefined && `Keep Alive ${keepAlive && duration(keepAlive)}`,
      step.answer && `answers requests with ${inQuotes(step.answer.payload)}`,
    ];
    return settingsIn(version, inBoth, optionWords('connect', { ...step, ...implied }));
  }
  const hasQos = step.op === 'subscribe' || 'topic' in step;
  const inBoth = [hasQos && qosWords(step.qos, contrasts.qos), 'topic' in step && step.retain && 'retain'];
  return settingsIn(version, inBoth, optionWords(step.op, step));
}
