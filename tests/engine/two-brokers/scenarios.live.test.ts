import fc from 'fast-check';
import { connectAsync } from 'mqtt';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DRIVERS } from '../../../scripts/brokers/drivers.ts';
import { startBridgedPair } from '../../../scripts/brokers/start/bridged-pair.ts';
import { LOOPBACK } from '../../../scripts/brokers/start/process.ts';
import { publish, subscribe } from '../../../src/engine/model/steps.ts';
import { runScenario } from '../../../src/engine/scenario/run.ts';
import { expectedTranscript } from '../../../src/engine/transcript/expected.ts';
import { anyConf, anySteps, bridged, OPENING } from './random.ts';

const { SEED = 1, BRIDGE_SCENARIOS = 24, MOSQUITTO_2_1: program } = process.env;
const mosquitto = program ? '2.1' : '2.0';
const driver = DRIVERS[program ? 'mosquitto-2-1' : 'mosquitto'];
const hasLoop = (scenario) => runScenario(scenario).events.some(({ action }) => action === 'loop');

const STORES = [subscribe('panel', '#', { qos: 2 }), subscribe('logger', '#', { qos: 2 })];

const withOneBridge = fc.tuple(anyConf, anySteps).map(([conf, steps]) => {
  const queuesLocally = !conf.includes('cleansession true') || conf.includes('local_cleansession false');
  // Debian's 2.0.11 queues each retained message again at every attempt to connect, unless its QoS is 0.
  const isRequeued = mosquitto === '2.0' && queuesLocally;
  return bridged(
    conf,
    steps.map((step) => (step.retain && isRequeued ? { ...step, qos: 0 } : step)),
    { mosquitto },
  );
});

// Which of two bridges reconnects first is a matter of chance, so these have no outage.
const withTwoBridges = fc
  .tuple(anyConf, anyConf, anySteps)
  .map(([conf, remoteConf, steps]) =>
    bridged(conf, [...steps.filter(({ op }) => !op.startsWith('link')), ...STORES], { remoteConf, mosquitto }),
  )
  .filter((scenario) => !hasLoop(scenario));

describe.runIf(process.env.LIVE_MOSQUITTO)(`a pair of Mosquitto ${mosquitto}`, () => {
  const anyScenario = fc.oneof({ arbitrary: withOneBridge, weight: 3 }, withTwoBridges);
  const scenarios = fc.sample(anyScenario, { seed: Number(SEED), numRuns: Number(BRIDGE_SCENARIOS) });
  let transcripts: string[][];

  // Mosquitto's PUBREC has no code, and it passes a QoS 2 message on later than one at a lower QoS.
  const comparable = (lines) => lines.map((line) => line.replace('PUBREC 0x10', 'PUBREC')).sort();

  beforeAll(async () => {
    ({ transcripts } = await driver.playAll(scenarios));
  }, 600_000);

  test('the random scenarios carry plenty', () => {
    const crossed = scenarios
      .flatMap((scenario) => runScenario(scenario).messages)
      .filter(({ origin }) => origin === 'bridge');
    expect(crossed.length).toBeGreaterThan(2 * scenarios.length);
  });

  test.each([...scenarios.keys()])('plays random scenario %i as the engine does', (index) => {
    const scenario = scenarios[index];
    expect(comparable(transcripts[index]), JSON.stringify(scenario)).toEqual(comparable(expectedTranscript(scenario)));
  });

  test.for([
    ['repeats its name', 'topic shed/# out', 'topic shed/# out', 'shed/temp'],
    ['grows', 'topic # out 0 "" a/', 'topic # out 0 "" b/', `${'b/a/'.repeat(49)}shed/temp`],
  ])(
    'goes on with a loop that %s, where the engine stops it',
    { timeout: 60_000 },
    async ([, conf, remoteConf, fiftieth]) => {
      const scenario = bridged(conf, [...OPENING, publish('sensor', 'shed/temp', '19')], { remoteConf });
      expect(hasLoop(scenario)).toBe(true);

      const pair = await startBridgedPair(scenario.bridge, { program });
      onTestFinished(pair.stop);
      const client = await connectAsync({ host: LOOPBACK, port: pair.port, reconnectPeriod: 0 });
      onTestFinished(() => client.endAsync(true));
      const names: string[] = [];
      const fifty = new Promise((resolve) =>
        client.on('message', (topic) => names.push(topic) === 50 && resolve(topic)),
      );
      await client.subscribeAsync('#');
      await client.publishAsync('shed/temp', '19');
      expect(await fifty).toBe(fiftieth);
    },
  );
});
