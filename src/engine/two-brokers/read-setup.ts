import { type Bridge, ConfError, filterOn, opposite, SIDES } from '../bridges/bridge.ts';
import { readBridges } from '../bridges/read-bridges.ts';
import { type Conf, readConf, type Setting, wordOf, wordsOf } from '../import/mosquitto-conf.ts';
import type { BridgeSetup, Side } from '../model/bridging.ts';
import { namesOf } from '../model/bridging.ts';
import { ScenarioError } from '../model/errors.ts';
import { pastLimit } from '../model/limits.ts';
import { literal, type Phrase, say } from '../model/phrase.ts';
import type { Scenario } from '../model/scenario.ts';
import { SHARE_PREFIX } from '../topics/share.ts';

const MOST_TOPIC_LINES = 200;

const FIELDS = { local: 'conf', remote: 'remoteConf' } as const;

/** These change what arrives. To pass over them would give a wrong answer. */
const NOT_SIMULATED = new Set([
  'acl_file',
  'bridge_max_packet_size',
  'max_qos',
  'max_queued_bytes',
  'max_queued_messages',
  'maximum_qos',
  'message_size_limit',
  'mount_point',
  'notification_topic',
  'queue_qos0_messages',
  'retain_available',
  'upgrade_outgoing_qos',
]);

function objectionTo({ name, value }: Setting): Phrase | undefined {
  if (value === undefined) {
    return say`This line can hold a password, and a scenario is saved and shared as plain text. Delete the line. The simulated bridge needs no login.`;
  }
  if (NOT_SIMULATED.has(name) || (name === 'start_type' && wordsOf(value)[0] !== 'automatic')) {
    return say`A scenario does not simulate this ${literal(name)} line. Put ${literal('#')} in front of it.`;
  }
}

function checkSimulated({ settings }: Conf): void {
  let first: Setting | undefined;
  for (const setting of settings) {
    const objection = objectionTo(setting);
    if (objection) throw new ConfError(setting.line, objection);
    if (!setting.name.startsWith('address')) continue;
    first ??= setting;
    if (wordOf(first) !== wordOf(setting)) {
      throw new ConfError(setting.line, say`A scenario has two brokers, but line ${first.line} has another address.`);
    }
  }
}

/** Supplies the lines that say only where the other broker is, so that `topic` lines can stand alone. */
function completed(conf: Conf): Conf {
  const has = (start: string): boolean => conf.settings.some(({ name }) => name === start || name === `${start}es`);
  if (has('connection') || (conf.settings.length === 0 && conf.problems.length === 0)) return conf;
  const line = conf.settings[0]?.line ?? 1;
  const supplied = ['connection', ...(has('address') ? [] : ['address'])];
  const firstProblem = conf.problems[0];
  if (firstProblem && firstProblem.line <= line) throw new ConfError(firstProblem.line, firstProblem.reason);
  return { ...conf, settings: [...supplied.map((name) => ({ line, name, value: 'other' })), ...conf.settings] };
}

function readFile(text: string, { mosquitto }: BridgeSetup): Bridge[] {
  const conf = readConf(text);
  checkSimulated(conf);
  const bridges = readBridges(completed(conf), mosquitto);
  const shared = bridges
    .flatMap(({ topics }) => topics)
    .find((topic) => SIDES.some((side) => filterOn(side, topic).startsWith(SHARE_PREFIX)));
  if (shared) throw new ConfError(shared.line, say`A scenario does not simulate a bridge with a shared subscription.`);
  return bridges;
}

/** The bridges in one broker's file. Throws a `ScenarioError` with the line and the cause. */
export function bridgesOf(setup: BridgeSetup, file: Side): Bridge[] {
  const path = `bridge.${FIELDS[file]}`;
  const names = namesOf(setup);
  try {
    const bridges = readFile(setup[FIELDS[file]] ?? '', setup);
    if (bridges.flatMap(({ topics }) => topics).length > MOST_TOPIC_LINES) {
      throw pastLimit(path, MOST_TOPIC_LINES, 'topic lines');
    }
    return bridges.map((bridge) => ({ ...bridge, names: { local: names[file], remote: names[opposite(file)] } }));
  } catch (error) {
    if (!(error instanceof ConfError)) throw error;
    throw new ScenarioError('malformed', path, error.message, error.line);
  }
}

/** Throws a `ScenarioError` if a scenario's bridge lines are bad, or its steps do not fit its number of brokers. */
export function checkBridge({ bridge, profile = 'standard', steps }: Scenario): void {
  if (bridge && profile !== 'standard' && !profile.startsWith('mosquitto')) {
    const reason =
      'The simulator bridges only two Mosquitto brokers. Use Mosquitto or the standard, or use one broker.';
    throw new ScenarioError('malformed', 'profile', reason);
  }
  const index = steps.findIndex(({ op }) => (bridge ? op === 'restart' : op === 'link-down' || op === 'link-up'));
  if (index >= 0) {
    const reason = bridge ? 'A restart cannot be simulated together with a bridge.' : 'This step needs a bridge.';
    throw new ScenarioError('malformed', `steps[${index}].op`, reason);
  }
  if (bridge) for (const file of SIDES) bridgesOf(bridge, file);
}
