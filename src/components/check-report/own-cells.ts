import type { Version } from '../../engine/model/mqtt.ts';
import type { Tone } from '../../engine/model/verdict.ts';
import { OUTCOMES, type Outcome, type Report, type RunResult } from '../../live/check/report.ts';
import { SPOKEN, TONES, WORDS } from '../evidence/tones.ts';

/** What the reader's broker did in one scenario, across both versions, in a few words. */
export interface OwnCell {
  id: string;
  title: string;
  /** As the cells of the recorded brokers have it, or `unknown` for a difference that nothing explains. */
  status: keyof typeof TONES | 'unknown';
  tone: Tone;
  words: string;
  spoken?: string;
  differing: RunResult[];
}

export const OUTCOME_TONES: Record<Outcome, Tone> = {
  agrees: 'match',
  choice: 'attention',
  departure: 'invalid',
  difference: 'attention',
  'not-run': 'miss',
};

export const plainCell = (status: keyof typeof WORDS): Pick<OwnCell, 'status' | 'tone' | 'words'> => ({
  status,
  tone: TONES[status],
  words: WORDS[status],
});

function cellOf({ findings }: Report, runs: RunResult[]): Omit<OwnCell, 'id' | 'title'> {
  const played = runs.filter(({ outcome }) => outcome !== 'not-run');
  const differing = played.filter(({ outcome }) => outcome !== 'agrees');
  if (differing.length === 0) return { ...plainCell(played.length > 0 ? 'same' : 'not-run'), differing };

  // A recorded difference can show in a scenario that tests something else.
  const verdicts = differing.flatMap(({ outcome, version, rules, findings: indexes = [] }) =>
    outcome === 'difference'
      ? { kind: outcome as Outcome, label: 'Differs', version }
      : indexes
          .flatMap((index) => findings[index] ?? [])
          .filter((finding) => finding.policy || finding.rules.some((rule) => rules.includes(rule)))
          .map(({ kind, label }) => ({ kind, label, version })),
  );
  const [gravest] = verdicts.sort((a, b) => OUTCOMES.indexOf(a.kind) - OUTCOMES.indexOf(b.kind));
  if (!gravest) return { ...plainCell('aside'), differing };
  const { kind, label } = gravest;
  const versions = new Set<Version>(verdicts.filter((one) => one.label === label).map(({ version }) => version));
  const words = versions.size < played.length ? `${label} (${gravest.version})` : label;
  return kind === 'choice' || kind === 'departure'
    ? { status: kind, tone: TONES[kind], words, spoken: SPOKEN[kind], differing }
    : { status: 'unknown', tone: 'attention', words, spoken: 'in a way that we have not seen before', differing };
}

/** One cell for each scenario of the report. */
export const ownCells = (report: Report): OwnCell[] =>
  [...Map.groupBy(report.runs, ({ id }) => id)].map(([id, runs]) => ({
    id,
    title: runs[0]?.title ?? id,
    ...cellOf(report, runs),
  }));

export const detailsId = (id: string): string => `yours-${id}`;

export const scenarioPath = (id: string): `/${string}` => `/reference/brokers/${id}/`;
