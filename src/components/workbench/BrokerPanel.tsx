import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { versionOf } from '../../engine/model/clients.ts';
import { VERSIONS } from '../../engine/model/mqtt.ts';
import { PROFILE_IDS } from '../../engine/model/profile.ts';
import { counted } from '../../engine/model/quantities.ts';
import { PROFILES } from '../../engine/profiles/profiles.ts';
import { ProfileFacts } from '../profile/ProfileFacts.tsx';
import { AccessFile } from './AccessFile.tsx';
import { AccessRules } from './AccessRules.tsx';
import { Changes } from './Changes.tsx';
import { Fold, SegmentsField, Select } from './fields.tsx';
import { withProfile } from './files.ts';
import { Logins } from './Logins.tsx';
import { changedPolicies, Policies, policiesOf } from './Policies.tsx';
import { SecondBroker } from './SecondBroker.tsx';
import type { SettingsProps, WorkActions } from './use-work.ts';
import type { Work } from './work.ts';

export function summariseSettings({ scenario, unread = {} }: Work): string {
  const { profile = 'standard', access = [], acl, users, bridge } = scenario;
  const changed = changedPolicies(scenario).length;
  return [
    `MQTT ${versionOf(scenario)}`,
    profile !== 'standard' && PROFILES[profile].name,
    changed === 0 ? 'default settings' : `${counted(changed, 'setting')} changed`,
    users && counted(users.length, 'user'),
    access.length > 0 && counted(access.length, 'access rule'),
    acl && 'an access file',
    bridge && 'two brokers',
    (unread.acl ?? (bridge && (unread.conf ?? unread.remoteConf))) && 'a file has a fault',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function BrokerPanel({ work, actions: { edit, write } }: { work: Work; actions: WorkActions }): JSX.Element {
  const { scenario, run, before, unread } = work;
  const { profile = 'standard' } = scenario;
  const [error, setError] = useState<string>();
  const change: SettingsProps['change'] = (...what) => setError(edit(...what));
  const settings = { work, change, write };
  const changed = changedPolicies(scenario);
  const isChanged = (group: 'limits' | 'logins'): boolean => policiesOf(group).some((key) => changed.includes(key));

  return (
    <>
      <div class="wb-pair wb-broker">
        <Select
          label="Broker"
          value={profile}
          options={PROFILE_IDS.map((id) => [id, PROFILES[id].name])}
          onChange={(id) => change((now) => withProfile(now, id))}
        />
        <SegmentsField
          label="MQTT version"
          value={versionOf(scenario)}
          options={VERSIONS.map((each) => [each, each])}
          onChange={(version) => change((now) => ({ ...now, version }))}
        />
      </div>
      {profile !== 'standard' && <ProfileFacts id={profile} />}
      {profile !== 'standard' && changed.length > 0 && (
        <p class="wb-removable">
          <span class="wb-caution">
            Your own choice replaces that of {PROFILES[profile].name} for {counted(changed.length, 'setting')}.
          </span>
          <button type="button" class="button quiet" onClick={() => change((now) => ({ ...now, policy: undefined }))}>
            Use the broker’s settings
          </button>
        </p>
      )}
      <h3>Settings that differ between brokers</h3>
      <Policies group="routing" scenario={scenario} change={change} />
      <AccessRules scenario={scenario} onChange={(access) => change((now) => ({ ...now, access }))} />
      <div class="wb-more">
        <Fold class="wb-options" summary="Access rules from a file" startOpen={Boolean(scenario.acl ?? unread?.acl)}>
          <AccessFile {...settings} />
        </Fold>
        <Fold class="wb-options" summary="Logins" startOpen={Boolean(scenario.users) || isChanged('logins')}>
          <Logins {...settings} />
        </Fold>
        <Fold class="wb-options" summary="Limits and restarts" startOpen={isChanged('limits')}>
          <Policies group="limits" scenario={scenario} change={change} />
        </Fold>
        <Fold class="wb-options" summary="A second broker" startOpen={Boolean(scenario.bridge)}>
          <SecondBroker {...settings} />
        </Fold>
      </div>
      <Changes before={before?.scenario.steps === scenario.steps ? before.run : undefined} after={run} error={error} />
    </>
  );
}
