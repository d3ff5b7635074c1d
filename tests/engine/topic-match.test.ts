import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileFilter, explainMatch } from '../../src/engine/index.ts';
import { plainText } from '../../src/engine/model/phrase.ts';
import { describeExplanation } from '../../src/engine/topics/describe.ts';
import { allStrings, oracleFailingLevel, oracleValidFilter } from './topic-oracle.ts';

describe.each(['5.0', '3.1.1'])('the examples of section 4.7, in %s', (version) => {
  test.each([
    ['sport/tennis/player1/#', 'sport/tennis/player1', true],
    ['sport/tennis/player1/#', 'sport/tennis/player1/ranking', true],
    ['sport/tennis/player1/#', 'sport/tennis/player1/score/wimbledon', true],
    ['sport/#', 'sport', true],
    ['sport/tennis/+', 'sport/tennis/player1', true],
    ['sport/tennis/+', 'sport/tennis/player2', true],
    ['sport/tennis/+', 'sport/tennis/player1/ranking', false],
    ['sport/+', 'sport/', true],
    ['sport/+', 'sport', false],
    ['+/+', '/finance', true],
    ['/+', '/finance', true],
    ['+', '/finance', false],
    ['#', '$SYS/monitor/Clients', false],
    ['+/monitor/Clients', '$SYS/monitor/Clients', false],
    ['$SYS/#', '$SYS/monitor/Clients', true],
    ['$SYS/monitor/+', '$SYS/monitor/Clients', true],
    ['ACCOUNTS', 'Accounts', false],
    ['/finance', 'finance', false],
    ['Accounts payable', 'Accounts payable', true],
  ])('%s against %s: %s', (filter, name, matches) => {
    expect(compileFilter(filter, version)(name)).toBe(matches);
    expect(explainMatch(filter, name, version).outcome).toBe(matches ? 'match' : 'miss');
  });
});

test.each([
  ['$share/consumer1/sport/tennis/+', 'sport/tennis/player1', true, false],
  ['$share/consumer1//finance', '/finance', true, false],
  ['$share/g/#', '$SYS/x', false, false],
  ['$share/g/$SYS/#', '$SYS/x', true, false],
  ['$share/g/a', '$share/g/a', false, true],
])('%s against %s: %s in 5.0, %s in 3.1.1', (filter, name, in5, in311) => {
  expect(compileFilter(filter)(name)).toBe(in5);
  expect(compileFilter(filter, '3.1.1')(name)).toBe(in311);
});

function agreesWithOracle(filter, name) {
  const level = oracleFailingLevel(filter, name);
  const explanation = explainMatch(filter, name);
  if (compileFilter(filter)(name) !== (level === 0)) return false;
  if (level > 0) {
    const hintWorks = !explanation.hint || oracleFailingLevel(explanation.hint.filter, name) === 0;
    return explanation.outcome === 'miss' && explanation.level === level && hintWorks;
  }
  // Putting what each wildcard took back in its place must give the name.
  const taken = explanation.captures.map((capture) => capture.levels);
  const rebuilt = filter.split('/').flatMap((wanted) => (wanted === '+' || wanted === '#' ? taken.shift() : wanted));
  return rebuilt.join('/') === name;
}

test('every short filter and name agree with the oracle', () => {
  const filters = allStrings(['a', '$', '/', '+', '#'], 5).filter((filter) => oracleValidFilter(filter));
  const names = allStrings(['a', '$', '/'], 5);
  expect(filters.length * names.length).toBeGreaterThan(100_000);
  const wrong = filters.flatMap((filter) =>
    names.filter((name) => !agreesWithOracle(filter, name)).map((name) => [filter, name]),
  );
  expect(wrong).toEqual([]);
});

