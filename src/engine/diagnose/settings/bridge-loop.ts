import { carriesFrom, filterOn, opposite, SIDES, type Side, writeTopicLine } from '../../bridges/bridge.ts';
import { cross } from '../../bridges/cross.ts';
import { refusalOf } from '../../bridges/refusals.ts';
import { numberIn, wordOf, wordsOf } from '../../import/mosquitto-conf.ts';
import { isLoopback } from '../../model/loopback.ts';
import { literal, say } from '../../model/phrase.ts';
import { commonName } from '../../topics/relations.ts';
import { matches } from '../../topics/scan.ts';
import type { Draft, Finding, Replay } from '../finding.ts';
import { overBridge } from './bridge-replay.ts';
import { type Broker, isOn, last, type PlacedBridge } from './brokers.ts';
import { cite, folded, found } from './cite.ts';

/** A bridge between two brokers. One that is not among the files is known by its address. */
interface Link {
  bridge: PlacedBridge;
  local: Broker;
  remote: Broker | string;
  /** The files do not prove which broker has the address. */
  isGuess: boolean;
  /** Nothing links the address to that broker, except that there is no other file. */
  isOnlyChoice?: boolean;
}

interface Hop {
  link: Link;
  /** Where the message starts this hop. */
  side: Side;
  line: number;
  name: string;
}

/** Prefixes can change a name on every round, so a loop is a message that is still travelling after this many hops. */
const MOST_HOPS = 24;
const MOST_LINKS = 12;
const MOST_FILTERS = 40;
const SERVICE =
  /\.(?:amazonaws\.com|azure-devices\.net|azure\.net|hivemq\.(?:cloud|com)|emqxsl\.com|emqx\.io|thethings\.\w+|mosquitto\.org)$/;

function addressOf({ settings }: PlacedBridge): { host: string; port: number } {
  const [address = ''] = wordsOf(last(settings, 'address', 'addresses')?.value);
  const [, host = address, port = '1883'] = /^(.*):(\d+)$/.exec(address) ?? [];
  return { host: host.toLowerCase(), port: numberIn(port) };
}

const listensOn = ({ listeners }: Broker, wanted: number): boolean =>
  listeners.length === 0 ? wanted === 1883 : listeners.some(({ port }) => port === wanted);

const wordsIn = (text: string): string[] => text.toLowerCase().split(/[^a-z\d]+/);

/** Whether a broker's listener has this address, or its file is named after it. */
function isNamed({ listeners, sources }: Broker, host: string): boolean {
  const label = /^[\d.]+$/.test(host) ? host : (host.split('.', 1)[0] ?? '');
  const isInName = (name = ''): boolean => `-${wordsIn(name).join('-')}-`.includes(`-${wordsIn(label).join('-')}-`);
  return (
    listeners.some((each) => each.host === host) ||
    (label !== 'mosquitto' && sources.some(({ name }) => isInName(name)))
  );
}

function linksOf(brokers: readonly Broker[]): Link[] {
  const ends = brokers.flatMap((local) => local.bridges.map((bridge) => ({ bridge, local, ...addressOf(bridge) })));
  const hasNames = ends.some(
    ({ local, host }) => !isLoopback(host) && brokers.some((each) => each !== local && isNamed(each, host)),
  );
  return ends.slice(0, MOST_LINKS).map(({ bridge, local, host, port }) => {
    const link = { bridge, local, isGuess: false };
    if (isLoopback(host) && local.listeners.length > 0 && listensOn(local, port)) return { ...link, remote: local };
    const fitting = brokers.filter((each) => each !== local && listensOn(each, port));
    const named = fitting.find((each) => isLoopback(host) || isNamed(each, host));
    // A broker does not bridge to itself, so an address that both files have is a third broker's.
    const isShared = ends.some((end) => end.local !== local && end.host === host && end.port === port);
    const isOnlyChoice =
      brokers.length === 2 && local.bridges.length === 1 && !hasNames && !isShared && !SERVICE.test(host);
    const remote = named ?? (isOnlyChoice ? fitting[0] : undefined);
    return remote ? { ...link, remote, isGuess: true, isOnlyChoice: !named } : { ...link, remote: `${host}:${port}` };
  });
}

/** A name for each two filters that overlap. */
function samplesOf(filters: readonly string[]): string[] {
  const some = [...new Set(filters)].filter((filter) => !filter.startsWith('$')).slice(0, MOST_FILTERS);
  const names = some.flatMap((one, index) =>
    some.slice(index).flatMap((other) => {
      const name = commonName(one, other);
      if (name === undefined) return [];
      // `a/#` also matches `a`, but a name below it is the more usual case.
      return name !== 'x' && matches(one, `${name}/x`) && matches(other, `${name}/x`) ? `${name}/x` : name;
    }),
  );
  return [...new Set(names)];
}

const filtersOf = ({ topics }: PlacedBridge, side: Side): string[] =>
  topics.filter((topic) => carriesFrom(side, topic)).map((topic) => filterOn(side, topic));

