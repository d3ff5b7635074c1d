import type { RuleId } from '../model/rules.ts';
import type { Miss } from './compare.ts';
import { type Likeness, likeness } from './likeness.ts';
import { matches } from './scan.ts';

export type HintKind = Likeness | 'leading-slash' | 'trailing-slash' | 'dollar' | 'extra-level' | 'missing-level';

/** A near miss. `extra-level` means that the name has one level more than the filter, `missing-level` one fewer. */
export interface Hint {
  kind: HintKind;
  /** The closest filter that does match the name. */
  filter: string;
  rule: RuleId;
}

const HINT_RULES: Record<HintKind, RuleId> = {
  case: 'exact-comparison',
  space: 'exact-comparison',
  invisible: 'exact-comparison',
  'look-alike': 'exact-comparison',
  quotes: 'exact-comparison',
  glob: 'only-two-wildcards',
  'leading-slash': 'topic-levels',
  'trailing-slash': 'topic-levels',
  dollar: 'dollar-topics',
  'extra-level': 'topic-levels',
  'missing-level': 'topic-levels',
};

type Repair = readonly [kind: HintKind | undefined, levels: readonly string[]];

const isWildcard = (level: string | undefined): boolean => level === '+' || level === '#';

/** Replaces each level that only looks like the name's, and reports the first such likeness. */
function respell(levels: readonly string[], name: readonly string[]): Repair {
  let first: Likeness | undefined;
  const respelt = levels.map((wanted, index) => {
    const found = name[index];
    const endsInStar = index === levels.length - 1 && /^\*+$/.test(wanted);
    if (endsInStar && name.length !== levels.length) {
      first ??= 'glob';
      return '#';
    }
    if (found === undefined || wanted === found || isWildcard(wanted)) return wanted;
    const kind = likeness(wanted, found);
    first ??= kind;
    return kind === 'glob' ? '+' : kind ? found : wanted;
  });
  return [first, respelt];
}

/** The small changes to a filter that count as near, the likeliest first. */
function* repairs(levels: readonly string[], name: readonly string[], miss: Miss): Generator<Repair> {
  const at = miss.level - 1;
  if (miss.why === 'dollar') {
    yield ['dollar', levels.toSpliced(0, levels[0] === '#' ? 0 : 1, name[0] ?? '')];
    return;
  }
  yield respell(levels, name);
  if ((levels[0] === '') !== (name[0] === '')) {
    yield ['leading-slash', respell(levels[0] === '' ? levels.slice(1) : ['', ...levels], name)[1]];
  }
  if ((levels.at(-1) === '') !== (name.at(-1) === '') && levels.at(-1) !== '#') {
    yield ['trailing-slash', respell(levels.at(-1) === '' ? levels.slice(0, -1) : [...levels, ''], name)[1]];
  }
  yield ['extra-level', levels.toSpliced(at, 0, '+')];
  if (miss.why === 'name-too-short' && at === levels.length - 1 && miss.wanted === '+') {
    yield ['missing-level', levels.with(at, '#')];
  }
  for (const index of isWildcard(levels[at - 1]) ? [at - 1, at] : [at, at - 1]) {
    // Dropping the level before a wildcard would let the wildcard take anything, which is no longer a near miss.
    if (index >= 0 && !isWildcard(levels[index + 1])) yield ['missing-level', levels.toSpliced(index, 1)];
  }
}

/** Looks for one small slip that explains a miss. The hint's filter is a pattern, without any `$share/name/`. */
export function nearMiss(pattern: string, name: string, miss: Miss): Hint | undefined {
  for (const [kind, levels] of repairs(pattern.split('/'), name.split('/'), miss)) {
    const filter = levels.join('/');
    if (kind && filter !== '' && matches(filter, name)) return { kind, filter, rule: HINT_RULES[kind] };
  }
}
