import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Subscriber } from '../../engine/import/formats.ts';
import { shorten } from '../../engine/model/phrase.ts';
import { counted, figure } from '../../engine/model/quantities.ts';
import { Select } from './Select.tsx';

const LONGEST_LABEL = 40;

const keyOf = (filters: readonly string[]): string => filters.toSorted().join('\0');

interface Props {
  subscribers: readonly Subscriber[];
  inUse: readonly string[];
  onUse: (filters: readonly string[]) => void;
}

/** Offers the filters that the text mentions, one client's at a time: only those can match the same message twice. */
export function FoundFilters({ subscribers, inUse, onUse }: Props): JSX.Element | null {
  const { sets, options } = useMemo(() => {
    const sets = [...Map.groupBy(subscribers, ({ filters }) => keyOf(filters))];
    const timesListed = Map.groupBy(subscribers, ({ client }) => client);
    const options = sets.map(([, same], index): [number, string] => {
      const { client = '', line = 0, filters = [] } = same[0] ?? {};
      const when = (timesListed.get(client)?.length ?? 0) > 1 ? `, line ${figure(line)}` : '';
      const others = same.length > 1 ? ` and ${figure(same.length - 1)} more` : '';
      const held = filters.length > 1 ? counted(filters.length, 'filter') : shorten(filters.join(), LONGEST_LABEL);
      return [index, `${shorten(client, LONGEST_LABEL)}${when}${others}: ${held}`];
    });
    return { sets, options };
  }, [subscribers]);
  const filtersOf = (index: number): string[] => sets[index]?.[1][0]?.filters ?? [];

  if (sets.length > 1) {
    const key = keyOf(inUse);
    const chosen = sets.findIndex(([each]) => each === key);
    return (
      <Select
        label="Use the filters of"
        value={chosen}
        options={chosen < 0 ? [[chosen, 'Choose a client'], ...options] : options}
        onChange={(index) => index >= 0 && onUse(filtersOf(index))}
      />
    );
  }
  const filters = filtersOf(0);
  if (filters.every((filter) => inUse.includes(filter))) return null;
  return (
    <button type="button" class="button" onClick={() => onUse(filters)}>
      Use the {filters.length > 1 ? `${filters.length} filters` : 'filter'} found in this text
    </button>
  );
}
