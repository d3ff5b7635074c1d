import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Policy } from '../../engine/model/policies.ts';
import { POLICY_KEYS, policyEntry } from '../../engine/model/policy-table.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { basePolicy, unknownPolicies } from '../../engine/profiles/profiles.ts';
import { setPolicy } from '../../engine/scenario/edits.ts';
import { RuleLink } from '../topic/RuleLink.tsx';
import { Select } from './fields.tsx';
import { type Typing, useTyping } from './use-typing.ts';
import type { SettingsProps } from './use-work.ts';

type Group = 'routing' | 'limits' | 'logins';

const GROUPS: Partial<Record<keyof Policy, Group>> = {
  maxInFlight: 'limits',
  topicAliasMaximum: 'limits',
  maxPacketSize: 'limits',
  longestClientId: 'limits',
  persistence: 'limits',
  allowAnonymous: 'logins',
  wrongLogin: 'logins',
};

export const policiesOf = (group: Group): (keyof Policy)[] =>
  POLICY_KEYS.filter((key) => (GROUPS[key] ?? 'routing') === group);

/** The policies in which the scenario differs from its profile. */
export function changedPolicies(scenario: Scenario): (keyof Policy)[] {
  const base = basePolicy(scenario);
  return POLICY_KEYS.filter((key) => (scenario.policy?.[key] ?? base[key]) !== base[key]);
}

interface NumberProps {
  label: string;
  most: number;
  value: number;
  onChange(value: number, typing: Typing): void;
}

/** Saves each valid number as it is typed, and leaves the text alone until the reader moves on. */
function PolicyNumber({ label, most, value, onChange }: NumberProps): JSX.Element {
  const [text, setText] = useState<string>();
  const [typing, beginTyping] = useTyping();
  return (
    <label class="wb-field">
      <span class="label">{label}</span>
      <input
        class="field"
        type="number"
        required
        min={0}
        max={most}
        value={text ?? String(value)}
        onFocus={beginTyping}
        onInput={({ currentTarget: input }) => {
          setText(input.value);
          if (input.validity.valid) onChange(input.valueAsNumber, typing());
        }}
        onChange={({ currentTarget: input }) => input.reportValidity()}
        onBlur={() => setText(undefined)}
      />
    </label>
  );
}

interface Props extends Pick<SettingsProps, 'change'> {
  group: Group;
  scenario: Scenario;
}

export function Policies({ group, scenario, change }: Props): JSX.Element {
  const base = basePolicy(scenario);
  const unknown = unknownPolicies(scenario.profile);

  function control(key: keyof Policy): JSX.Element {
    const policy = policyEntry(key);
    const value = scenario.policy?.[key] ?? base[key];
    const label = unknown.includes(key) && value === base[key] ? `${policy.label} (not known)` : policy.label;
    const choose = (chosen: Policy[keyof Policy], typing?: Typing): void =>
      change((now) => setPolicy(now, key, chosen, basePolicy(now)), typing);
    if ('most' in policy)
      return <PolicyNumber label={label} most={policy.most} value={Number(value)} onChange={choose} />;
    const options = policy.choices.map((choice) => [choice.value, choice.label] as const);
    return <Select<Policy[keyof Policy]> label={label} value={value} options={options} onChange={choose} />;
  }

  return (
    <div class="wb-policies">
      {policiesOf(group).map((key) => (
        <div>
          {control(key)}
          <RuleLink rule={policyEntry(key).rule} />
        </div>
      ))}
    </div>
  );
}
