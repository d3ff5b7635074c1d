// Finds out what a broker offers to this login, so that a setting or an access rule is never taken for a fault.

import { stepsInContext } from '../../engine/model/clients.ts';
import { type Qos, VERSIONS, type Version } from '../../engine/model/mqtt.ts';
import { utf8Length } from '../../engine/model/packet-size.ts';
import type { Scenario, Step } from '../../engine/model/scenario.ts';
import { connect, connectAll, disconnect, listener, publish, resume, subscribe } from '../../engine/model/steps.ts';
import { splitShare } from '../../engine/topics/share.ts';
import type { Transcript } from '../../engine/transcript/transcript.ts';
import { isShared } from './area.ts';
import { filtersOf, highestQos, messagesOf } from './contents.ts';
import type { Announced } from './greet.ts';
import { needsRoot } from './obstacles.ts';
import { BrokerProblem, noAnswer, onePerLogin, renamesTopics } from './problem.ts';
import type { Reason } from './reasons.ts';
import type { Visit } from './visit.ts';

export interface Survey {
  versions: Version[];
  announced: Announced;
  maxQos: Qos;
  /** What did not work in a trial, though the broker did not say so. */
  failed: Extract<Reason, 'wildcards' | 'retain' | 'sessions' | 'shares' | 'root-access' | 'drops'>[];
}

/** Some brokers answer a ping ahead of a message. The first of these waits that lets every message arrive is kept. */
const QUIET_STEPS_MS = [15, 100, 400, 1_600];
/** More than the fixed parts of a packet and a prefix take. */
const PACKET_OVERHEAD = 100;

export async function acceptedVersions(visit: Visit): Promise<Pick<Survey, 'versions' | 'announced'>> {
  async function greet(version: Version): Promise<Announced | BrokerProblem> {
    const answer = await visit.greet(version);
    if (answer instanceof BrokerProblem && answer.cause === 'one-per-login') throw answer;
    return answer;
  }
  // The greeting in 5.0 goes first, because it stores no session. The other does not wait for long, so that a broker
  // that never answers costs little more than one time-out.
  const first = greet('5.0');
  const headStart = AbortSignal.timeout(Math.ceil(visit.timeoutMs / 5));
  await Promise.race([first, new Promise((resolve) => headStart.addEventListener('abort', resolve))]);
  let [in5, in311] = await Promise.all([first, greet('3.1.1')]);
  if (in5 instanceof BrokerProblem && in311 instanceof BrokerProblem) throw in311.cause === 'version' ? in5 : in311;
  // One may have been refused only because the other was connected, or for its Keep Alive.
  if (in5 instanceof BrokerProblem && !['version', 'no-answer'].includes(in5.cause)) in5 = await greet('5.0');
  const announced = in5 instanceof BrokerProblem ? {} : in5;
  visit.manner.keepAlive = announced.serverKeepAlive || visit.manner.keepAlive;
  if (in311 instanceof BrokerProblem && in311.cause !== 'version') in311 = await greet('3.1.1');
  const outcomes = { '5.0': in5, '3.1.1': in311 };
  return { announced, versions: VERSIONS.filter((version) => !(outcomes[version] instanceof BrokerProblem)) };
}

async function trial(visit: Visit, steps: Step[], quietMs: (step: number) => number): Promise<Transcript | undefined> {
  const { version } = visit.manner;
  const inVersion = steps.map((step) =>
    version === '3.1.1' && step.op === 'connect' ? { ...step, sessionExpiry: undefined } : step,
  );
  return (await visit.play({ format: 1, version, steps: inVersion }, quietMs)).seen;
}

const hears = (seen: Transcript | undefined, step: number): boolean =>
  seen?.some((line) => line.startsWith(`${step} panel PUBLISH `)) ?? false;

const bothGotIn = (seen: Transcript): boolean => seen.includes('0 sensor CONNACK') && seen.includes('1 panel CONNACK');
const secondReplacedFirst = (seen: Transcript): boolean =>
  bothGotIn(seen) && seen.some((line) => /^[01] sensor connection closed/.test(line));

/** Whether the broker takes all connections of this login for one client. It publishes nothing. */
export async function isOneClientPerLogin(visit: Visit): Promise<boolean> {
  const steps = [...connectAll('sensor', 'panel'), disconnect('panel'), disconnect('sensor')];
  return secondReplacedFirst((await trial(visit, steps, () => visit.manner.quietMs)) ?? []);
}

async function findQuiet(visit: Visit): Promise<void> {
  const first = 3;
  const payloads = ['1', '2', '3'];
  const steps = [
    ...connectAll('sensor', 'panel'),
    subscribe('panel', 'trial'),
    ...payloads.map((payload) => publish('sensor', 'trial', payload)),
  ];
  for (const quietMs of QUIET_STEPS_MS) {
    visit.manner.quietMs = quietMs;
    const scenario: Scenario = { format: 1, version: visit.manner.version, steps };
    const { seen, isRenamed } = await visit.play(scenario, (step) => (step < first ? 0 : quietMs));
    if (!seen) throw noAnswer(visit.timeoutMs);
    if (isRenamed) throw renamesTopics();
    if (secondReplacedFirst(seen)) {
      throw onePerLogin('If a device uses this login, we have disconnected it. Check that it is connected again.');
    }
    if (!bothGotIn(seen)) {
      throw new BrokerProblem(
        'turned-away',
        'The broker does not let us have two connections at once, and the scenarios need several. It may have a limit on connections, or allow one for each login.',
      );
    }
    const isOnTime = (payload: string, at: number): boolean =>
      seen.includes(`${first + at} panel PUBLISH "trial" "${payload}" QoS 0`);
    if (payloads.every(isOnTime)) return;
    if (!seen.includes('2 panel SUBACK 0x00') || seen.some((line) => line.endsWith('closed'))) break;
  }
  const { prefix } = visit.target;
  const advice = prefix
    ? 'The login must be able to publish and subscribe to every topic below the prefix. A rule with the client identifier in it, such as `%c`, is not enough, because we use many identifiers.'
    : 'Use --prefix to name a topic below which this login may publish and subscribe, such as `home/test`.';
  throw new BrokerProblem(
    'prefix-refused',
    `A test message under ${prefix ? `${prefix}/` : ''}${visit.token}… did not arrive. Access rules probably refuse that topic, and a broker does not have to say so. ${advice}`,
  );
}