test('random deep and awkward topics agree with the oracle', () => {
  const level = fc.constantFrom('', 'a', 'ab', 'A', 'a ', '$a', '*', 'é', 'e\u0301', '😀', '__proto__');
  const wildcardOr = (text) => fc.oneof({ weight: 5, arbitrary: fc.constant(text) }, fc.constant('+'), level);
  const pairs = fc
    .array(level, { minLength: 2, maxLength: 9 })
    .chain((name) =>
      fc.tuple(fc.constant(name), fc.tuple(...name.map(wildcardOr)), fc.nat(10), fc.constantFrom([], ['#'], ['+'])),
    );
  const property = fc.property(pairs, ([name, levels, keep, ending]) => {
    const filter = [...levels.slice(0, keep), ...ending].join('/');
    fc.pre(filter !== '');
    return agreesWithOracle(filter, name.join('/'));
  });
  fc.assert(property, { seed: 472, numRuns: 5000 });
});

test('a match says what each wildcard took', () => {
  expect(explainMatch('+/b/#', 'a/b/c/d').captures).toEqual([
    { wildcard: '+', level: 1, levels: ['a'] },
    { wildcard: '#', level: 3, levels: ['c', 'd'] },
  ]);
  expect(plainText(describeExplanation(explainMatch('a/#', 'a')))).toBe(
    '“#” can stand for no level at all, as it does here.',
  );
  expect(plainText(describeExplanation(explainMatch('a/#', 'a/')))).toBe('“#” stands for an empty level.');
});

test('invalid text is an outcome, not an exception', () => {
  expect(explainMatch('a#', 'a')).toMatchObject({ outcome: 'invalid-filter', column: 2 });
  expect(explainMatch('#', 'a/+')).toMatchObject({ outcome: 'invalid-name', column: 3 });
});

describe('near misses', () => {
  test.each([
    ['stat/+/power', 'stat/fan/POWER', 'case', 'stat/+/POWER'],
    ['lab/+', '/lab/temp', 'leading-slash', '/lab/+'],
    ['/lab/#', 'lab/temp', 'leading-slash', 'lab/#'],
    ['lab/temp', '/lab/Temp', 'leading-slash', '/lab/Temp'],
    ['lab/temp', 'lab/temp/', 'trailing-slash', 'lab/temp/'],
    ['lab/temp/', 'lab/temp', 'trailing-slash', 'lab/temp'],
    ['lab/temp ', 'lab/temp', 'space', 'lab/temp'],
    ['lab/temp', 'lab/temp\r', 'invisible', 'lab/temp\r'],
    ['lab/te\u200bmp', 'lab/temp', 'invisible', 'lab/temp'],
    ['door/open', 'door/\u043epen', 'look-alike', 'door/\u043epen'],
    ['caf\u00e9', 'cafe\u0301', 'look-alike', 'cafe\u0301'],
    ['"lab/+/temp"', 'lab/a/temp', 'quotes', 'lab/+/temp'],
    ['lab/*/temp', 'lab/a/temp', 'glob', 'lab/+/temp'],
    ['lab/*', 'lab/a/temp', 'glob', 'lab/#'],
    ['bay?/door', 'bay1/door', 'glob', '+/door'],
    ['#', '$SYS/uptime', 'dollar', '$SYS/#'],
    ['+/uptime', '$SYS/uptime', 'dollar', '$SYS/uptime'],
    ['home/+', 'home/hall/temp', 'extra-level', 'home/+/+'],
    ['home/temp', 'home/hall/temp', 'extra-level', 'home/+/temp'],
    ['home/+/temp', 'home/temp', 'missing-level', 'home/temp'],
    ['home/+', 'home', 'missing-level', 'home/#'],
    ['$share/g/Jobs/+', 'jobs/7', 'case', '$share/g/jobs/+'],
  ])('%j against %j is a %s slip', (filter, name, kind, fixed) => {
    expect(explainMatch(filter, name).hint).toMatchObject({ kind, filter: fixed });
  });

  test.each([
    ['home/+/temp', 'home/hall/humidity'],
    ['home/kitchen/#', 'home/lounge/temp'],
    ['bay*', 'door'],
    ['a', 'b'],
  ])('%j against %j is just a miss', (filter, name) => {
    const explanation = explainMatch(filter, name);
    expect(explanation.outcome).toBe('miss');
    expect(explanation).not.toHaveProperty('hint');
  });
});
