import { literal, type Phrase, say } from '../model/phrase.ts';
import type { AwsPolicy, Resource, Statement } from './aws-policy.ts';
import type { AccessClient } from './decision.ts';
import { fits, ONE, RUN, type Shape } from './shape.ts';

/** A resource with one client's values in it. */
export interface FilledResource extends Resource {
  /** What it matches for certain, if anything. */
  sure?: Shape;
  /** What it may match, depending on the doubt. */
  widest: Shape;
  doubt?: Phrase;
}

export const globShape = (text: string): Shape =>
  [...text].map((mark) => (mark === '*' ? RUN : mark === '?' ? ONE : mark));

/** How the resource begins that each action is checked against. */
export const PREFIXES = {
  'iot:Connect': 'client/',
  'iot:Publish': 'topic/',
  'iot:Subscribe': 'topicfilter/',
  'iot:Receive': 'topic/',
} as const;

export type AwsAction = keyof typeof PREFIXES;

export const hasAction = ({ actions, notAction }: Statement, wanted: AwsAction): boolean =>
  actions.some((action) => fits(globShape(action.toLowerCase()), wanted.toLowerCase())) !== notAction;

function variableOf(name: string, { clientId, variables = {} }: AccessClient): string | undefined {
  const known = Object.entries({ ...variables, 'iot:ClientId': clientId });
  return known.findLast(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** A policy that names one region and one account is taken to be used there. With several, the request's are not known. */
function placeDoubt({ statements }: AwsPolicy): (resource: Resource) => Phrase | undefined {
  const resources = statements.flatMap(({ resources }) => resources);
  const parts = ['region', 'account'] as const;
  const varying = parts.filter(
    (part) => new Set(resources.map((resource) => resource[part]).filter((name) => name && name !== '*')).size > 1,
  );
  return (resource) => {
    const empty = parts.find((part) => resource[part] === '');
    if (empty) return say`how AWS reads ${literal(resource.text)}, which has no ${empty}`;
    const part = varying.find((part) => resource[part] !== '*');
    return part && say`the ${part} that the client connects to, since the policy names several`;
  };
}

export function resourceFiller(policy: AwsPolicy): (resource: Resource, client: AccessClient) => FilledResource {
  const doubtOfPlace = placeDoubt(policy);
  function fill(resource: Resource, client: AccessClient): FilledResource {
    if (resource.path === undefined) {
      return {
        ...resource,
        widest: [RUN],
        doubt: say`how AWS reads ${literal(resource.text)}, which lacks a part of an ARN`,
      };
    }
    let doubt = doubtOfPlace(resource);
    let isKnown = !doubt;
    const parts = resource.path.split(/\$\{([^}]*)\}/).map((part, index): [sure: Shape, widest: Shape] => {
      if (index % 2 === 0) return [globShape(part), globShape(part)];
      if (policy.hasVariables && /^[*?$]$/.test(part)) return [[part], [part]];
      const value = policy.hasVariables ? variableOf(part, client) : undefined;
      if (value === undefined) {
        isKnown = false;
        doubt = policy.hasVariables
          ? say`the value of ${literal(`\${${part}}`)}`
          : say`whether AWS fills in variables without ${literal('"Version": "2012-10-17"')}`;
        return [[], [RUN]];
      }
      if (/[*?]/.test(value)) doubt ??= say`whether AWS takes the * or ? in ${literal(value)} as a wildcard`;
      return [[...value], globShape(value)];
    });
    const sure = isKnown ? parts.flatMap(([shape]) => shape) : undefined;
    return { ...resource, sure, widest: parts.flatMap(([, shape]) => shape), doubt };
  }

  // A resource without a variable is the same for every client.
  const constant = new Map<Resource, FilledResource>();
  return (resource, client) => {
    const filled = constant.get(resource) ?? fill(resource, client);
    if (!resource.path?.includes('${')) constant.set(resource, filled);
    return filled;
  };
}
