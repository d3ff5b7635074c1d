// What real pairs do is in tests/brokers, through the recordings. These cover what a transcript cannot show.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bridgedNames } from '../../../src/engine/bridges/explain.ts';
import { describeEvent } from '../../../src/engine/explain/describe-event.ts';
import { verdictsAt } from '../../../src/engine/explain/trace.ts';
import { whyNot } from '../../../src/engine/explain/why-not.ts';
import { exportMosquitto } from '../../../src/engine/export/mosquitto.ts';
import { exportMqttJs } from '../../../src/engine/export/mqtt-js.ts';
import { originalOf } from '../../../src/engine/model/events.ts';
import { plainText } from '../../../src/engine/model/phrase.ts';
import { connect, drop, linkDown, linkUp, publish, restart, subscribe, wait } from '../../../src/engine/model/steps.ts';
import { shortfallOf } from '../../../src/engine/scenario/goals.ts';
import { runScenario } from '../../../src/engine/scenario/run.ts';
import { stateAfterStep } from '../../../src/engine/scenario/state-at.ts';
import { anyConf, anySteps, bridged, OPENING } from './random.ts';

const played = (conf, steps, more?) => runScenario(bridged(conf, [...OPENING, ...steps], more));
const namesAt = (client, { deliveries }) =>
  deliveries.filter((each) => each.client === client).map(({ topic }) => topic);
const reading = (topic = 'shed/temp', more = {}) => publish('sensor', topic, '19', more);
const loopsIn = ({ events }) => events.filter(({ action }) => action === 'loop');

