import { literal, type Phrase, say } from '../model/phrase.ts';
import { readPolicy, type Statement } from './aws-policy.ts';
import { type AwsAction, type FilledResource, hasAction, PREFIXES, resourceFiller } from './aws-resources.ts';
import { type AccessClient, type AccessRequest, type Action, decided, type Judge, noting } from './decision.ts';
import { firstMatch, type Hit } from './first-match.ts';
import { type NearRule, RIGHT_TOPIC, withNearest } from './nearest.ts';
import { after, fits, RUN, type Shape } from './shape.ts';

const checkedAs = (name: AwsAction) => ({ name, prefix: PREFIXES[name] });

const OPERATIONS = {
  connect: checkedAs('iot:Connect'),
  publish: checkedAs('iot:Publish'),
  subscribe: checkedAs('iot:Subscribe'),
  receive: checkedAs('iot:Receive'),
};
type Operation = keyof typeof OPERATIONS;

const covers = (statement: Statement, operation: Operation): boolean =>
  hasAction(statement, OPERATIONS[operation].name);

function hitsOf(statement: Statement, resources: readonly FilledResource[], path: string): Hit[] {
  const { allows, conditionLine } = statement;
  const condition = conditionLine === undefined ? undefined : say`the Condition on line ${conditionLine}`;
  const hits = resources
    .filter(({ widest }) => fits(widest, path))
    .map(({ line, sure, doubt, path: text = '' }) => ({
      line,
      allows,
      text,
      doubt: sure && fits(sure, path) ? undefined : doubt,
    }));
  if (!statement.notResource) return hits.map((hit) => ({ ...hit, doubt: condition ?? hit.doubt }));
  if (hits.some(({ doubt }) => !doubt)) return [];
  const because = say`because its ${literal('NotResource')} does not list ${literal(path)}`;
  return [{ line: statement.line, allows, because, doubt: condition ?? hits[0]?.doubt }];
}

function missOf(
  { line, widest, text, path: written = text }: FilledResource,
  action: Action,
  topic: string,
  isCovered: boolean,
): NearRule[] {
  const { name, prefix } = OPERATIONS[action];
  const path = prefix + topic;
  const near = (closeness: number, why: Phrase): NearRule[] => [{ line, closeness, why: () => why }];
  if (!isCovered)
    return fits(widest, path)
      ? near(Number.MAX_SAFE_INTEGER, say`Its statement does not have the action ${literal(name)}.`)
      : [];

  const otherPrefix = OPERATIONS[action === 'subscribe' ? 'publish' : 'subscribe'].prefix;
  if (fits(widest, otherPrefix + topic)) {
    return near(RIGHT_TOPIC, say`${literal(name)} is checked against ${literal(prefix)}, not ${literal(otherPrefix)}.`);
  }
  const asMeant: Shape = widest.map((mark) => (mark === '+' || mark === '#' ? RUN : mark));
  if (fits(asMeant, path)) {
    return near(
      RIGHT_TOPIC,
      say`In a policy, ${literal('+')} and ${literal('#')} are plain characters. The wildcards are ${literal('*')} and ${literal('?')}.`,
    );
  }
  const alike = [...path].findIndex((character, at) => character !== widest[at]);
  return near(alike < 0 ? path.length : alike, say`${literal(written)} does not match ${literal(path)}.`);
}

export function awsJudge(text: string): Judge {
  const policy = readPolicy(text);
  const fill = resourceFiller(policy);
  const resourcesOf = ({ resources }: Statement, client: AccessClient): FilledResource[] =>
    resources.map((resource) => fill(resource, client));

  const covering = (operation: Operation): Set<Statement> =>
    new Set(policy.statements.filter((statement) => covers(statement, operation)));
  const statementsFor: Record<Operation, Set<Statement>> = {
    connect: covering('connect'),
    publish: covering('publish'),
    subscribe: covering('subscribe'),
    receive: covering('receive'),
  };

  /** A Deny wins wherever it stands, so those come first. */
  const hitsFor = (client: AccessClient, operation: Operation, subject: string): Hit[] =>
    [...statementsFor[operation]]
      .flatMap((statement) => hitsOf(statement, resourcesOf(statement, client), OPERATIONS[operation].prefix + subject))
      .sort((one, other) => Number(one.allows) - Number(other.allows));

  const nearRules = (request: AccessRequest): NearRule[] =>
    policy.statements
      .filter(({ allows, notResource }) => allows && !notResource)
      .flatMap((statement) =>
        resourcesOf(statement, request).flatMap((resource) =>
          missOf(resource, request.action, request.topic, statementsFor[request.action].has(statement)),
        ),
      );

  function connectNote(client: AccessClient): Phrase | undefined {
    const first = hitsFor(client, 'connect', client.clientId).find(({ allows, doubt }) => allows || !doubt);
    return first?.allows
      ? undefined
      : say`But this policy does not allow ${literal('iot:Connect')} for ${literal(client.clientId)}.`;
  }

  function subscribeNote({ action, ...client }: AccessRequest): Phrase | undefined {
    const { name, prefix } = OPERATIONS.subscribe;
    const maySubscribe = (statement: Statement): boolean =>
      statement.allows &&
      (statement.notResource || resourcesOf(statement, client).some(({ widest }) => after(widest, prefix).length > 0));
    if (action !== 'receive' || [...statementsFor.subscribe].some(maySubscribe)) return undefined;
    return say`A message arrives only through a subscription, and this policy allows ${literal(name)} on no ${literal(prefix)} resource.`;
  }

  return {
    hashNeedsLevel: true,
    seesShareName: true,
    admit(client) {
      const { name, prefix } = OPERATIONS.connect;
      const unmatched = say`No statement allows ${literal(name)} on ${literal(prefix + client.clientId)}.`;
      return firstMatch(hitsFor(client, 'connect', client.clientId), 'connect', decided(false, unmatched));
    },
    decide(request) {
      const { action, topic } = request;
      const { name, prefix } = OPERATIONS[action];
      const hits = hitsFor(request, action, topic);
      const unmatched = decided(false, say`No statement allows ${literal(name)} on ${literal(prefix + topic)}.`);
      const decision = firstMatch(hits, action, unmatched);
      if (decision === unmatched) return withNearest(decision, nearRules(request));
      return decision.allowed ? noting(noting(decision, connectNote(request)), subscribeNote(request)) : decision;
    },
    shapes: (client, action) =>
      [...statementsFor[action]]
        .flatMap((statement) => resourcesOf(statement, client))
        .flatMap(({ sure, widest, doubt }) => (sure && doubt ? [sure, widest] : [widest]))
        .flatMap((shape) => after(shape, OPERATIONS[action].prefix)),
  };
}
