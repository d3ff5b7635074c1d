import { type Phrase, say } from '../model/phrase.ts';
import { checkName, validateFilter } from '../topics/validity.ts';
import { awsJudge } from './aws.ts';
import {
  type AccessClient,
  type AccessOptions,
  type AccessRequest,
  BadRules,
  type Decision,
  type Judge,
} from './decision.ts';
import { type Dialect, dialectOf } from './dialect.ts';
import { emqxJudge } from './emqx.ts';
import { mosquittoJudge } from './mosquitto.ts';
import { type Reach, reachOf } from './reach.ts';

export interface CompiledAccess {
  /** Whose rules the text was read as. */
  dialect: Dialect;
  /** Set if the text cannot be read. Every answer then has the outcome `bad-rules`. */
  problem?: { line: number; reason: Phrase };
  check(request: AccessRequest): Decision;
  /** Whether the client may connect. Only an AWS IoT policy says. */
  admit?(client: AccessClient): Decision;
  reach(client: AccessClient, other: AccessClient): Reach;
}

const JUDGES: Record<Dialect, (text: string, options: AccessOptions) => Judge> = {
  mosquitto: mosquittoJudge,
  emqx: emqxJudge,
  aws: awsJudge,
};

const badRequest = (reason: Phrase): Decision => ({ allowed: null, outcome: 'bad-request', reason });

const clientFault = ({ clientId }: AccessClient): Decision | undefined =>
  clientId === ''
    ? badRequest(say`Rules never see an empty client identifier. Give the id that the broker assigned.`)
    : undefined;

function topicFault({ action, topic }: AccessRequest): Decision | undefined {
  const check = action === 'subscribe' ? validateFilter(topic) : checkName(topic);
  return check.valid ? undefined : badRequest(say`${check.reason} See column ${check.column}.`);
}

function unreachable(fault: Decision): Reach {
  const route = { ...fault, decisions: [] };
  return { reads: route, writes: route, imitates: route };
}

/** Reads a Mosquitto ACL file, an EMQX acl.conf or an AWS IoT policy once, for any number of questions. */
export function compileAccess(text: string, options: AccessOptions = {}): CompiledAccess {
  const dialect = dialectOf(text);
  try {
    const judge = JUDGES[dialect](text, options);
    return {
      dialect,
      check: (request) => clientFault(request) ?? topicFault(request) ?? judge.decide(request),
      admit: judge.admit,
      reach(client, other) {
        const fault = clientFault(client) ?? clientFault(other);
        return fault ? unreachable(fault) : reachOf(judge, client, other);
      },
    };
  } catch (error) {
    if (!(error instanceof BadRules)) throw error;
    const problem = { line: error.line, reason: error.reason };
    const fault: Decision = { allowed: null, outcome: 'bad-rules', ...problem };
    return { dialect, problem, check: () => fault, reach: () => unreachable(fault) };
  }
}