/** The hops of a message that never stops. A bridge does not send back what it has just brought. */
function follow(links: readonly Link[], at: Link['remote'], name: string, path: Hop[]): Hop[] | undefined {
  if (path.length === MOST_HOPS) return path;
  if (refusalOf(name)) return undefined;
  for (const link of links) {
    for (const side of SIDES) {
      if (link[side] !== at || (link === path.at(-1)?.link && link.local !== link.remote)) continue;
      const crossing = cross(link.bridge, side, name);
      if (crossing.outcome !== 'carried') continue;
      const loop = follow(links, link[opposite(side)], crossing.name, [
        ...path,
        { link, side, line: crossing.line, name },
      ]);
      if (loop) return loop;
    }
  }
}

/** Only for two brokers that each have a bridge, and only with the two lines that make the circle. */
function replayOf([there, back, again]: readonly Hop[]): Replay | undefined {
  if (!there || !back || there.link !== again?.link || there.link.local === back.link.local) return undefined;
  const [conf, remoteConf] = [there, back].map(({ link, line }) =>
    link.bridge.topics
      .filter((each) => each.line === line)
      .map(writeTopicLine)
      .join(),
  );
  if (there.side !== 'local' || !conf || !remoteConf) return undefined;
  const { mosquitto } = there.link.bridge;
  return {
    fault: overBridge(
      { conf, remoteConf, mosquitto },
      there.name,
      say`The message comes back. The simulation stops after one round, but real brokers go on.`,
    ),
    fixed: overBridge({ conf, mosquitto }, there.name, say`With one bridge, the message crosses once.`),
  };
}

function circling(links: readonly Link[]): Draft | undefined {
  let loop: Hop[] | undefined;
  const names = samplesOf(links.flatMap(({ bridge }) => SIDES.flatMap((side) => filtersOf(bridge, side))));
  for (const at of new Set(links.flatMap(({ local, remote }) => [local, remote]))) {
    for (const name of names) loop ??= follow(links, at, name, []);
  }
  const [first] = loop ?? [];
  if (!loop || !first) return undefined;
  const hops = [...new Map(loop.slice(-MOST_LINKS).map((hop) => [hop.link, hop])).values()];
  const isGuess = hops.some(({ link }) => link.isGuess);
  const mayBeChain = hops.some(({ link }) => link.isOnlyChoice);
  const toItself = hops.every(({ link }) => link.local === link.remote);
  return {
    cause: 'bridge-loop',
    severity: mayBeChain ? 'risk' : 'fault',
    certainty: isGuess ? 'suggested' : 'shown',
    title: say`A message to ${literal(first.name)} circles for ever${mayBeChain ? ', if these two brokers connect to each other' : ''}`,
    detail: toItself
      ? say`The bridge’s address is this broker’s own, so each message that it carries arrives here again.`
      : say`One bridge carries it across, and another brings it back. A bridge recognises only its own messages, so the round starts again.${isGuess ? ' This holds if the addresses lead to the brokers in these files.' : ''}`,
    evidence: hops
      .flatMap(({ link: { bridge }, line }) => [
        last(bridge.settings, 'address', 'addresses') ?? bridge,
        { ...bridge, line },
      ])
      .map((place) => cite(place))
      .sort((one, other) => one.file - other.file || one.line - other.line),
    replay: replayOf(loop),
    fix: {
      advice: toItself
        ? say`Give the bridge the other broker’s address.`
        : say`Keep one bridge between the brokers, and delete the other. One bridge with the direction ${literal('both')} carries messages both ways.`,
    },
  };
}

/** Without `try_private`, the other broker takes the bridge for an ordinary client. MQTT 5.0 has No Local instead. */
function echoing(bridge: PlacedBridge): Draft[] {
  const tryPrivate = last(bridge.settings, 'try_private');
  if (!tryPrivate || isOn(tryPrivate) || wordOf(last(bridge.settings, 'bridge_protocol_version')) === 'mqttv50')
    return [];
  for (const name of samplesOf(filtersOf(bridge, 'local'))) {
    const out = cross(bridge, 'local', name);
    if (out.outcome !== 'carried' || cross(bridge, 'remote', out.name).outcome !== 'carried') continue;
    return [
      {
        cause: 'bridge-loop',
        severity: 'risk',
        certainty: 'shown',
        title: say`A message to ${literal(name)} comes back over the bridge`,
        detail: say`With ${literal('try_private false')}, the other broker does not know that it is talking to a bridge. It sends the bridge its own messages, so local subscribers get them twice.`,
        evidence: [cite(tryPrivate), cite({ ...bridge, line: out.line })],
        fix: {
          advice: say`Use different topics for ${literal('in')} and ${literal('out')}. Or, if the other broker has MQTT 5.0 with No Local, add this to the bridge.`,
          text: 'bridge_protocol_version mqttv50',
        },
      },
    ];
  }
  return [];
}

export const bridgeLoop = (brokers: readonly Broker[]): Finding[] => [
  ...found(circling(linksOf(brokers))),
  ...folded(brokers.flatMap(({ bridges }) => bridges).flatMap(echoing)),
];
