import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tick } from '../../engine/analysis/matcher/query.ts';
import {
  type Branch,
  CHILDREN_AT_A_TIME,
  type Selection,
  type Tally,
  type TreeResult,
} from '../../engine/analysis/matcher/tree.ts';
import { counted, figure, plural } from '../../engine/model/quantities.ts';
import { Topic } from '../topic/Topic.tsx';
import { clip } from '../topic/Visible.tsx';
import { ShowMore } from '../ui/ShowMore.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import type { Controls } from './use-input.ts';

interface Actions {
  open: (path: string | null, children: number) => void;
  tick: (tick: Tick) => void;
}

const spoken = (path: string): string => clip(path)[0] || 'the empty level';

interface LeafProps {
  tally: Tally;
  path: string;
  /** Absent on the row for a branch's own name. */
  label?: string;
  actions: Actions;
}

function Leaf({ tally: { total, matched, ticked }, path, label, actions }: LeafProps): JSX.Element {
  const branch = label !== undefined;
  return (
    <label class={matched > 0 ? 'leaf lit' : 'leaf'}>
      <input
        type="checkbox"
        aria-label={`Select ${spoken(branch ? path.slice(0, path.lastIndexOf('/') + 1) + label : `${path} itself`)}`}
        checked={ticked === total}
        indeterminate={ticked > 0 && ticked < total}
        onChange={({ currentTarget }) => actions.tick({ path, branch, on: currentTarget.checked })}
      />
      {branch ? <Topic text={label} /> : <span class="why">This name itself</span>}
      <Verdict tone={matched > 0 ? 'match' : 'miss'}>
        {total > 1 ? `${figure(matched)} of ${figure(total)}` : matched > 0 ? 'Match' : 'No match'}
      </Verdict>
    </label>
  );
}

function Children({ branch, actions }: { branch: Branch; actions: Actions }): JSX.Element {
  const showMore = (): void => actions.open(branch.path, branch.children.length + CHILDREN_AT_A_TIME);
  return (
    <ul class="plain-list">
      {branch.own && (
        <li>
          <Leaf tally={branch.own} path={branch.path ?? ''} actions={actions} />
        </li>
      )}
      {branch.children.map((child) => {
        const isOpen = child.children.length > 0;
        const path = child.path ?? '';
        return (
          <li key={path}>
            {child.hasChildren && (
              <button
                type="button"
                class="icon-button"
                aria-label={`Levels under ${spoken(path)}`}
                aria-expanded={isOpen}
                onClick={() => actions.open(path, isOpen ? 0 : CHILDREN_AT_A_TIME)}
              >
                <ChevronRight />
              </button>
            )}
            <Leaf tally={child} path={path} label={child.label} actions={actions} />
            {isOpen && <Children branch={child} actions={actions} />}
          </li>
        );
      })}
      {branch.more > 0 && (
        <li key="#more">
          <ShowMore class="button quiet" left={branch.more} onClick={showMore} />
        </li>
      )}
    </ul>
  );
}

function Narrowest({ selection, controls }: { selection: Selection; controls: Controls }): JSX.Element {
  const { count, filter, others, otherCount } = selection;
  const { filters } = controls.input;
  if (count === 0) return <p class="why">Tick names or branches to get the narrowest filter that takes them all.</p>;
  return (
    <>
      {filter === undefined ? (
        <p class="why">
          No single filter takes {plural(count, 'this name', 'these names')}. The usual cause is a name that starts with{' '}
          <code>$</code>, which a wildcard in the first level never reaches.
        </p>
      ) : (
        <>
          <p>
            <Topic text={filter} filter />
          </p>
          <p class="why">
            It takes the {counted(count, 'name')} that you ticked, and{' '}
            {otherCount === 0 ? 'no other in this input.' : `${counted(otherCount, 'other')}:`}
          </p>
          <ul class="plain-list">
            {others.map((name) => (
              <li>
                <Topic text={name} />
              </li>
            ))}
            {otherCount > others.length && <li class="why">and {figure(otherCount - others.length)} more</li>}
          </ul>
        </>
      )}
      <div class="row">
        {filter !== undefined && (
          <button
            type="button"
            class="button primary"
            aria-disabled={filters.includes(filter)}
            onClick={() => filters.includes(filter) || controls.edit({ filters: [...filters.filter(Boolean), filter] })}
          >
            {filters.includes(filter) ? 'In your filters' : 'Add this filter'}
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => controls.look({ ticks: [] })}>
          Untick all
        </button>
      </div>
    </>
  );
}

export function TreeView({ tree, controls }: { tree: TreeResult; controls: Controls }): JSX.Element {
  const { look } = controls;
  const branches = useMemo(() => {
    const actions: Actions = {
      open: (path, children) => look(({ opened }) => ({ opened: new Map(opened).set(path, children) })),
      tick: (tick) => look(({ ticks }) => ({ ticks: [...ticks, tick] })),
    };
    return <Children branch={tree.root} actions={actions} />;
  }, [tree]);
  if (tree.root.total === 0) return <p class="band nothing">There are no valid names to draw.</p>;
  return (
    <div class="tree-view">
      <section class="tree" aria-label="Tree of the distinct valid names">
        {branches}
      </section>
      <div class="narrowest" aria-live="polite">
        <h3 class="label">Narrowest filter</h3>
        <Narrowest selection={tree.selection} controls={controls} />
      </div>
    </div>
  );
}
