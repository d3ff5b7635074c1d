import type { Fate } from '../../import/formats.ts';
import type { Flaw } from '../../model/flaw.ts';
import { conductOf, excessOf } from '../../profiles/conduct.ts';
import { checkName } from '../../topics/check.ts';
import { type Explanation, explainMatch } from '../../topics/explain.ts';
import { matches, scan, stopLevel } from '../../topics/scan.ts';
import type { Analysis } from './corpus.ts';
import { type DeliveryVerdict, deliveryOf, objected } from './delivery.ts';
import { loggedDelivery } from './fates.ts';
import type { Active } from './filters.ts';
import type { Table } from './table.ts';

export interface Explained {
  filter?: Active;
  explanation: Explanation;
}

/** All that is said about one name, on the page and in exports. */
export interface Report {
  /** `unchecked` is a valid name with no valid filter to try. */
  outcome: 'match' | 'miss' | 'invalid' | 'unchecked';
  matching: Active[];
  /** The first few matches, or the miss that came closest, or why the name is invalid. */
  explained: Explained[];
  warning?: Flaw;
  delivery: DeliveryVerdict[];
  /** In 3.1.1, what a broker that shares anyway would do, where that differs. */
  deliveryIfShared?: DeliveryVerdict[];
  /** The text shows the retain flag on it. */
  retained?: true;
}

const NOT_RETAINED: DeliveryVerdict = {
  tone: 'miss',
  label: 'No retain flag',
  detail: 'The text shows no retained message on this name.',
};

const MOST_MATCHES_EXPLAINED = 3;
const MOST_MISSES_WEIGHED = 3;

const loose = (text: string): string => text.toLowerCase().replace(/^\/|\/$| /g, '');

/** A slip of spelling or of a slash is likelier to be the cause than a level too many, and that than anything else. */
function nearness({ explanation }: Explained): number {
  const hint = explanation.outcome === 'miss' ? explanation.hint : undefined;
  return hint ? (hint.kind.endsWith('-level') ? 1 : 2) : 0;
}

/** What else a named broker can treat in its own way. */
function oddities(filters: readonly Active[], name: string): unknown[] {
  const check = checkName(name);
  return [name[0] === '$', check.valid && check.warning?.rule, filters.some(({ text }) => text.startsWith('$queue/'))];
}

/** Gives the function that reports on a name of this analysis, by the rules of MQTT and the chosen broker. */
export function reporter({ query, judging: filters }: Analysis): (name: string) => Report {
  const explain = (filter: Active, name: string): Explained => ({
    filter,
    explanation: explainMatch(filter.text, name, query.version),
  });

  const looseFilters = filters.map((filter) => [filter, loose(filter.pattern)] as const);
  function closestMiss(name: string): Explained[] {
    // A filter that matches once case and outer slashes are set aside may fail early, yet be the one that was meant.
    const looseName = loose(name);
    return looseFilters
      .map(([filter, pattern]) => ({
        filter,
        reach: matches(pattern, looseName) ? Number.MAX_SAFE_INTEGER : stopLevel(scan(filter.pattern, name)),
      }))
      .sort((a, b) => b.reach - a.reach)
      .slice(0, MOST_MISSES_WEIGHED)
      .map(({ filter }) => explain(filter, name))
      .sort((a, b) => nearness(b) - nearness(a))
      .slice(0, 1);
  }

  const { profile = 'standard' } = query;
  const { exclusion, policy } = conductOf(profile);
  const refusals = new Map(
    filters.map((filter) => [filter, excessOf(profile, { packet: 'SUBSCRIBE', text: filter.text })]),
  );

  // Delivery depends only on how many filters of each kind match, so each such case is simulated once.
  const cases = new Map<string, DeliveryVerdict[]>();
  function deliver(matching: readonly Active[], name: string, sharing: 'literal' | 'shared'): DeliveryVerdict[] {
    const taking = matching.filter((filter) => !refusals.get(filter));
    const refusal = taking.length === 0 && matching[0] && refusals.get(matching[0]);
    if (refusal) return [objected('Filter refused', refusal, 'invalid')];
    const isShared = ({ text, pattern, patternIfShared }: Active): boolean => (patternIfShared ?? pattern) !== text;
    const excluded = taking.filter(({ pattern, patternIfShared }) =>
      exclusion(patternIfShared ?? pattern, name, query.moment),
    );
    const key = `${sharing} ${profile === 'standard' || oddities(taking, name)} ${[taking, excluded].flatMap((some) => [some.length, some.filter(isShared).length])}`;
    const texts = taking.map(({ text }) => text);
    const verdicts = cases.get(key) ?? deliveryOf(texts, name, query, sharing);
    cases.set(key, verdicts);
    return verdicts;
  }

  return (name) => {
    const check = checkName(name);
    if (!check.valid) {
      const explained: Explained[] = [{ explanation: { outcome: 'invalid-name', ...check } }];
      return { outcome: 'invalid', matching: [], explained, delivery: [{ tone: 'miss', label: 'Cannot be sent' }] };
    }
    const { warning } = check;
    const excess = excessOf(profile, { packet: 'PUBLISH', text: name });
    const refused = excess && [objected('Refused', excess, 'invalid')];
    if (filters.length === 0)
      return { outcome: 'unchecked', matching: [], explained: [], warning, delivery: refused ?? [] };

    const matching = filters.filter(({ pattern }) => matches(pattern, name));
    const sharingMatters = filters.some(
      ({ pattern, patternIfShared }) => patternIfShared && (matches(patternIfShared, name) || matches(pattern, name)),
    );
    const matchingIfShared = sharingMatters
      ? filters.filter(({ pattern, patternIfShared }) => matches(patternIfShared ?? pattern, name))
      : undefined;
    const sharing = policy[query.version].shareOn311;
    const firstMatches = matching.slice(0, MOST_MATCHES_EXPLAINED).map((filter) => explain(filter, name));
    return {
      outcome: matching.length > 0 ? 'match' : 'miss',
      matching,
      explained: matching.length > 0 ? firstMatches : closestMiss(name),
      warning,
      delivery:
        refused ??
        (sharing === 'shared' && matchingIfShared
          ? deliver(matchingIfShared, name, sharing)
          : deliver(matching, name, 'literal')),
      deliveryIfShared: refused || sharing ? undefined : matchingIfShared && deliver(matchingIfShared, name, 'shared'),
    };
  };
}

/** What the log shows of a row or, when repeats are folded, of every row with its name. */
function fateOf({ fates, nameOfRow }: Table, row: number, fold: boolean): Fate {
  return fates?.distinct[(fold ? fates.ofName[nameOfRow[row] ?? 0] : fates.ofRow[row]) ?? 0] ?? {};
}

/** The same for a row of the text. Where a log shows what became of the message, that replaces what the rules predict. */
export function rowReporter(analysis: Analysis, table: Table): (name: string, row: number) => Report {
  const byRules = reporter(analysis);
  const { fold, moment } = analysis.query;
  const flagsDecide = moment === 'retained' && table.fates?.distinct.some(({ retained }) => retained);
  return (name, row) => {
    const fate = fateOf(table, row, fold);
    const report = { ...byRules(name), ...(fate.retained && { retained: fate.retained }) };
    const hasNoFlag = flagsDecide && report.outcome === 'match' && !fateOf(table, row, true).retained;
    const logged =
      report.outcome !== 'invalid' && (loggedDelivery(fate, table, report.matching) ?? (hasNoFlag && [NOT_RETAINED]));
    return logged ? { ...report, delivery: logged, deliveryIfShared: undefined } : report;
  };
}
