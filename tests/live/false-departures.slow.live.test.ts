import { connectAsync } from 'mqtt';
import { describe, expect, test } from 'vitest';
import { startMosquitto } from '../../scripts/brokers/start/mosquitto.ts';
import { listener, publish } from '../../src/engine/model/steps.ts';
import { compareOn } from '../../src/live/check/compare.ts';
import { Visit } from '../../src/live/safe/visit.ts';
import { overTcp } from '../../src/live/tcp.ts';
import { BROKER_ID, startBroker, startProxy, withMosquitto } from './support/servers.ts';
import { check, playedRuns, reasonsOf, recordedVerdicts, verdictsOf } from './support/suite.ts';

const TIME_LIMIT_MS = 300_000;
/** A late message in the first three looks just like a recorded departure. */
const SOME = ['will-takeover-clean', 'retained-parent', 'lost-qos-1-delivery', 'overlap-wide-higher'];
const to = ({ port }) => ({ dial: overTcp('127.0.0.1', port) });

async function started(t, starting) {
  const server = await starting;
  t.onTestFinished(server.stop);
  return server;
}

function expectRecordedVerdicts(report, least) {
  expect(report.problem).toBeUndefined();
  expect(report.leftBehind).toEqual([]);
  expect(verdictsOf(report)).toEqual(recordedVerdicts(BROKER_ID, report));
  expect(playedRuns(report).length).toBeGreaterThanOrEqual(least);
}

describe.concurrent(`${BROKER_ID}, behind a proxy`, { timeout: TIME_LIMIT_MS }, () => {
  test.for([
    { link: 'a slow link with jitter', delayMs: 10, jitterMs: 30 },
    { link: 'pings that are answered ahead of messages', pingsAheadMs: 70, jitterMs: 10 },
  ])('$link changes no verdict', async (link, t) => {
    const proxy = await started(t, startProxy((await started(t, startBroker())).port, link));
    expectRecordedVerdicts(await check(to(proxy), SOME), SOME.length);
  });

  test('a scenario that needs more connections than the limit is not run', async (t) => {
    const proxy = await started(t, startProxy((await started(t, startBroker())).port, { mostConnections: 3 }));
    const report = await check(to(proxy), [...SOME, 'fan-out']);
    expectRecordedVerdicts(report, SOME.length);
    expect(reasonsOf(report)['fan-out@3.1.1']).toBe('turned-away');
  });

  test('a will that is missing only once is not a departure', async (t) => {
    let wills = 0;
    const change = (packet) => (packet.includes('gone') && ++wills === 1 ? undefined : packet);
    const proxy = await started(t, startProxy((await started(t, startBroker())).port, { change }));
    const report = await check(to(proxy), ['will-on-drop']);
    expect(wills).toBeGreaterThan(1);
    expect(new Set(playedRuns(report).map(({ outcome }) => outcome))).toEqual(new Set(['agrees']));
  });

  test('a difference that no recorded broker has is not called a departure', async (t) => {
    const change = (packet) => (packet.includes('gone') ? undefined : packet);
    const proxy = await started(t, startProxy((await started(t, startBroker())).port, { change }));
    const report = await check(to(proxy), ['will-on-drop']);
    expect(playedRuns(report)[0]).toMatchObject({
      outcome: 'difference',
      rules: ['will-published'],
      difference: ['- 3 panel PUBLISH "status" "gone" QoS 0'],
    });
  });

  test('a client that subscribes to # changes no verdict', async (t) => {
    const broker = await started(t, startBroker());
    const logger = await connectAsync({ host: '127.0.0.1', port: broker.port, reconnectPeriod: 0 });
    t.onTestFinished(() => logger.endAsync(true));
    await logger.subscribeAsync('#');
    expectRecordedVerdicts(await check(to(broker), ['nobody-qos-1', 'retained-replay', 'will-retained']), 3);
  });
});

describe.runIf(withMosquitto).concurrent('mosquitto, with limits', { timeout: TIME_LIMIT_MS }, () => {
  test('limits that CONNACK announces', async (t) => {
    const settings = ['max_qos 1', 'retain_available false', 'max_topic_alias 0', 'max_keepalive 30'];
    const broker = await started(t, startMosquitto({ settings }));
    const report = await check(to(broker), ['granted-qos', 'queue-qos-2', 'retained-parent', 'alias-used']);
    expect(playedRuns(report).map(({ outcome }) => outcome)).toEqual(['choice', 'choice']);
    expect(report.findings).toMatchObject([{ policy: { maxQos: 1 } }]);
    expect(new Set(Object.values(reasonsOf(report)))).toEqual(new Set(['announced']));
  });

  test('access rules that refuse the prefix in silence', async (t) => {
    const broker = await started(t, startMosquitto({ acl: 'topic readwrite team/#\n' }));
    const refused = await check(to(broker), SOME);
    expect(refused.problem).toMatchObject({ cause: 'prefix-refused', message: expect.stringContaining('--prefix') });
    expect(playedRuns(refused)).toEqual([]);

    const report = await check({ ...to(broker), prefix: 'team/tests', allow: ['whole-broker'] }, [
      ...SOME,
      'hash-alone',
    ]);
    expectRecordedVerdicts(report, 2 * SOME.length);
    expect(reasonsOf(report)).toEqual({ 'hash-alone@3.1.1': 'root-access', 'hash-alone@5.0': 'root-access' });
  });

  test('access rules that allow only some topics below the prefix', async (t) => {
    const acl = 'topic readwrite team/+/+\ntopic readwrite team/+/+/+\n';
    const broker = await started(t, startMosquitto({ acl }));
    const steps = [...listener('panel', 'home/+/temp'), publish('panel', 'home/hall/temp', '1')];
    const { notRun } = await compareOn(new Visit({ ...to(broker), prefix: 'team' }), { format: 1, steps });
    expect(notRun).toEqual({ reason: 'topic-blocked' });
  });

  test('a mount point that shows in topic names is not blamed on access rules', async (t) => {
    const broker = await started(t, startMosquitto({ settings: ['mount_point site/'] }));
    expect((await check(to(broker), SOME)).problem.cause).toBe('renames-topics');
  });

  test('shared subscriptions that are accepted, and get nothing', async (t) => {
    const broker = await started(t, startMosquitto());
    const unshared = (bytes) =>
      Buffer.from(Buffer.from(bytes).toString('latin1').replace('$share', '_share'), 'latin1');
    const dial = (receiver) => {
      const transport = to(broker).dial(receiver);
      return { ...transport, write: (bytes) => transport.write(unshared(bytes)) };
    };
    const report = await check({ dial }, ['exact-name', 'shared-leave']);
    expect(reasonsOf(report)).toEqual({ 'shared-leave@5.0': 'shares' });
    expect(playedRuns(report).map(({ outcome }) => outcome)).toEqual(['agrees', 'agrees']);
  });

  test('a rule for the beginning of client identifiers', async (t) => {
    const broker = await started(t, startMosquitto({ settings: ['clientid_prefixes site-'] }));
    expect((await check(to(broker), [])).problem.message).toContain('--id-prefix');
    expect((await check({ ...to(broker), idPrefix: 'site-' }, [])).problem).toBeUndefined();
  });

  test('one client identifier for each login', async (t) => {
    const broker = await started(t, startMosquitto({ settings: ['use_username_as_clientid true'] }));
    const report = await check({ ...to(broker), username: 'tester' }, SOME);
    expect(report.problem).toMatchObject({ cause: 'one-per-login', message: expect.stringContaining('disconnected') });
    expect(playedRuns(report)).toEqual([]);
  });
});
