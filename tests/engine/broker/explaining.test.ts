import { describe, expect, test } from 'vitest';
import { describeEvent, phaseOf, plainText, stateAfterStep, stateAtEvent, whyNot } from '../../../src/engine/index.ts';
import { connect, cut, drop, play, pub, resume, scenarioOf, silence, sub, unsub, wait } from './steps.ts';

const V311 = { version: '3.1.1' };
const RETAIN = { retain: true };

describe('whyNot', () => {
  const listening = [resume('a'), sub('a', 't', 1)];
  const away = [...listening, drop('a')];
  const x = pub('t', 'x', 1);
  const retained = pub('t', 'x', 1, RETAIN);
  const deny = (what) => ({ access: [{ deny: what, filter: '+' }] });
  const toA = cut('a', 'PUBLISH', 'to-client');
  const fromP = cut('p', 'PUBLISH', 'to-broker');

  test.each([
    ['delivered', 'qos-1', [...listening, x]],
    ['delivered', 'retain-flag', [retained, ...listening]],
    ['never-connected', 'connect-first', [x]],
    ['no-subscription', 'subscribe', [connect('a'), x]],
    ['no-match', 'exact-comparison', [connect('a'), sub('a', 'other'), x]],
    ['near-miss', 'exact-comparison', [connect('a'), sub('a', 'other'), sub('a', 'T'), x]],
    ['too-late', 'retained-replay', [x, ...listening]],
    ['too-late', 'retained-store', [retained, pub('t', 'y', 0, RETAIN), ...listening]],
    ['too-late', 'retained-clear', [retained, pub('t', '', 0, RETAIN), ...listening]],
    ['too-late', 'message-expiry', [{ ...retained, expiry: 1 }, wait(1), ...listening]],
    ['no-replay', 'retain-handling', [retained, connect('a'), sub('a', 't', 0, { retainHandling: 2 })]],
    ['no-replay', 'shared-no-replay', [retained, connect('a'), sub('a', '$share/g/t')]],
    ['subscription-lost', 'clean-start', [...away, connect('a'), x, sub('a', 't')]],
    ['subscription-lost', 'session-takeover', [connect('a'), sub('a', 't'), connect('a'), x]],
    ['subscription-lost', 'session-expiry', [...away, wait(60), resume('p'), x]],
    ['unsubscribed', 'unsubscribe', [...listening, unsub('a', 't'), x]],
    ['subscribe-failed', 'wildcard-placement', [connect('a'), sub('a', 't#'), x]],
    ['subscribe-failed', 'connect-first', [sub('a', 't'), connect('a'), x]],
    ['share-taken-literally', 'share-on-311', [connect('a', V311), sub('a', '$share/g/t'), x]],
    ['no-local', 'no-local', [connect('a'), sub('a', 't', 0, { noLocal: true }), { ...x, client: 'a' }]],
    ['denied', 'access-control', [...listening, x], deny('read')],
    ['publish-refused', 'access-control', [...listening, x], deny('write')],
    ['other-member', 'shared-one-member', [sub('p', '$share/g/t'), connect('a'), sub('a', '$share/g/t'), x]],
    ['offline-qos-0', 'queue-qos-0', [...away, pub('t', 'x')]],
    ['queued', 'offline-queue', [resume('a'), sub('a', '#', 0), sub('a', 't', 1), drop('a'), x]],
    ['queue-full', 'queue-limit', [...away, x], { policy: { queueLimit: 0 } }],
    ['expired', 'message-expiry', [...away, { ...x, expiry: 1 }, wait(1), resume('a')]],
    ['session-ended', 'clean-start', [...away, x, connect('a')]],
    ['lost', 'qos-0', [...listening, pub('t', 'x', 0, toA)]],
    ['in-flight', 'qos-1', [...listening, { ...x, ...toA }]],
    ['in-flight', 'qos-1', [...listening, { ...x, ...fromP }]],
    ['publish-lost', 'clean-start', [...listening, { ...x, ...fromP }, connect('p')]],
    ['publisher-offline', 'connect-first', [...listening, drop('p'), x]],
    ['invalid-name', 'no-wildcards-in-names', [...listening, pub('#', 'x')]],
  ])('%s, by %s', (outcome, rule, steps, more?) => {
    expect(whyNot(play(steps, more), 'a', 0)).toMatchObject({ outcome, rule });
  });

  test.each([
    [sub('a', 't'), true],
    [sub('a', '$share/g/t'), false],
    [sub('a', 't', 0, { retainHandling: 2 }), false],
  ])('retaining is offered to a latecomer only if it would get a replay (%#)', (late, wouldHelp) => {
    const { fix } = whyNot(play([x, connect('a'), late]), 'a', 0);
    expect(plainText(fix).includes('retain flag')).toBe(wouldHelp);
  });

  test('the filter that it offers gets the message', () => {
    const steps = (filter) => [connect('a'), sub('a', filter), pub('/home/hall', 'x')];
    const { filter } = whyNot(play(steps('home/+')), 'a', 0);
    expect([filter, play(steps(filter)).deliveries.length]).toEqual(['/home/+', 1]);
  });

  test('the miss of a shared filter says where its levels begin', () => {
    const { reason } = whyNot(play([connect('a'), sub('a', '$share/home/hall'), pub('home/hall', 'x')]), 'a', 0);
    expect(plainText(reason)).toMatch(/share name is .?home.?, and level 1 comes after that\. Level 1 differs/);
  });

  test('a message that the run lacks is an error', () => {
    expect(() => whyNot(play([]), 'a', 0)).toThrow(RangeError);
  });
});

