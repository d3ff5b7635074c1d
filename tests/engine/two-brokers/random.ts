import fc from 'fast-check';
import type { Scenario, Step } from '../../../src/engine/model/scenario.ts';
import { connectAll, linkDown, linkUp, publish, subscribe } from '../../../src/engine/model/steps.ts';

const NAMES = ['x', 'x/y', 'y', 'a/x', 'a/x/y', 'b/x', 'b/y', 'a/b/x'];
const qos = fc.constantFrom(0, 1, 2);
const prefix = fc.constantFrom('""', '""', 'a/', 'b/');

const line = fc
  .tuple(
    fc.constantFrom('+/#', 'x/#', 'x/#', '+', 'x/y', 'y'),
    fc.constantFrom('in', 'out', 'both', 'both'),
    qos,
    prefix,
    prefix,
  )
  .map((words) => `topic ${words.join(' ')}`);

const SETTINGS = [
  'cleansession true',
  'local_cleansession false',
  'try_private false',
  'bridge_outgoing_retain false',
  'bridge_protocol_version mqttv50',
];

export const anyConf = fc
  .tuple(fc.subarray(SETTINGS, { maxLength: 2 }), fc.array(line, { minLength: 1, maxLength: 3 }))
  .map((parts) => parts.flat().join('\n'));

/** Each broker has a publisher, and a subscriber to everything. */
export const OPENING = [
  ...connectAll('sensor', 'panel', 'app', 'logger'),
  subscribe('panel', '#', { qos: 2 }),
  subscribe('logger', '#', { qos: 2 }),
];

const sending = fc.record({
  client: fc.constantFrom('sensor', 'app'),
  topic: fc.constantFrom(...NAMES),
  qos,
  retain: fc.nat(2).map((value) => value === 0),
  isEmpty: fc.nat(5).map((value) => value === 0),
});
const burst = fc.array(sending, { minLength: 3, maxLength: 6 });

/** Publishes before, during and after one outage. Each payload is different, or empty. */
export const anySteps = fc.tuple(burst, burst, burst).map((bursts): Step[] => {
  const [before, during, after] = bursts.map((messages, part) =>
    messages.map(({ client, topic, isEmpty, ...more }, at) =>
      publish(client, topic, isEmpty ? '' : `${part}.${at}`, more),
    ),
  );
  return [...OPENING, ...before, linkDown(), ...during, linkUp(), ...after];
});

export const bridged = (conf: string, steps: Step[], more = {}): Scenario => ({
  format: 1,
  bridge: { conf, remoteClients: ['app', 'logger'], ...more },
  steps,
});
