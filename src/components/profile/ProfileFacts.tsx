import type { JSX } from 'preact';
import { policyEntry } from '../../engine/model/policy-table.ts';
import type { ProfileId } from '../../engine/model/profile.ts';
import { simulatedFacts } from '../../engine/profiles/facts.ts';
import type { Source } from '../../engine/profiles/profile.ts';
import { PROFILES, unknownPolicies } from '../../engine/profiles/profiles.ts';
import { href } from '../site/href.ts';
import { Inline } from '../ui/Inline.tsx';
import './profile.css';

const STANDINGS = { recorded: 'Recorded', documented: 'Documented, not run' };

function Facts({ source }: { source: Source }): JSX.Element {
  const { title, url, standing, notSimulated = [] } = source;
  return (
    <div>
      <p>
        <span class="badge">{STANDINGS[standing]}</span>{' '}
        <a href={url.startsWith('/') ? href(`/${url.slice(1)}`) : url}>{title}</a>
      </p>
      <ul>
        {simulatedFacts(source).map((fact) => (
          <li>
            <Inline text={fact} />
          </li>
        ))}
      </ul>
      {notSimulated.length > 0 && (
        <>
          <p>
            <strong>Not simulated:</strong>
          </p>
          <ul>
            {notSimulated.map(({ fact }) => (
              <li>
                <Inline text={fact} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

/** What a broker's profile sets, where each fact comes from, and what the profile does not know. */
export function ProfileFacts({ id }: { id: ProfileId }): JSX.Element {
  const { name, about, sources } = PROFILES[id];
  const unknown = unknownPolicies(id).map((key) => policyEntry(key).label.replace(/ \(.*/, ''));
  return (
    <details class="profile-facts">
      <summary>What we know about {name}</summary>
      <p>{about}</p>
      {sources.map((source) => (
        <Facts source={source} />
      ))}
      {unknown.length > 0 && (
        <div>
          <p>
            <span class="badge">Not known</span> For these settings the simulator uses its own defaults.
          </p>
          <ul>
            {unknown.map((label) => (
              <li>{label}</li>
            ))}
          </ul>
        </div>
      )}
    </details>
  );
}
