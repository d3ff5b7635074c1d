import type { JSX } from 'preact';
import type { DeliveryVerdict } from '../../engine/analysis/matcher/delivery.ts';
import type { Active } from '../../engine/analysis/matcher/filters.ts';
import { LONGEST_SHOWN } from '../../engine/analysis/matcher/query.ts';
import type { Report } from '../../engine/analysis/matcher/report.ts';
import { figure } from '../../engine/model/quantities.ts';
import { CheckMessage, FixButton } from '../topic/CheckMessage.tsx';
import { comparisonOf, Reason } from '../topic/Reason.tsx';
import { RuleLink } from '../topic/RuleLink.tsx';
import { Topic } from '../topic/Topic.tsx';
import { Verdict } from '../ui/Verdict.tsx';

const VERDICTS = { match: 'Match', miss: 'No match', invalid: 'Invalid' };

/** Up to this many filters, each has its own place in every row, which makes a grid of names by filters. */
const MOST_IN_GRID = 12;

export const Pip = ({ index, lit }: { index: number; lit?: boolean }): JSX.Element => (
  <span class={lit ? 'pip lit' : 'pip'}>
    <span class="visually-hidden">Filter </span>
    {index + 1}
  </span>
);

function FilterGrid({ filters, matching }: { filters: readonly Active[]; matching: readonly Active[] }): JSX.Element {
  const lit = matching.map(({ index }) => index);
  const drawn = filters.length > MOST_IN_GRID ? matching.slice(0, MOST_IN_GRID) : filters;
  return (
    <div class="filter-grid">
      {drawn.map(({ index }) =>
        lit.includes(index) ? <Pip index={index} lit /> : <span class="pip off" aria-hidden="true" />,
      )}
      {lit.length > MOST_IN_GRID && <span class="why">and {lit.length - MOST_IN_GRID} more</span>}
    </div>
  );
}

const Outcomes = ({ verdicts }: { verdicts: readonly DeliveryVerdict[] }): JSX.Element => (
  <>
    {verdicts.map(({ tone, label, detail, rule }) => (
      <div>
        <Verdict tone={tone}>{label}</Verdict>
        {detail && (
          <p class="why">
            {detail} {rule && <RuleLink rule={rule} />}
          </p>
        )}
      </div>
    ))}
  </>
);

interface Props {
  line: number;
  name: string;
  times: number;
  report: Report;
  /** The filters that the name was tried against. */
  filters: readonly Active[];
  /** Whether the reader has several filters, so that each needs its number. */
  numbered: boolean;
  onFix: (index: number, filter: string) => void;
}

export function NameRow({ line, name, times, report, filters, numbered, onFix }: Props): JSX.Element {
  const { outcome, explained, warning } = report;
  const first = explained[0]?.explanation;
  return (
    <>
      <td class="line">{line}</td>
      <td class="name">
        <Topic
          text={name.slice(0, LONGEST_SHOWN)}
          comparison={first && explained.length === 1 ? comparisonOf(first) : undefined}
          badColumn={first?.outcome === 'invalid-name' && first.problem !== 'too-long' ? first.column : undefined}
        />{' '}
        {times > 1 && <span class="badge">{figure(times)} times</span>}
        {report.retained && <span class="badge">Retained</span>}
        {explained.map(({ filter, explanation }) => (
          <p class="why">
            {numbered && filter && <Pip index={filter.index} lit={outcome === 'match'} />}
            {outcome === 'miss' && filters.length > 1 ? ' comes closest. ' : ' '}
            <Reason explanation={explanation} />
            {filter && explanation.outcome === 'miss' && explanation.hint && (
              <FixButton filter={explanation.hint.filter} onFix={(fixed) => onFix(filter.index, fixed)} />
            )}
          </p>
        ))}
        {warning && (
          <p class="why">
            <CheckMessage check={{ valid: true, warning }} />
          </p>
        )}
      </td>
      <td class="result">
        {outcome === 'unchecked' ? (
          <span class="muted">Valid name</span>
        ) : (
          <Verdict tone={outcome}>{VERDICTS[outcome]}</Verdict>
        )}
        {filters.length > 1 && outcome !== 'invalid' && <FilterGrid filters={filters} matching={report.matching} />}
      </td>
      <td class="delivery">
        <Outcomes verdicts={report.delivery} />
        {report.deliveryIfShared && (
          <>
            <p class="why">If the broker shares anyway:</p>
            <Outcomes verdicts={report.deliveryIfShared} />
          </>
        )}
      </td>
    </>
  );
}
