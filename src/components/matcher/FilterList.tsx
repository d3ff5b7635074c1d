import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { summarise } from '../../engine/analysis/matcher/summary.ts';
import { VERSIONS } from '../../engine/model/mqtt.ts';
import { PROFILE_IDS } from '../../engine/model/profile.ts';
import { plural } from '../../engine/model/quantities.ts';
import { PROFILES } from '../../engine/profiles/profiles.ts';
import { ProfileFacts } from '../profile/ProfileFacts.tsx';
import { type Actions, FilterRow } from './FilterRow.tsx';
import { Select } from './Select.tsx';
import type { Result } from './use-analysis.ts';
import type { Controls } from './use-input.ts';

export function FilterList({ controls, result }: { controls: Controls; result: Result }): JSX.Element {
  const { filters, version, profile = 'standard' } = controls.input;
  const list = useRef<HTMLOListElement>(null);
  const toFocus = useRef<number>();
  // Rows are redrawn only when they change, so their handlers read the controls as they are by then.
  const latest = useRef(controls);
  latest.current = controls;

  const firstPlaces = useMemo(() => filters.map((text) => filters.indexOf(text)), [filters]);

  useLayoutEffect(() => {
    if (toFocus.current !== undefined) list.current?.querySelectorAll('input')[toFocus.current]?.focus();
    toFocus.current = undefined;
  });

  const actions = useMemo(
    (): Actions => ({
      type: (index, text) => latest.current.edit({ filters: latest.current.input.filters.with(index, text) }),
      splice(index, removed, added) {
        const { input, edit, replace } = latest.current;
        toFocus.current = Math.max(index + added.length - 1, 0);
        (removed > 0 ? replace : edit)({
          filters: input.filters.slice(0, index).concat(added, input.filters.slice(index + removed)),
        });
      },
      refuse: (message) => latest.current.setProblem(message),
      isolate: (index) => latest.current.look({ only: latest.current.view.only === index ? undefined : index }),
    }),
    [],
  );

  return (
    <div class="band filters">
      <div class="row spread">
        <h2>{plural(filters.length, 'Filter')}</h2>
        <div class="row tight">
          <Select
            label="Broker"
            quiet
            value={profile}
            options={PROFILE_IDS.map((id) => [id, id === 'standard' ? 'Any broker' : PROFILES[id].name])}
            onChange={(id) => controls.edit({ profile: id === 'standard' ? undefined : id })}
          />
          <Select
            label="MQTT version"
            quiet
            value={version}
            options={VERSIONS.map((each) => [each, `MQTT ${each}`])}
            onChange={(version) => controls.edit({ version })}
          />
        </div>
      </div>
      <ol class="plain-list" ref={list}>
        {filters.map((text, index) => (
          <FilterRow
            index={index}
            text={text}
            version={version}
            profile={profile}
            several={filters.length > 1}
            sameAs={firstPlaces[index] ?? index}
            matches={result.counts.all > 0 ? result.matchesOfFilter[index] : undefined}
            isolated={controls.view.only === index}
            actions={actions}
          />
        ))}
      </ol>
      <div class="row spread">
        <button type="button" class="button quiet add" onClick={() => actions.splice(filters.length, 0, [''])}>
          Add a filter
        </button>
        <span class="label so-far" aria-hidden="true">
          {summarise(result)}
        </span>
      </div>
      {profile !== 'standard' && <ProfileFacts id={profile} />}
    </div>
  );
}
