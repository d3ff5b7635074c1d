import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { narrowestFilter } from '../../src/engine/topics/narrowest.ts';
import { commonName, covers, uncoveredName } from '../../src/engine/topics/relations.ts';
import { allPaths } from './topic-oracle.ts';

// Section 4.7 as a regular expression, so that the proof does not lean on the engine's own matcher.
function oracle(filter) {
  const body = filter.replaceAll('$', '\\$').replaceAll('+', '[^/]*').replace('/#', '(/.*)?').replace('#', '.*');
  return new RegExp(`^${/^[+#]/.test(filter) ? '(?!\\$)' : ''}${body}$`);
}

// The names go deeper than the filters and use levels that no filter spells, so the search misses no kind of name.
const FILTERS = allPaths(['a', 'x', '', '$s', '+', '#'], 3).filter((filter) => !/#./.test(filter));
const NAMES = allPaths(['a', 'x', '', '$s', 'other', '$other'], 4);
const SETS = new Map(
  FILTERS.map((filter) => {
    const pattern = oracle(filter);
    return [filter, BigInt(`0b${NAMES.map((name) => Number(pattern.test(name))).join('')}`)];
  }),
);
const PAIRS = FILTERS.flatMap((a) => FILTERS.map((b) => [a, b]));
const includes = (outer, inner) => (SETS.get(outer) & SETS.get(inner)) === SETS.get(inner);

describe('against exhaustive search', () => {
  test('two filters overlap exactly when some name matches both, and the example does', () => {
    const wrong = PAIRS.filter(([a, b]) => {
      const name = commonName(a, b);
      if (name === undefined) return (SETS.get(a) & SETS.get(b)) !== 0n;
      return name === '' || !oracle(a).test(name) || !oracle(b).test(name);
    });
    expect(PAIRS.length).toBeGreaterThan(30_000);
    expect(wrong).toEqual([]);
  });

  test('one covers another exactly when no name escapes it, and the counter-example does', () => {
    const wrong = PAIRS.filter(([outer, inner]) => {
      const name = uncoveredName(outer, inner);
      if (name === undefined) return !includes(outer, inner);
      return includes(outer, inner) || oracle(outer).test(name) || !oracle(inner).test(name);
    });
    expect(wrong).toEqual([]);
  });

  test('the narrowest filter takes the names, and every filter that takes them covers it', () => {
    const shallow = allPaths(['a', 'x', '', '$s'], 3);
    const narrowest = fc.property(fc.array(fc.constantFrom(...shallow), { minLength: 1, maxLength: 4 }), (names) => {
      const takers = FILTERS.filter((filter) => names.every((name) => oracle(filter).test(name)));
      const filter = narrowestFilter(names);
      expect(filter === undefined).toBe(takers.length === 0);
      if (filter === undefined) return;
      expect(takers).toContain(filter);
      expect(takers.filter((taker) => !includes(taker, filter))).toEqual([]);
    });
    fc.assert(narrowest, { seed: 1, numRuns: 1500 });
  });
});

test('a share name is no part of the comparison in 5.0, and is ordinary text in 3.1.1', () => {
  expect(commonName('$share/crew/jobs/+', 'jobs/7')).toBe('jobs/7');
  expect(covers('#', '$share/crew/jobs/+')).toBe(true);
  expect(commonName('$share/crew/jobs/+', 'jobs/7', '3.1.1')).toBeUndefined();
  expect(covers('#', '$share/crew/jobs/+', '3.1.1')).toBe(false);
});

test('filters whose only common names are too long do not overlap', () => {
  const long = 'a'.repeat(40_000);
  expect(commonName(`${long}/+`, `+/${long}`)).toBeUndefined();
  expect(commonName(`${long}/+`, '+/b')).toBe(`${long}/b`);
});

test('an invalid filter is refused', () => {
  expect(() => commonName('a/#/b', '#')).toThrow(SyntaxError);
  expect(() => covers('#', 'a+')).toThrow(SyntaxError);
});

test('no ordinary 5.0 filter spells a name that starts with $share/', () => {
  expect(narrowestFilter(['$share/a/b'])).toBeUndefined();
  expect(narrowestFilter(['$share/a/b'], '3.1.1')).toBe('$share/a/b');
  expect(narrowestFilter([])).toBeUndefined();
});
