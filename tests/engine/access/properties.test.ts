import fc from 'fast-check';
import mqttMatch from 'mqtt-match';
import { expect, test } from 'vitest';
import { checkAccess, compileAccess } from '../../../src/engine/index.ts';
import { allPaths } from '../topic-oracle.ts';
import { policy, statement, variable } from './aws-policy.ts';
import { aclFile, client, name } from './random-acl.ts';

const pick = (...values) => fc.constantFrom(...values);
const NAMES = allPaths(['a', 'b', 'z'], 3);
const FILTERS = allPaths(['a', 'b', 'z', '+', '#'], 3).filter((filter) => !filter.includes('#/'));
const [A, B] = ['a', 'b'].map((id) => ({ clientId: id, username: id }));

const smallFilter = (own) =>
  fc
    .tuple(fc.array(pick('a', 'b', '+', own), { maxLength: 2 }), fc.boolean())
    .map(([levels, open]) => [...levels, ...(open || levels.length === 0 ? ['#'] : [])].join('/'));
const several = (rule) => fc.array(rule, { minLength: 2, maxLength: 6 });

const RULES = {
  mosquitto: several(
    fc.tuple(
      pick('user a\ntopic', 'user b\ntopic', 'pattern'),
      pick('read', 'write', 'readwrite', 'deny'),
      smallFilter('%c'),
    ),
  ).map((lines) => lines.map((parts) => parts.join(' ')).join('\n')),
  emqx: several(
    fc
      .tuple(
        pick('allow', 'allow', 'deny'),
        pick('all', '{user, "a"}', '{client, "b"}'),
        pick('publish', 'subscribe', 'all'),
        pick('', '', 'eq '),
        smallFilter(variable('clientid')),
      )
      .map(([permission, who, action, eq, topic]) => `{${permission}, ${who}, ${action}, ["${eq}${topic}"]}.\n`),
  ).chain((rules) => pick('allow', 'deny').map((last) => `${rules.join('')}{${last}, all}.`)),
  aws: several(
    fc
      .tuple(
        pick('Allow', 'Allow', 'Allow', 'Deny'),
        pick('*', '*', 'Publish', 'Subscribe', 'Receive'),
        pick('topic/', 'topicfilter/', 'topic*/'),
        fc.array(pick('a', '/', '*', '*', '?', '+', '#', variable('iot:ClientId')), { minLength: 1, maxLength: 3 }),
      )
      .map(([effect, action, kind, parts]) => statement(effect, action, kind + parts.join(''))),
  ).map((statements) => policy(...statements)),
};

test.each(Object.keys(RULES))(
  'under %s, reach has a working example, or trying every small topic finds none',
  (dialect) => {
    // In AWS IoT, a/# does not match a.
    const delivers = (filter, topic) =>
      mqttMatch(filter, topic) && (dialect !== 'aws' || topic.split('/').length >= filter.split('/').length);
    const answers = new Set();
    fc.assert(
      fc.property(RULES[dialect], (text) => {
        const rules = compileAccess(text);
        const may = (who, action) => (topic) => rules.check({ ...who, action, topic }).allowed === true;
        const { reads, imitates } = rules.reach(A, B);
        answers.add(reads.allowed);
        const published = NAMES.filter(may(B, 'publish'));
        const filters = FILTERS.filter(may(A, 'subscribe'));
        const subscribed = (topic) => filters.some((filter) => delivers(filter, topic));

        if (reads.allowed) {
          expect([
            may(B, 'publish')(reads.topic),
            may(A, 'subscribe')(reads.filter),
            may(A, 'receive')(reads.topic),
          ]).toEqual([true, true, true]);
          expect(delivers(reads.filter.replace(/^\$share\/[^/]+\//, ''), reads.topic)).toBe(true);
        } else {
          expect(published.filter(subscribed).filter(may(A, 'receive'))).toEqual([]);
        }
        if (imitates.allowed) expect([A, B].map((who) => may(who, 'publish')(imitates.topic))).toEqual([true, true]);
        else expect(published.filter(may(A, 'publish'))).toEqual([]);
        if (dialect === 'emqx') {
          const short = NAMES.filter((topic) => topic.length <= 3);
          expect(short.filter(may(A, 'receive'))).toEqual(short.filter(subscribed));
        }
      }),
      { numRuns: 150, seed: Number(process.env.SEED ?? 1) },
    );
    expect([...answers]).toEqual(expect.arrayContaining([true, false]));
  },
);

test('reach keeps tenants apart until an id with a slash steps inside', () => {
  const rules = compileAccess('pattern site/%c/#');
  const { reads, writes, imitates } = rules.reach(A, B);
  expect([reads.allowed, writes.allowed, imitates.allowed]).toEqual([false, false, false]);
  expect(rules.reach({ clientId: 'b/door' }, B).reads).toMatchObject({ allowed: true, topic: 'site/b/door' });
});

test('reach in AWS needs a filter as well as iot:Receive, and may find a shared one', () => {
  const open = [
    statement('Allow', 'Receive', 'topic/*'),
    statement('Allow', 'Publish', `topic/${variable('iot:ClientId')}/up`),
  ];
  const reads = (filter, more?) =>
    compileAccess(policy(...open, statement('Allow', 'Subscribe', `topicfilter/${filter}`, more))).reach(A, B).reads;
  expect(reads(`${variable('iot:ClientId')}/*`).allowed).toBe(false);
  expect(reads('$share/crew/+/up')).toMatchObject({ allowed: true, topic: 'b/up', filter: '$share/crew/+/up' });
  expect(reads('*', { Condition: { Bool: {} } })).toMatchObject({ allowed: null, outcome: 'unknown', topic: 'b/up' });
});

test('reach says so when the rules combine in too many ways', () => {
  const text = policy(
    ...[...'abcdefghijklmnop'].map((letter) => statement('Deny', '*', `topic*/*${letter}*${letter}*`)),
  );
  expect(compileAccess(text).reach(A, B).reads).toMatchObject({ allowed: null, outcome: 'unknown' });
});

test('the line of a decision is enough to make it, and later users change nothing', () => {
  fc.assert(
    fc.property(aclFile, client, pick('publish', 'receive'), name, (text, who, action, topic) => {
      const request = { ...who, action, topic };
      const decision = checkAccess(text, request);
      expect(checkAccess(`${text}user other\ntopic deny #\n`, request)).toEqual(decision);
      if (!decision.allowed) return;
      const kept = text
        .split('\n')
        .map((line, at) => (at + 1 === decision.line || line.startsWith('user') ? line : ''));
      expect(checkAccess(kept.join('\n'), request)).toEqual(
        expect.objectContaining({ allowed: true, line: decision.line }),
      );
    }),
    { numRuns: 500, seed: 1 },
  );
});

test('damaged rules give an answer or a line of the text, and never an exception', () => {
  const damaged = fc
    .tuple(
      fc.oneof(...Object.values(RULES)),
      fc.nat(400),
      fc.nat(5),
      fc.string({ unit: pick(...'{}[]",.\\%#\n\0$ é😀'), maxLength: 3 }),
    )
    .map(([text, at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));
  fc.assert(
    fc.property(damaged, pick('publish', 'subscribe', 'receive'), (text, action) => {
      const { allowed, outcome, line = 1 } = checkAccess(text, { ...A, action, topic: 'a/b' });
      expect(allowed).toBe({ allowed: true, denied: false }[outcome] ?? null);
      expect(text.split('\n')[line - 1]).toBeDefined();
    }),
    { numRuns: 1000, seed: 1 },
  );
});
