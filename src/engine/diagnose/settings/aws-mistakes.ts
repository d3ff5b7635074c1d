// AWS was not run. These rest on its developer guide, as docs/access.md says.
import { type AwsAction, globShape, hasAction, PREFIXES } from '../../access/aws-resources.ts';
import { fits } from '../../access/shape.ts';
import { literal, say } from '../../model/phrase.ts';
import type { Draft, Finding } from '../finding.ts';
import { allowing } from './aws-statements.ts';
import { cite, folded, found } from './cite.ts';
import type { Policy } from './rules.ts';
import { meantWord } from './spelling.ts';

const base = { cause: 'policy-mistake', severity: 'fault', certainty: 'shown' } as const;
const ACTIONS = Object.keys(PREFIXES) as AwsAction[];
const EFFECTS: Record<AwsAction, string> = {
  'iot:Connect': 'AWS refuses every connection',
  'iot:Publish': 'AWS refuses every publish',
  'iot:Subscribe': 'AWS refuses every subscription',
  'iot:Receive': 'No message reaches the device',
};

const statementFor = (action: AwsAction, resource: string): string =>
  JSON.stringify({ Effect: 'Allow', Action: action, Resource: resource }, null, 2);

/** The same resource, as this action needs it. */
function resourceFor(action: AwsAction, text: string): string {
  const start = /^arn:.*?:(?=topic\/|topicfilter\/|client\/)/.exec(text)?.[0] ?? 'arn:aws:iot:REGION:ACCOUNT:';
  if (action === 'iot:Connect') return `${start}client/\${iot:Connection.Thing.ThingName}`;
  const name = /:topic(?:filter)?\/(.*)/s.exec(text)?.[1] ?? 'YOUR/TOPIC';
  return start + PREFIXES[action] + (action === 'iot:Subscribe' ? name : name.replace(/[+#]/g, '*'));
}

/** All the policies are taken to be for one device, so one may allow what another leaves out. */
function neverAllowed(policies: readonly Policy[], action: AwsAction): Draft | undefined {
  const grantsOf = (each: AwsAction) => policies.flatMap((policy) => allowing(policy, each));
  if (grantsOf(action).length > 0) return undefined;
  const statements = policies.flatMap(({ statements, source }) =>
    statements.filter(({ allows }) => allows).map((each) => ({ ...each, source })),
  );
  const title = say`${EFFECTS[action]} under this policy`;
  const fixWith = (text = '') => ({
    advice: say`Add a statement like this.`,
    text: statementFor(action, resourceFor(action, text)),
  });

  const named = statements.find(
    ({ actions, notAction }) => !notAction && actions.some((each) => each.toLowerCase() === action.toLowerCase()),
  );
  if (named) {
    const [resource] = named.resources;
    const [kind = ''] = /^\w+\//.exec(resource?.path ?? '') ?? [];
    return {
      ...base,
      title,
      detail: say`${literal(action)} is checked against a ${literal(PREFIXES[action])} resource, and its statement has none.`,
      evidence: [cite({ ...named, line: resource?.line ?? named.line }, kind)],
      fix: fixWith(resource?.text),
    };
  }
  for (const statement of statements) {
    const slip = statement.actions.find((each) => !hasAction(statement, action) && meantWord(each, ACTIONS) === action);
    if (!slip) continue;
    const line = statement.source.lines.findIndex((text) => text.includes(slip)) + 1 || statement.line;
    const fix = { advice: say`Correct its spelling.`, text: action };
    return {
      ...base,
      title,
      detail: say`AWS IoT has no action ${literal(slip)}.`,
      evidence: [cite({ ...statement, line }, slip)],
      fix,
    };
  }

  const needers: Record<AwsAction, AwsAction[]> = {
    'iot:Connect': ['iot:Publish', 'iot:Subscribe'],
    'iot:Publish': [],
    'iot:Subscribe': ['iot:Receive'],
    'iot:Receive': ['iot:Subscribe'],
  };
  const [needer] = needers[action].flatMap(grantsOf);
  if (!needer) return undefined;
  const need =
    action === 'iot:Connect'
      ? say`An MQTT client needs ${literal(action)}`
      : say`A subscriber needs both ${literal('iot:Subscribe')} and ${literal('iot:Receive')}`;
  return {
    ...base,
    severity: action === 'iot:Receive' ? 'fault' : 'risk',
    certainty: 'suggested',
    title,
    detail: say`${need}. No statement here allows ${literal(action)}, but another policy of the device may.`,
    evidence: [cite(needer)],
    fix: fixWith(`:${needer.path}`),
  };
}

/** No topic name holds `+` or `#`, so a `topic/` resource with one matches nothing. */
function mqttWildcards(policy: Policy, policies: readonly Policy[]): Draft[] {
  const actions = ['iot:Publish', 'iot:Receive'] as const;
  const grants = new Map(
    actions.map((action) => [action, policies.flatMap((each) => allowing(each, action)).slice(0, 500)]),
  );
  return policy.statements.flatMap((statement) =>
    statement.resources.flatMap(({ line, path = '', text }): Draft[] => {
      const [wildcard] = /^topic\/.*[+#]/s.test(path) ? (/[+#]/.exec(path) ?? []) : [];
      if (!wildcard) return [];
      const meant = path.replace(/[+#]/g, 'x');
      const isLost = (action: (typeof actions)[number]): boolean =>
        hasAction(statement, action) &&
        !(statement.allows && grants.get(action)?.some((grant) => fits(globShape(grant.path), meant)));
      if (!actions.some(isLost)) return [];
      return [
        {
          ...base,
          title: say`${literal(path)} ${statement.allows ? 'allows' : 'denies'} no message`,
          detail: say`In a policy, ${literal('+')} and ${literal('#')} are plain characters, and no topic name has them. The wildcard is ${literal('*')}, which also matches slashes.`,
          evidence: [cite({ source: policy.source, line }, wildcard)],
          fix: { advice: say`Use this resource instead.`, text: text.replace(/[+#]/g, '*') },
        },
      ];
    }),
  );
}

function unfilled({ statements, hasVariables, source }: Policy): Draft | undefined {
  const resource = statements.flatMap(({ resources }) => resources).find(({ text }) => text.includes('${iot:'));
  if (hasVariables || !resource) return undefined;
  return {
    ...base,
    severity: 'risk',
    certainty: 'suggested',
    title: say`AWS may read the policy’s variables as plain text`,
    detail: say`Variables came with the policy language of 2012, and this policy does not ask for that version.`,
    evidence: [cite({ source, line: resource.line })],
    fix: { advice: say`Put this at the top of the policy.`, text: '"Version": "2012-10-17",' },
  };
}

export const awsMistakes = (policies: readonly Policy[]): Finding[] => [
  ...found(...ACTIONS.map((action) => neverAllowed(policies, action)), ...policies.map(unfilled)),
  ...policies.flatMap((policy) => folded(mqttWildcards(policy, policies))),
];
