import { shorten } from '../model/phrase.ts';
import '../two-brokers/install.ts';
import '../profiles/install.ts';
import * as v from 'valibot';
import { clientsOf } from '../model/clients.ts';
import { ScenarioError } from '../model/errors.ts';
import { filesOf } from '../model/files.ts';
import { LIMITS, pastLimit } from '../model/limits.ts';
import { MOSQUITTO_VERSIONS } from '../model/mosquitto.ts';
import { LONGEST_KEEP_ALIVE, VERSIONS } from '../model/mqtt.ts';
import { type Holder, type Option, type OptionValue, optionsFor } from '../model/options.ts';
import { DEFAULT_POLICY, type Policy } from '../model/policies.ts';
import { POLICY_KEYS, policyEntry } from '../model/policy-table.ts';
import { PROFILE_IDS } from '../model/profile.ts';
import { figure } from '../model/quantities.ts';
import type { Scenario } from '../model/scenario.ts';
import { PACKET_TYPES } from '../model/scenario.ts';
import { checkFilter } from '../topics/check.ts';
import { checkBridge } from '../two-brokers/read-setup.ts';
import { gateOf } from './gate.ts';
import { checkVersions } from './unused-options.ts';

const FORMAT = 1;
/** Over a year for each step, yet the clock stays an exact integer through the longest scenario. */
const LONGEST_WAIT = 100_000_000_000;
const LONGEST_QUOTE = 60;

function whole(least: number, most: number): v.GenericSchema<number> {
  // Worded on demand, so that a page does not load the locale as it opens.
  const message = (): string => `Expected a whole number from ${least} to ${figure(most)}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

const flag = v.optional(v.boolean());
const qos = v.optional(v.picklist([0, 1, 2]));
const version = v.optional(v.picklist(VERSIONS));
const client = v.pipe(
  v.string(),
  v.check((name) => name !== '', 'Expected a client name'),
);
const validFilter = v.pipe(
  v.string(),
  v.check((filter) => checkFilter(filter, '3.1.1').valid, 'Expected a valid filter'),
);
/** A packet gives the length of such a text in two bytes. */
const shortText = v.pipe(v.string(), v.maxBytes(65_535, 'Expected at most 65,535 bytes'));
const publication = { topic: v.string(), payload: v.string(), qos, retain: flag };

const cut = v.strictObject({
  client,
  packet: v.picklist(PACKET_TYPES),
  direction: v.picklist(['to-broker', 'to-client']),
  nth: v.optional(whole(1, LIMITS.events)),
});
const cuts = v.optional(v.array(cut));

function optionSchema(option: Option): v.GenericSchema<OptionValue> {
  if (option.kind === 'flag') return v.boolean();
  if (option.kind === 'pairs') return v.array(v.strictTuple([shortText, shortText]));
  if (!('most' in option)) return shortText;
  const offersAll = option.kind === 'choice' && option.offered.length > option.most;
  return offersAll ? v.picklist(option.offered) : whole(0, option.most);
}

/** The types of these fields come from `Scenario`, against whose keys the table of options is checked. */
const options = (holder: Holder): Record<never, never> =>
  Object.fromEntries(optionsFor(holder).map(([key, option]) => [key, v.optional(optionSchema(option))]));

const step = v.variant('op', [
  v.strictObject({
    op: v.literal('connect'),
    client,
    version,
    clean: flag,
    ...options('connect'),
    keepAlive: v.optional(whole(0, LONGEST_KEEP_ALIVE)),
    will: v.optional(v.strictObject({ ...publication, ...options('will') })),
    username: v.optional(shortText),
    password: v.optional(shortText),
    answer: v.optional(
      v.strictObject({ payload: v.string(), filter: v.optional(validFilter), topic: v.optional(v.string()), qos }),
    ),
    cuts,
  }),
  v.strictObject({ op: v.literal('subscribe'), client, filter: v.string(), qos, ...options('subscribe'), cuts }),
  v.strictObject({ op: v.literal('unsubscribe'), client, filter: v.string(), cuts }),
  v.strictObject({ op: v.literal('publish'), client, ...publication, ...options('publish'), cuts }),
  v.strictObject({ op: v.literal('broker-publish'), ...publication, cuts }),
  v.strictObject({ op: v.literal('disconnect'), client, ...options('disconnect'), cuts }),
  v.strictObject({ op: v.literal('drop'), client, cuts }),
  v.strictObject({ op: v.literal('silence'), client, cuts }),
  v.strictObject({ op: v.literal('stall'), client, cuts }),
  v.strictObject({ op: v.literal('catch-up'), client, cuts }),
  v.strictObject({ op: v.literal('restart'), cuts }),
  v.strictObject({ op: v.literal('link-down'), cuts }),
  v.strictObject({ op: v.literal('link-up'), cuts }),
  v.strictObject({ op: v.literal('wait'), ms: whole(0, LONGEST_WAIT), cuts }),
]);

function policySchema(key: keyof Policy): v.GenericSchema {
  const entry = policyEntry(key);
  if ('most' in entry) return whole(0, entry.most);
  const values = entry.choices.map(({ value }) => value);
  return typeof DEFAULT_POLICY[key] === 'boolean' ? v.boolean() : v.picklist(values as (string | number)[]);
}

const choices = v.strictObject(Object.fromEntries(POLICY_KEYS.map((key) => [key, v.optional(policySchema(key))])));

// An array is an object too, and an empty one would pass for a policy with nothing chosen.
const policy = v.pipe(
  v.custom((input) => !Array.isArray(input), 'Expected Object'),
  choices,
);

const accessRule = v.strictObject({
  client: v.optional(client),
  deny: v.picklist(['read', 'write']),
  filter: validFilter,
});

const acl = v.strictObject({
  text: v.string(),
  mosquitto: v.optional(v.picklist(MOSQUITTO_VERSIONS)),
  noMatch: v.optional(v.picklist(['allow', 'deny'])),
});

const brokerName = v.pipe(
  v.string(),
  v.check((name) => name.trim() !== '' && name.length <= 30, 'Expected a name of 1 to 30 characters'),
);

const bridge = v.strictObject({
  conf: v.string(),
  remoteConf: v.optional(v.string()),
  remoteClients: v.array(client),
  names: v.optional(v.strictObject({ local: brokerName, remote: brokerName })),
  mosquitto: v.optional(v.picklist(MOSQUITTO_VERSIONS)),
});

const scenario: v.GenericSchema<unknown, Scenario> = v.strictObject({
  format: v.literal(FORMAT),
  version,
  profile: v.optional(v.picklist(PROFILE_IDS)),
  policy: v.optional(policy),
  access: v.optional(v.array(accessRule)),
  acl: v.optional(acl),
  users: v.optional(v.array(v.strictObject({ username: shortText, password: shortText }))),
  bridge: v.optional(bridge),
  steps: v.array(step),
});

function explain({ type, expected, received, path, message }: v.BaseIssue<unknown>): ScenarioError {
  const where = (path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${shorten(String(key), LONGEST_QUOTE)}`,
  );
  const wanted = message || `Expected ${expected?.replace(/^\((.*)\)$/, '$1').replaceAll(' | ', ' or ')}`;
  const reason =
    type === 'strict_object' && expected === 'never'
      ? 'There is no such field.'
      : received === 'undefined' && where.length > 0
        ? 'This is required, but missing.'
        : `${wanted}, but found ${shorten(received, LONGEST_QUOTE)}.`;
  return new ScenarioError('malformed', where.join('').slice(1), reason);
}

