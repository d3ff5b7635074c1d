import { type AwsAction, globShape, hasAction, PREFIXES } from '../../access/aws-resources.ts';
import { after } from '../../access/shape.ts';
import type { Place } from './cite.ts';
import type { Policy } from './rules.ts';

export interface Grant extends Place {
  /** What follows the account in the resource's ARN. */
  path: string;
  isConditional: boolean;
}

/** The resources on which a policy may allow an action. What cannot be judged counts as a conditional grant of all. */
export const allowing = ({ statements, source }: Policy, action: AwsAction): Grant[] =>
  statements
    .filter((statement) => statement.allows && hasAction(statement, action))
    .flatMap(({ line, resources, notResource, conditionLine }) =>
      notResource
        ? { source, line, path: '*', isConditional: true }
        : resources.map(({ line, path }) => ({
            source,
            line,
            path: path ?? '*',
            isConditional: !path || conditionLine !== undefined,
          })),
    )
    .filter(({ path }) => after(globShape(path), PREFIXES[action]).length > 0);
