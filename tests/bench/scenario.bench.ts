// Processor time and memory of runScenario. The target is 50 ms for 50 clients and 1,000 steps, and about ten times
// that for 10,000. The first 100 steps only connect and subscribe, so ten times the steps is eleven times the traffic.

import { ScenarioError } from '../../src/engine/model/errors.ts';
import type { Qos } from '../../src/engine/model/mqtt.ts';
import type { Scenario, Step } from '../../src/engine/model/scenario.ts';
import { runScenario } from '../../src/engine/scenario/run.ts';
import { stateAfterStep } from '../../src/engine/scenario/state-at.ts';
import { medianMs } from './cpu.ts';

interface Shape {
  filter: (client: number) => string;
  step: (index: number) => Step;
  /** With 500 clients it would be past the limit on copies. */
  isBroadcast?: boolean;
}

const CLIENTS = 50;
const SIZES = [
  [CLIENTS, 1000],
  [CLIENTS, 10_000],
  [500, 10_000],
] as const;
const name = (index: number): string => `client-${index % CLIENTS}`;
const connect = (client: string): Step => ({ op: 'connect', client, clean: false, sessionExpiry: 3600 });

function publish(index: number, qos: Qos = (index % 3) as Qos, topic = `site/${index % 7}/line/${index % 50}`): Step {
  return { op: 'publish', client: name(index), topic, payload: String(index), qos, retain: index % 10 === 0 };
}

const SHAPES: Record<string, Shape> = {
  'mixed traffic': {
    filter: (client) => [`site/${client % 7}/#`, `site/+/line/${client}`, '$share/workers/site/#'][client % 3] ?? '',
    step: (index) => {
      if (index % 20 === 0) return { op: 'drop', client: name(index / 20) };
      if (index % 20 === 19) return connect(name(Math.floor(index / 20)));
      return index % 20 === 9 ? { op: 'wait', ms: 500 } : publish(index);
    },
  },
  'subscriptions keep growing': {
    filter: (client) => `site/+/line/${client}`,
    step: (index) =>
      index % 2 === 0
        ? { op: 'subscribe', client: name(index), filter: `site/+/device/${index}/#`, qos: 1 }
        : publish(index - 1, 1, `site/a/device/${index - 1}/state`),
  },
  wildcards: { filter: (client) => `+/${client % 7}/+/#`, step: (index) => publish(index) },
  'retained, found by wildcard': {
    filter: () => 'unused',
    step: (index) =>
      index % 2 === 0
        ? { op: 'broker-publish', topic: `device/${index}/sensor-${index}`, payload: '1', qos: 1, retain: true }
        : { op: 'subscribe', client: name(index), filter: `device/+/sensor-${index - 1}`, qos: 1 },
  },
  'offline queues': {
    filter: (client) => `site/${client % 7}/#`,
    step: (index) => {
      const turn = index % 500;
      if (turn < 20) return { op: 'drop', client: name(turn) };
      if (turn >= 480) return connect(name(turn - 480));
      return { op: 'publish', client: name(49), topic: `site/${index % 7}`, payload: '1', qos: 1, expiry: 60 };
    },
  },
  'all in one group': { filter: () => '$share/workers/#', step: (index) => publish(index) },
  'everyone gets everything': { filter: () => '#', step: (index) => publish(index), isBroadcast: true },
};

function build({ filter, step }: Shape, length: number, clients = CLIENTS): Scenario {
  const steps = Array.from({ length: clients }, (_, index): Step[] => [
    connect(`client-${index}`),
    { op: 'subscribe', client: `client-${index}`, filter: filter(index), qos: 2 },
  ]).flat();
  while (steps.length < length) steps.push(step(steps.length));
  return { format: 1, steps };
}

function heapMb(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

function size(scenario: Scenario): { deliveries: number; events: number; MB: number } {
  const before = heapMb();
  const { deliveries, events } = runScenario(scenario);
  const MB = Number((heapMb() - before).toFixed(1));
  return { deliveries: deliveries.length, events: events.length, MB };
}

console.table(
  Object.entries(SHAPES).flatMap(([label, shape]) =>
    SIZES.filter(([clients]) => clients === CLIENTS || !shape.isBroadcast).map(([clients, steps]) => {
      const scenario = build(shape, steps, clients);
      const runs = steps > 1000 ? 3 : 9;
      return {
        shape: label,
        clients,
        steps,
        'elapsed ms': medianMs(
          () => runScenario(scenario),
          runs,
          () => performance.now(),
        ),
        'processor ms': medianMs(() => runScenario(scenario), runs),
        'last state, ms': medianMs(() => stateAfterStep(scenario, steps - 1), runs),
        // Last, because the compiler can still hold a result of the scenario before, and free it while this is weighed.
        ...size(scenario),
      };
    }),
  ),
);

const TOO_LARGE: Record<string, Scenario> = {
  'a million steps': { format: 1, steps: Array(1_000_000).fill(publish(0)) },
  '100 MB of payload': { format: 1, steps: Array(100).fill({ ...publish(0), payload: 'x'.repeat(1e6) }) },
  '500 subscribers to 9,000 messages': build({ filter: () => '#', step: (index) => publish(index) }, 10_000, 500),
  'long filters that differ at the end': build(
    {
      filter: (client) => `${'a/'.repeat(2000)}${client}`,
      step: (index) => publish(index, 0, `${'a/'.repeat(2000)}x`),
    },
    3000,
    500,
  ),
};

function refusal(scenario: Scenario): string {
  try {
    runScenario(scenario);
  } catch (error) {
    if (error instanceof ScenarioError) return error.reason;
    throw error;
  }
  throw new Error('The scenario was expected to be past a limit.');
}

console.table(
  Object.entries(TOO_LARGE).map(([input, scenario]) => ({
    input,
    refusal: refusal(scenario),
    ms: medianMs(() => refusal(scenario), 3),
  })),
);
