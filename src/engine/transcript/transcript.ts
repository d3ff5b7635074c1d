import { byName } from '../model/options.ts';
import { hexCode } from '../model/reason-codes.ts';
import type { MessageProperties, PacketType } from '../model/scenario.ts';

export interface SeenMessage extends MessageProperties {
  topic: string;
  payload: string;
  qos: number;
  retain: boolean;
  dup: boolean;
  subscriptionIds: number[];
  /** No client here allows the broker to use a Topic Alias, so only a faulty broker sends one. */
  alias?: number;
  /** The client knew its QoS 2 packet identifier, and did not pass it on. */
  ignored?: boolean;
}

/** Something that a client can tell from its own end of the connection. */
export interface Sighting {
  step: number;
  client: string;
  what: PacketType | 'closed' | 'cut' | 'unreadable';
  /** On the connection that a takeover replaces. */
  old?: boolean;
  reasonCode?: number;
  sessionPresent?: boolean;
  message?: SeenMessage;
}

/**
 * All that the clients of a scenario saw, as lines of the form `<step> <client> <what it saw>`.
 * The engine and a real broker are both put into this form, and agree when the lines are equal.
 */
export type Transcript = string[];

const WORDS: Partial<Record<Sighting['what'], string>> = {
  closed: 'connection closed',
  cut: 'link cut',
  unreadable: 'malformed packet',
};

const ORDER: Sighting['what'][] = [
  'CONNACK',
  'SUBACK',
  'UNSUBACK',
  'PUBLISH',
  'PUBACK',
  'PUBREC',
  'PUBREL',
  'PUBCOMP',
  'unreadable',
  'DISCONNECT',
  'closed',
  'cut',
];

function propertyWords({ alias, responseTopic, correlationData, userProperties = [] }: SeenMessage): string[] {
  const single = Object.entries({ alias, 'response topic': responseTopic, correlation: correlationData });
  // The packet library gathers the values of each name, so the engine's pairs are gathered too.
  const pairs = Object.entries(byName(userProperties)).flatMap(([name, values]) =>
    values.map((value) => `${JSON.stringify(name)}=${JSON.stringify(value)}`),
  );
  return [
    ...single.flatMap(([name, value]) => (value === undefined ? [] : `${name} ${JSON.stringify(value)}`)),
    ...pairs,
  ];
}

function inWords({ what, old, reasonCode, sessionPresent, message }: Sighting): string {
  const ids = message?.subscriptionIds.toSorted((a, b) => a - b) ?? [];
  return [
    old && 'old',
    old && what !== 'closed' && 'connection:',
    WORDS[what] ?? what,
    // A code of 0 is plain success, except in SUBACK, where it is the granted QoS.
    (reasonCode || what === 'SUBACK') && hexCode(reasonCode ?? 0),
    sessionPresent && 'session present',
    message && `${JSON.stringify(message.topic)} ${JSON.stringify(message.payload)} QoS ${message.qos}`,
    message?.retain && 'RETAIN',
    message?.dup && 'DUP',
    ids.length > 0 && `id ${ids.join(',')}`,
    message && propertyWords(message).join(' '),
    message?.ignored && '(repeat, ignored)',
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * MQTT promises order only among messages of one topic and QoS. Those keep their order of arrival, since the payload
 * is no part of this key. Everything else within a step is put in a fixed order.
 */
function sortKey({ client, old, what, message }: Sighting): string {
  const stream = message && [message.topic, message.qos, message.retain, message.subscriptionIds.toSorted()];
  return JSON.stringify([client, old ? 0 : 1, ORDER.indexOf(what).toString(16), stream]);
}

export function transcribe(sightings: Sighting[]): Transcript {
  return sightings
    .map((sighting) => ({ sighting, key: sortKey(sighting) }))
    .sort((a, b) => a.sighting.step - b.sighting.step || Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ sighting }) => `${sighting.step} ${sighting.client} ${inWords(sighting)}`);
}

export function readLine(line: string): { step: number; client: string; text: string } {
  const [step, client = '', ...words] = line.split(' ');
  return { step: Number(step), client, text: words.join(' ') };
}

export interface Change {
  /** `-` is a line that only the first transcript has, and `+` one that only the second has. */
  sign: ' ' | '-' | '+';
  line: string;
}

/** Both transcripts in one list, in order of step. Lines that merely changed places count as changed. */
export function align(expected: Transcript, seen: Transcript): Change[] {
  const changes: Change[] = [];
  let next = 0;
  const addUpTo = (end: number): void => {
    for (const line of seen.slice(next, end)) changes.push({ sign: '+', line });
    next = end + 1;
  };
  for (const line of expected) {
    const at = seen.indexOf(line, next);
    if (at >= 0) addUpTo(at);
    changes.push({ sign: at >= 0 ? ' ' : '-', line });
  }
  addUpTo(seen.length);
  return changes.sort((a, b) => readLine(a.line).step - readLine(b.line).step);
}

/** The lines that differ, each behind its sign. Empty only when the transcripts are equal. */
export function difference(expected: Transcript, seen: Transcript): string[] {
  return align(expected, seen).flatMap(({ sign, line }) => (sign === ' ' ? [] : `${sign} ${line}`));
}

export const differingSteps = (expected: Transcript, seen: Transcript): Set<number> =>
  new Set(align(expected, seen).flatMap(({ sign, line }) => (sign === ' ' ? [] : readLine(line).step)));
