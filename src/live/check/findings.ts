import type { Version } from '../../engine/model/mqtt.ts';
import type { Policy } from '../../engine/model/policies.ts';
import { POLICY_KEYS, policyEntry } from '../../engine/model/policy-table.ts';
import type { Citations } from '../../engine/model/rules.ts';
import { mismatch } from '../../engine/transcript/compare.ts';
import type { Declaration } from '../../engine/transcript/declaration.ts';
import { expectedTranscript } from '../../engine/transcript/expected.ts';
import type { ProbeRun } from '../../engine/transcript/probe.ts';
import { difference } from '../../engine/transcript/transcript.ts';
import { type NotRun, REASONS } from '../safe/reasons.ts';
import type { Examined } from './examine.ts';
import { cover, type Explanation, explain, type Pinned } from './explain.ts';
import type { Finding, Report, RunResult } from './report.ts';

/** A recorded broker, and how it is known to differ. */
export interface KnownBroker {
  name: string;
  declared: Declaration[];
}

/** What a check plays, and what it judges by. */
export interface Suite {
  runs: ProbeRun[];
  known: KnownBroker[];
  citations: Citations;
}

const pinnedBy = (declarations: Declaration[], { key }: ProbeRun): Pinned[] =>
  declarations.flatMap((one): Pinned[] => (one.pins?.[key] ? [[one, one.pins[key]]] : []));

export const pinnedIn = (known: KnownBroker[], run: ProbeRun): Pinned[] =>
  pinnedBy([...new Set(known.flatMap(({ declared }) => declared))], run);

const clauseOf = (citations: Citations, rule: string, version: Version): string | undefined =>
  citations[rule]?.[version === '5.0' ? 0 : 1]?.replace('§', '') || undefined;

/** Each policy in words. A few messages cannot show which other order a broker follows, so none is named. */
export function policyFindings(policy: Partial<Policy>): Omit<Finding, 'cites'>[] {
  return POLICY_KEYS.filter((key) => key in policy && key !== 'seed').map((key) => {
    const entry = policyEntry(key);
    const value = policy[key];
    const { label, clause } =
      key === 'sharedStrategy'
        ? { label: 'Another order', clause: 'does not pick the members of a group in the order in which they joined' }
        : 'choices' in entry
          ? (entry.choices.find((choice) => choice.value === value) ?? {})
          : { label: `Limit of ${value}`, clause: entry.clause?.(Number(value)) };
    return {
      kind: 'choice',
      label: key === 'maxQos' ? `Grants QoS ${value}` : (label ?? entry.label),
      summary: `This broker ${clause}.`,
      policy: key === 'sharedStrategy' ? {} : { [key]: value },
      rules: [entry.rule],
    };
  });
}

/** Several brokers can share a difference. The words are best taken from the one that this broker is most like. */
function byLikeness(known: KnownBroker[], results: Map<ProbeRun, Examined | NotRun>): KnownBroker[] {
  const differing = [...results].flatMap(([run, result]) =>
    'seen' in result && result.explanation?.declarations.length ? { run, seen: result.seen } : [],
  );
  const likeness = ({ declared }: KnownBroker): number =>
    differing.filter(({ run, seen }) => Object.values(mismatch(declared, run, seen)).flat().length === 0).length;
  return known
    .map((broker) => ({ broker, score: likeness(broker) }))
    .sort((a, b) => b.score - a.score)
    .map(({ broker }) => broker);
}

/**
 * One run can have two explanations. A policy that other runs contradict gives way to recorded differences, if this
 * broker has shown each of those in another run too.
 */
function reconsidered(
  run: ProbeRun,
  lines: string[],
  first: Explanation,
  results: Map<ProbeRun, Examined | NotRun>,
): Explanation {
  if (Object.keys(first.policy).length === 0) return first;
  const explained = [...results].flatMap(([other, result]) =>
    other !== run && 'seen' in result && result.explanation ? { other, ...result.explanation } : [],
  );
  const shown = [...new Set(explained.flatMap(({ declarations }) => declarations))];
  const declarations = cover(lines, pinnedBy(shown, run));
  const isContradicted = (): boolean =>
    explained.some(({ other: { scenario, version }, policy }) => {
      if (version !== run.version) return false;
      const withFirst = expectedTranscript(scenario, { ...policy, ...first.policy });
      return difference(expectedTranscript(scenario, policy), withFirst).length > 0;
    });
  return declarations && isContradicted() ? { policy: {}, declarations } : first;
}

/** A run with no result counts as stopped. */
export function findingsOf(
  { runs, known, citations }: Suite,
  results: Map<ProbeRun, Examined | NotRun>,
): Pick<Report, 'findings' | 'runs'> {
  const ranked = byLikeness(known, results);
  const findings: Finding[] = [];

  function note(finding: Omit<Finding, 'cites'>, version: Version, cites: string[]): number {
    const same = findings.find(({ summary, label }) => summary === finding.summary && label === finding.label);
    const noted = same ?? { ...finding, cites: {} };
    if (!same) findings.push(noted);
    if (cites.length > 0) noted.cites[version] = cites;
    return findings.indexOf(noted);
  }

  function resultOf(run: ProbeRun): RunResult {
    const { probe, version, scenario } = run;
    const base = { id: probe.id, version, title: probe.title, rules: probe.rules };
    const result = results.get(run) ?? { reason: 'stopped' };
    if ('reason' in result) return { ...base, outcome: 'not-run', notRun: { ...result, text: REASONS[result.reason] } };
    const lines = difference(expectedTranscript(scenario), result.seen);
    if (lines.length === 0) return { ...base, outcome: 'agrees' };

    const clauses = (rules: string[]): string[] => [
      ...new Set(rules.flatMap((rule) => clauseOf(citations, rule, version) ?? [])),
    ];
    if (!result.explanation)
      return { ...base, outcome: 'difference', difference: lines, clauses: clauses(probe.rules) };
    const first = result.explanation;
    const best = first.declarations[0] && explain(scenario, result.seen, pinnedIn(ranked, run), [first.policy]);
    const { policy, declarations } = reconsidered(run, lines, best ?? first, results);
    const noted = [
      ...policyFindings(policy).map((finding) => note(finding, version, clauses(finding.rules))),
      ...declarations.map((declaration) => {
        const { kind, label, summary, rules, cites } = declaration;
        const recordedOn = ranked.find(({ declared }) => declared.includes(declaration))?.name;
        return note({ kind, label, summary, recordedOn, rules }, version, cites[version] ?? []);
      }),
    ];
    const outcome = declarations.some(({ kind }) => kind === 'departure') ? 'departure' : 'choice';
    return { ...base, outcome, findings: noted, difference: lines };
  }

  return { runs: runs.map(resultOf), findings };
}