const fieldOf = (value: unknown, key: string): unknown => (value as Record<string, unknown> | undefined)?.[key];

/** Refuses lists that are too long before any time goes into reading them. */
function checkLengths(input: unknown): void {
  const check = (list: unknown, path: string, most: number, what: string): unknown[] => {
    if (!Array.isArray(list)) return [];
    if (list.length > most) throw pastLimit(path, most, what);
    return list;
  };
  check(fieldOf(input, 'access'), 'access', LIMITS.accessRules, 'access rules');
  check(fieldOf(input, 'users'), 'users', LIMITS.users, 'users');
  check(fieldOf(input, 'steps'), 'steps', LIMITS.steps, 'steps').forEach((each, index) => {
    check(fieldOf(each, 'cuts'), `steps[${index}].cuts`, LIMITS.cutsPerStep, 'cuts in one step');
    check(fieldOf(each, 'userProperties'), `steps[${index}].userProperties`, LIMITS.userProperties, 'user properties');
  });
}

function textLength(value: unknown): number {
  if (typeof value === 'string') return value.length;
  let length = 0;
  if (typeof value === 'object') for (const each of Object.values(value ?? {})) length += textLength(each);
  return length;
}

/** Checks a document from outside, and gives a copy of it. Throws a `ScenarioError` that names the first fault. */
export function parseScenario(input: unknown): Scenario {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new ScenarioError('malformed', '', 'A scenario is an object with "format" and "steps".');
  }
  const format = fieldOf(input, 'format');
  if (typeof format === 'number' && format > FORMAT) {
    const reason = `This scenario is in format ${format}, from a newer release. This release reads format ${FORMAT}.`;
    throw new ScenarioError('newer-format', 'format', reason);
  }
  checkLengths(input);
  // An empty default message marks the issues that `explain` has to word itself.
  const result = v.safeParse(scenario, input, { abortEarly: true, message: '' });
  if (!result.success) throw explain(result.issues[0]);

  const { output } = result;
  if (textLength(output) > LIMITS.characters) throw pastLimit('', LIMITS.characters, 'characters of text');
  if (clientsOf(output.steps).length > LIMITS.clients) throw pastLimit('steps', LIMITS.clients, 'clients');
  const files = filesOf(output);
  checkBridge({ ...output, ...files });
  checkVersions(output);
  if (files.acl) gateOf(files.acl);
  return output;
}