describe('events', () => {
  test('one publish passes through the six phases in order', () => {
    const phases = play([sub('p', 't', 2), pub('t', 'x', 2)]).events.flatMap((event) => phaseOf(event) ?? []);
    expect(phases).toEqual(['subscribe', 'publish', 'validate', 'match', 'fan-out', 'deliver']);
  });

  test('sentences use the words of the client’s version', () => {
    const story = (version) =>
      play([connect('p'), drop('p')], { version })
        .events.map((event) => plainText(describeEvent(event)))
        .join(' ');
    expect(story('3.1.1')).toContain('Clean Session 1');
    expect(story('3.1.1')).not.toMatch(/Clean Start|Expiry|0x/);
    expect(story('5.0')).toContain('Clean Start 1');
    expect(story('5.0')).not.toContain('Clean Session');
  });

  test('the reader’s text stays a literal, and a long payload is cut between characters', () => {
    const { events } = play([pub('<b>', '😀'.repeat(41))]);
    const literals = describeEvent(events.find(({ type }) => type === 'published')).flatMap(
      (part) => part.literal ?? [],
    );
    expect(literals).toEqual(['p', `${'😀'.repeat(40)}…`, '<b>']);
  });
});

describe('state', () => {
  const scenario = scenarioOf([
    resume('a', { keepAlive: 2, will: { topic: 'w', payload: 'gone', delay: 10 } }),
    sub('a', '$share/g/t', 1),
    silence('a'),
    pub('t', 'first', 1, RETAIN),
    wait(4),
    pub('t', 'second', 1),
    resume('a'),
  ]);
  const a = (step) => stateAfterStep(scenario, step).clients[1];

  test('starts empty, with every client listed', () => {
    const clients = ['p', 'a'].map((client) => ({ client, status: 'offline', session: undefined, inbox: [] }));
    expect(stateAfterStep(scenario, -1)).toMatchObject({ now: 0, clients, retained: [], groups: [] });
    expect(stateAtEvent(scenario, -1)).toEqual(stateAfterStep(scenario, -1));
  });

  test('follows a client from silent to offline and back', () => {
    const inFlight = [{ message: { payload: 'first' }, awaiting: 'PUBACK' }];
    expect(a(4)).toMatchObject({ status: 'silent', timesOutAt: 3000, inFlight, queue: [] });
    expect(a(6)).toMatchObject({
      status: 'offline',
      session: { expiresAt: 63_000 },
      will: { dueAt: 13_000 },
      inFlight,
      queue: [{ message: { payload: 'second' } }],
    });
    const inbox = [{ payload: 'first' }, { payload: 'second' }];
    expect(a(7)).toMatchObject({ status: 'online', will: undefined, inFlight: [], queue: [], inbox });
  });

  test('holds the clock, the retained messages and the groups', () => {
    expect(stateAfterStep(scenario, 6)).toMatchObject({
      now: 4000,
      retained: [{ message: { topic: 't', payload: 'first' } }],
      groups: [{ group: '$share/g/t', members: ['a'], next: 'a' }],
    });
  });
});