describe('why a message did not cross', () => {
  test('names the prefix, and a line that works', () => {
    const steps = [reading('sensors/cellar/temp')];
    const { outcome, rule, reason, fix } = whyNot(played('topic sensors/# both 0 local/ remote/', steps), 'logger', 0);
    expect([outcome, rule]).toEqual(['not-bridged', 'bridge-prefixes']);
    expect(plainText(reason)).toContain('Line 1 subscribes to “local/sensors/#” on the local broker');
    expect(plainText(fix)).toContain('“topic sensors/# both 0 "" remote/”');
    expect(namesAt('logger', played('topic sensors/# both 0 "" remote/', steps))).toEqual([
      'remote/sensors/cellar/temp',
    ]);
  });

  test.each([
    ['topic shed/# in', [reading()], /direction is “in”/, /topic shed\/# both 0/],
    ['topic shed/#', [linkDown(), reading('shed/temp', { qos: 1 }), linkUp()], /lowers it to QoS 0/, /QoS 1 or 2/],
    ['cleansession true\ntopic # out 1', [linkDown(), reading('a', { qos: 1 })], /cleansession true/, /false/],
    ['topic # out 1', [linkDown(), reading('a', { qos: 1 })], /in a queue/, /Restore/],
    ['topic # out 1', [linkDown(), reading('a', { qos: 1, expiry: 5 }), wait(5), linkUp()], /expired/, /longer/],
    ['topic # out 0 "" $SYS/', [reading()], /refuses it as “\$SYS\/shed\/temp”/, /prefixes/],
    ['# nothing yet', [reading()], /no bridge/, /topic line/],
  ])('under %j', (conf, steps, reason, fix) => {
    const answer = whyNot(played(conf, steps), 'logger', 0);
    expect(answer.outcome).toBe('not-bridged');
    expect(plainText(answer.reason)).toMatch(reason);
    expect(plainText(answer.fix)).toMatch(fix);
  });

  test('compares the subscriber’s filter with the new name', () => {
    const run = played('topic shed/# out 0 "" home/', [connect('app'), subscribe('app', 'shed/#'), reading()]);
    expect(plainText(whyNot(run, 'app', 0).reason)).toMatch(/crossed the bridge as “home\/shed\/temp”.*does not match/);
  });

  test('each suggested line carries the name', () => {
    const property = fc.property(anyConf, fc.constantFrom('x/y', 'a/x', 'b/y', 'z z/1'), (conf, topic) => {
      const first = conf.split('\n').find((line) => line.startsWith('topic'));
      const { outcome, fix } = whyNot(played(first, [reading(topic)]), 'logger', 0);
      if (outcome === 'delivered') return;
      const { literal } = fix.find((part) => part.literal?.startsWith('topic'));
      expect(namesAt('logger', played(literal, [reading(topic)])), literal).toHaveLength(1);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('a loop', () => {
  test.each([
    ['topic shed/#', 'topic shed/#', /without end/],
    ['topic # out 0 "" a/', 'topic # out 0 "" b/', /grows/],
    ['connection one\naddress b\ntopic # out\nconnection two\naddress b\ntopic # in', '', /without end/],
  ])('of %j and %j is stopped after one round, and fails a goal', (conf, remoteConf, words) => {
    const run = played(conf, [reading()], { remoteConf });
    expect(loopsIn(run).map((event) => plainText(describeEvent(event)))).toEqual([expect.stringMatching(words)]);
    expect([namesAt('panel', run).length, namesAt('logger', run).length]).toEqual([2, 1]);
    expect(shortfallOf({ kind: 'receives-each', client: 'logger', text: '' }, run, [])).toMatchObject({ why: 'loop' });
  });

  test('that multiplies at each crossing is refused at a limit', () => {
    const many = (side) =>
      Array.from({ length: 100 }, (_, at) => `connection ${side}${at}\naddress b\ntopic # both`).join('\n');
    expect(() => played(many('l'), [reading()], { remoteConf: many('r') })).toThrow('limit of 1,000 crossings');
  });
});

describe('bad settings', () => {
  test.each([
    ['topic a\r\n\r\ntopic b sideways', 3, /“in”, “out” or “both”/],
    ['topic a/#/b', 1, /not a valid topic filter/],
    ['topics a', 1, /no setting with this name/],
    ['\uFEFFtopic a', 1, /byte order mark/],
    ['cleansession true', 1, /no “topic” line/],
    ['topic a\nremote_username me\nremote_password hunter2', 3, /plain text/],
    ['topic a\nstart_type lazy', 2, /does not simulate/],
    ['topic $share/g/a in', 1, /shared subscription/],
    ['connection a\naddress x\ntopic a\nconnection b\naddress y\ntopic b', 5, /two brokers/],
  ])('%j get the line and the cause', (conf, line, cause) => {
    const fault = { path: 'bridge.remoteConf', line, reason: expect.stringMatching(cause) };
    expect(() => played('topic a', [], { remoteConf: conf })).toThrow(expect.objectContaining(fault));
  });

  test('steps must fit the number of brokers', () => {
    expect(() => runScenario({ format: 1, steps: [linkDown()] })).toThrow('steps[0].op: This step needs a bridge.');
    expect(() => played('topic a', [restart()])).toThrow('cannot be simulated together with a bridge');
  });
});

test('a state has the link, its queue, and the retained messages of each broker', () => {
  const kept = { qos: 1, retain: true };
  const scenario = bridged('topic # out 1 "" up/', [...OPENING, reading('a', kept), linkDown(), reading('b', kept)]);
  const { link, retained } = stateAfterStep(scenario, scenario.steps.length);
  expect(link).toMatchObject({ isUp: false, waiting: [{ topic: 'b' }] });
  expect(retained.map(({ message }) => `${message.side} ${message.topic}`)).toEqual([
    'local a',
    'local b',
    'remote up/a',
  ]);
});

test('a remote client’s will and answer start on the remote broker', () => {
  const answers = connect('app', { answer: { payload: 'pong', topic: 'reply' }, will: { topic: 'gone', payload: '' } });
  const run = played('topic ask out', [answers, subscribe('app', 'ask'), reading('ask'), drop('app')]);
  expect([namesAt('panel', run), namesAt('logger', run)]).toEqual([['ask'], ['ask', 'reply', 'gone']]);
});

test.each([exportMosquitto, exportMqttJs])('%o says why it exports nothing', (write) => {
  const scenario = bridged('topic #', [...OPENING, reading()]);
  const { text, gaps } = write(scenario, runScenario(scenario));
  expect(text).toContain('this scenario has two');
  expect(text).not.toContain('shed/temp');
  expect(gaps).toHaveLength(1);
});

test('any two bridges end, keep the brokers apart, and can explain every message', () => {
  const property = fc.property(anyConf, fc.option(anyConf, { nil: undefined }), anySteps, (conf, remoteConf, steps) => {
    const run = runScenario(bridged(conf, steps, { remoteConf }));
    for (const [index, event] of run.events.entries()) {
      if (event.type === 'delivered') expect(event.message.side).toBe(event.client === 'logger' ? 'remote' : 'local');
      if (event.type === 'matched') expect(verdictsAt(run, index)).toHaveLength(1);
      if (event.type === 'bridged') expect(plainText(event.phrase)).toMatch(/^[A-Z].+\.$/);
    }
    if (!remoteConf) expect(loopsIn(run)).toEqual([]);
    for (const message of run.messages.filter(({ origin }) => origin === 'client')) {
      const got = run.events.filter(
        (event) => event.type === 'delivered' && originalOf(run, event.message) === message,
      );
      const client = message.side === 'local' ? 'logger' : 'panel';
      const { outcome, fix } = whyNot(run, client, message.id);
      expect(outcome === 'delivered').toBe(got.some((event) => event.client === client));
      expect(fix === undefined).toBe(outcome === 'delivered');
      if (remoteConf || !message.payload.startsWith('0')) continue;
      const across = got.filter((event) => event.client === client && event.step === message.step);
      const names = bridgedNames(`connection c\naddress b\n${conf}`, message.side, message.topic);
      expect([...new Set(across.map((event) => event.message.topic))]).toEqual(names);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
