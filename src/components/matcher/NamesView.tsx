import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { unpack } from '../../engine/analysis/matcher/packed.ts';
import type { Input, Show } from '../../engine/analysis/matcher/query.ts';
import { rowReporter } from '../../engine/analysis/matcher/report.ts';
import { figure } from '../../engine/model/quantities.ts';
import { NameRow } from './NameRow.tsx';
import { Select } from './Select.tsx';
import type { Result } from './use-analysis.ts';
import type { Controls } from './use-input.ts';
import { VirtualTable } from './VirtualTable.tsx';

const SHOWS: readonly (readonly [Show, label: string, none: string])[] = [
  ['all', 'All', ''],
  ['match', 'Matched', 'No name matches.'],
  ['miss', 'Not matched', 'Every valid name matches.'],
  ['invalid', 'Invalid', 'Every name is valid.'],
  ['twice', 'Matched twice', 'No name matches more than one filter.'],
  ['refused', 'Refused', 'No name is past the limits that we know of for this broker.'],
];

const MOMENTS: readonly [Input['moment'], string][] = [
  ['live', 'A live publish'],
  ['retained', 'Retained, on subscribing'],
];

const RETAIN_HANDLING: readonly [Input['retainHandling'], string][] = [
  [0, '0: always replay'],
  [1, '1: if the subscription is new'],
  [2, '2: never replay'],
];

/** Scrolling redraws the rows in view many times over, and each is worked out only once. */
const MOST_ROWS_REMEMBERED = 200;

function NameTable({ result, replace }: { result: Result; replace: Controls['replace'] }): JSX.Element {
  const { query, table, shown } = result;
  const frame = useRef<HTMLDivElement>(null);
  const report = rowReporter(result, table);
  const drawn = new Map<number, JSX.Element>();

  function fix(index: number, filter: string): void {
    replace({ filters: query.filters.with(index, filter) });
    // The button is about to go, and the focus must not go with it.
    frame.current?.querySelector('section')?.focus({ preventScroll: true });
  }

  function cells(index: number): JSX.Element {
    const row = shown[index] ?? 0;
    const id = table.nameOfRow[row] ?? 0;
    const name = unpack(table.names, id);
    const element = drawn.get(row) ?? (
      <NameRow
        line={table.lineOfRow[row] ?? 0}
        name={name}
        times={query.fold ? (table.timesOfName[id] ?? 1) : 1}
        report={report(name, row)}
        filters={result.judging}
        numbered={query.filters.length > 1}
        onFix={fix}
      />
    );
    if (drawn.size > MOST_ROWS_REMEMBERED) drawn.clear();
    drawn.set(row, element);
    return element;
  }

  return (
    <div ref={frame}>
      <VirtualTable
        key={query.show}
        label="Result for each name"
        class="names"
        headings={['Line', 'Topic name', 'Result', table.showsCopies ? 'In the log' : 'Delivery']}
        count={shown.length}
        rowHeight={76}
        cells={cells}
      />
    </div>
  );
}

export function NamesView({ controls, result }: { controls: Controls; result: Result }): JSX.Element {
  const { input, view, look, edit, replace } = controls;
  const { counts, table } = result;
  const hasRepeats = table.nameOfRow.length > table.timesOfName.length;
  const isOfUse: Partial<Record<Show, boolean>> = { twice: input.filters.length > 1, refused: counts.refused > 0 };
  const shows = SHOWS.filter(([show]) => (isOfUse[show] ?? true) || view.show === show);
  // A keystroke changes the controls at once and the result a moment later. The table waits for the result.
  const nameTable = useMemo(() => <NameTable result={result} replace={replace} />, [result]);
  return (
    <>
      <div class="band row spread">
        <fieldset class="row shows" aria-label="Show">
          {shows.map(([show, label]) => (
            <button type="button" class="button" aria-pressed={view.show === show} onClick={() => look({ show })}>
              {label} <span>{figure(counts[show])}</span>
            </button>
          ))}
          {hasRepeats && (
            <label class="tick">
              <input type="checkbox" checked={view.fold} onChange={() => look({ fold: !view.fold })} /> Fold repeats
            </label>
          )}
        </fieldset>
        {!table.showsCopies && (
          <div class="row">
            <Select
              label="Delivery of"
              value={input.moment}
              options={MOMENTS}
              onChange={(moment) => edit({ moment })}
            />
            {input.moment === 'retained' && input.version === '5.0' && (
              <Select
                label="Retain Handling"
                value={input.retainHandling}
                options={RETAIN_HANDLING}
                onChange={(retainHandling) => edit({ retainHandling })}
              />
            )}
          </div>
        )}
      </div>
      {result.shown.length > 0 ? (
        nameTable
      ) : (
        <p class="band nothing">{SHOWS.find(([show]) => show === result.query.show)?.[2]}</p>
      )}
    </>
  );
}
