// What an author can mark in a scenario: fields, messages and the clients that may receive them.

import type { Setting } from '../../engine/exercises/repair.ts';
import { clientOf, clientsOf, messageOf, versionAt } from '../../engine/model/clients.ts';
import { cleanFlag, LONGEST_KEEP_ALIVE, NEVER_EXPIRES, type Version } from '../../engine/model/mqtt.ts';
import { shorten } from '../../engine/model/phrase.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import type { FieldMark } from './draft.ts';

const LONGEST_QUOTE = 40;

/** By the name of the field. Each starts with the scenario's value. */
type Fields = Record<string, Setting>;

const qos = (label: string, start = 0): Setting => ({ label, control: 'choice', start, options: [0, 1, 2] });
const toggle = (label: string, start = false): Setting => ({ label, control: 'toggle', start });
const seconds = (name: string, start: number, max = NEVER_EXPIRES): Setting => ({
  label: `${name} (seconds)`,
  control: 'number',
  start,
  min: 0,
  max,
});

function fieldsOfStep(step: Step, version: Version): Fields {
  const is5 = version === '5.0';
  switch (step.op) {
    case 'subscribe':
      return {
        filter: { label: 'Topic filter', control: 'filter', start: step.filter },
        qos: qos('QoS', step.qos),
        ...(is5 && { noLocal: toggle('No Local', step.noLocal) }),
      };
    case 'unsubscribe':
      return { filter: { label: 'Topic filter to unsubscribe from', control: 'filter', start: step.filter } };
    case 'publish':
      return {
        ...(step.alias === undefined && { topic: { label: 'Topic name', control: 'name', start: step.topic } }),
        qos: qos('QoS', step.qos),
        retain: toggle('Retain', step.retain),
        ...(is5 && step.expiry !== undefined && { expiry: seconds('Message Expiry', step.expiry) }),
      };
    case 'connect':
      return {
        clean: toggle(cleanFlag(version), step.clean ?? true),
        ...(is5 && { sessionExpiry: seconds('Session Expiry', step.sessionExpiry ?? 0) }),
        ...(step.keepAlive !== undefined && { keepAlive: seconds('Keep Alive', step.keepAlive, LONGEST_KEEP_ALIVE) }),
        ...(step.will && {
          'will.topic': { label: 'Will topic', control: 'name', start: step.will.topic },
          'will.qos': qos('Will QoS', step.will.qos),
          'will.retain': toggle('Will retain', step.will.retain),
        }),
      };
    default:
      return {};
  }
}

/** The fields of a step or, without one, the scenario's files. */
export function fieldsAt(scenario: Scenario, index?: number): Fields {
  const { acl, bridge, steps } = scenario;
  if (index !== undefined) return steps[index] ? fieldsOfStep(steps[index], versionAt(scenario, index)) : {};
  return {
    ...(acl && { acl: { label: 'Access rules', control: 'file', start: acl.text } }),
    ...(bridge && { conf: { label: 'Bridge lines', control: 'file', start: bridge.conf } }),
  };
}

export const settingOf = (scenario: Scenario, { step, field }: FieldMark): Setting | undefined =>
  Object.entries(fieldsAt(scenario, step)).find(([name]) => name === field)?.[1];

export const keyOf = ({ step, field }: FieldMark): string => `${step ?? 'broker'}-${field}`;

export const stepsWithMessages = ({ steps }: Scenario): number[] =>
  steps.flatMap((step, index) => (messageOf(step) ? index : []));

export const subscribersOf = ({ steps }: Scenario): string[] => clientsOf(steps.filter(({ op }) => op === 'subscribe'));

const NOUNS: Partial<Record<Step['op'], string>> = { connect: 'connection', subscribe: 'subscription' };

/** Such as ` (publish 2)`, where a client has several steps of this kind. The learner sees no step numbers. */
export function whichOne(steps: readonly Step[], index: number): string {
  const step = steps[index];
  const alike = steps.flatMap((other, at) => (other.op === step?.op && clientOf(other) === clientOf(step) ? at : []));
  return step && alike.length > 1 ? ` (${NOUNS[step.op] ?? step.op} ${alike.indexOf(index) + 1})` : '';
}

/** A message by its payload and its sender, which the learner cannot change. */
export function describeMessage({ steps }: Scenario, index: number): string {
  const step = steps[index];
  const payload = messageOf(step)?.payload;
  const quoted = payload ? `“${shorten(payload, LONGEST_QUOTE)}”` : 'the empty message';
  const hasTwin = steps.some(
    (other, at) => at !== index && clientOf(other) === clientOf(step) && messageOf(other)?.payload === payload,
  );
  const source = step?.op === 'connect' ? `, the will of ${step.client}` : ` from ${clientOf(step) ?? 'the broker'}`;
  return `${quoted}${source}${hasTwin ? whichOne(steps, index) : ''}`;
}