async function grantedQos(visit: Visit): Promise<Qos> {
  for (const qos of [2, 1] as const) {
    const seen = await trial(visit, listener('panel', 'trial', { qos }), () => 0);
    const granted = ([2, 1, 0] as const).find((each) => seen?.includes(`1 panel SUBACK 0x0${each}`));
    if (granted !== undefined) return granted;
  }
  return 0;
}

/** Whether the panel gets a message at the last step. It is asked twice, the second time with more patience. */
async function works(visit: Visit, steps: Step[]): Promise<boolean> {
  const last = steps.length - 1;
  const { quietMs } = visit.manner;
  if (hears(await trial(visit, steps, () => quietMs), last)) return true;
  return hears(await trial(visit, steps, (step) => 4 * quietMs + (step === last ? 1_000 : 100)), last);
}

/** Throws a `BrokerProblem` if no scenario could be played. */
export async function survey(visit: Visit): Promise<Survey> {
  const { versions, announced } = await acceptedVersions(visit);
  visit.manner.version = versions[0] ?? '3.1.1';
  visit.manner.canDrop = await visit.tryDrop();
  await findQuiet(visit);
  const maxQos = (announced.maximumQoS as Qos | undefined) ?? (await grantedQos(visit));
  visit.manner.maxQos = maxQos;

  const qos = maxQos && 1;
  const pair = connectAll('sensor', 'panel');
  const trials: [Survey['failed'][number], Step[] | false | undefined][] = [
    [
      'wildcards',
      announced.wildcardSubscriptionAvailable !== false && [
        ...pair,
        subscribe('panel', 'trial/#'),
        publish('sensor', 'trial/a', '1'),
      ],
    ],
    [
      'retain',
      announced.retainAvailable !== false && [
        ...pair,
        publish('sensor', 'trial', '1', { qos, retain: true }),
        subscribe('panel', 'trial'),
      ],
    ],
    [
      'sessions',
      [
        connect('sensor'),
        resume('panel', 600),
        subscribe('panel', 'trial', { qos }),
        disconnect('panel'),
        resume('panel', 600),
        publish('sensor', 'trial', '1', { qos }),
      ],
    ],
    [
      'shares',
      versions.includes('5.0') &&
        announced.sharedSubscriptionAvailable !== false && [
          ...pair,
          subscribe('panel', '$share/group/trial'),
          publish('sensor', 'trial', '1'),
        ],
    ],
    [
      'root-access',
      visit.target.allow?.includes('whole-broker') && [
        ...pair,
        subscribe('panel', '#'),
        publish('sensor', '/trial', '1'),
      ],
    ],
  ];
  const failed: Survey['failed'] = visit.manner.canDrop ? [] : ['drops'];
  for (const [feature, steps] of trials) if (steps && !(await works(visit, steps))) failed.push(feature);
  return { versions, announced, maxQos, failed };
}

/** What a scenario needs that this broker does not offer, if anything. */
export function lackFor(scenario: Scenario, { versions, announced, failed }: Survey): Reason | undefined {
  const { steps } = scenario;
  const inContext = stepsInContext(scenario);
  if (inContext.some(({ step, version }) => step.op === 'connect' && !versions.includes(version))) return 'version';

  const messages = messagesOf(scenario);
  const uses = {
    wildcards: filtersOf(scenario).some((filter) => /[+#]/.test(splitShare(filter).pattern)),
    retain: messages.some(({ retain }) => retain),
    sessions: steps.some((step) => step.op === 'connect' && (step.clean === false || step.sessionExpiry)),
    shares: inContext.some(
      ({ step, version }) => version === '5.0' && step.op === 'subscribe' && isShared(step.filter),
    ),
    'root-access': needsRoot(scenario),
    drops: steps.some(({ op, cuts }) => op === 'drop' || cuts?.length),
  };
  const { maximumQoS = 2, topicAliasMaximum = 0, maximumPacketSize = Number.POSITIVE_INFINITY } = announced;
  const isPastAnnounced =
    highestQos(scenario) > maximumQoS ||
    (uses.retain && announced.retainAvailable === false) ||
    (uses.wildcards && announced.wildcardSubscriptionAvailable === false) ||
    (uses.shares && announced.sharedSubscriptionAvailable === false) ||
    (announced.subscriptionIdentifiersAvailable === false && steps.some((step) => 'subId' in step)) ||
    steps.some((step) => step.op === 'publish' && (step.alias ?? 0) > topicAliasMaximum) ||
    messages.some(({ topic = '', payload }) => utf8Length(topic + payload) + PACKET_OVERHEAD > maximumPacketSize);
  return isPastAnnounced ? 'announced' : failed.find((feature) => uses[feature]);
}
