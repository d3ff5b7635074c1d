import { carriesFrom, filterOn, SIDES, type TopicLine, writeTopicLine } from '../../bridges/bridge.ts';
import { cross } from '../../bridges/cross.ts';
import { reaches, subscriptionsOn } from '../../bridges/subscriptions.ts';
import { literal, type Phrase, say } from '../../model/phrase.ts';
import type { Draft, Finding, Fix } from '../finding.ts';
import type { LogFacts } from '../inputs.ts';
import { overBridge } from './bridge-replay.ts';
import type { Broker, PlacedBridge } from './brokers.ts';
import { cite, folded } from './cite.ts';

const MOST_LINES = 200;

function draft(bridge: PlacedBridge, line: number, isSure: boolean, title: Phrase, detail: Phrase, fix: Fix): Draft {
  const standing = isSure
    ? ({ severity: 'fault', certainty: 'shown' } as const)
    : ({ severity: 'risk', certainty: 'suggested' } as const);
  return { cause: 'bridge-misses', ...standing, title, detail, evidence: [cite({ ...bridge, line })], fix };
}

function misread(bridge: PlacedBridge, topic: TopicLine): Draft[] {
  const { line, caution, pattern, prefix } = topic;
  const title = say`The bridge ${literal(bridge.name)} uses other topics than line ${line} seems to say`;
  const isHarmless = /^\s*topic +[^"'“\s]\S* +\S+(?: +"")+\s*$/.test(bridge.source.lines[line - 1] ?? '');
  if (caution && !isHarmless) {
    const advice = say`Write the pattern, the direction and the QoS, and then any prefixes. Use no quotes, except ${literal('""')} for an empty prefix.`;
    return [draft(bridge, line, true, title, caution, { advice })];
  }
  for (const side of SIDES) {
    const start = prefix[side];
    const joins = say`The ${side} prefix goes in front of the pattern, so on the ${side} broker the bridge uses ${literal(filterOn(side, topic))}.`;
    const mended = (change: Partial<TopicLine>): string => writeTopicLine({ ...topic, ...change });
    if (start.endsWith('/') && start !== '/' && pattern.startsWith(start)) {
      const text = mended({ pattern: pattern.slice(start.length) });
      return [draft(bridge, line, false, title, joins, { advice: say`Leave the prefix out of the pattern.`, text })];
    }
    if (/[\p{L}\d]$/u.test(start) && /^[\p{L}\d]/u.test(pattern)) {
      const text = mended({ prefix: { ...prefix, [side]: `${start}/` } });
      const fix = { advice: say`End the prefix with a slash.`, text };
      return [draft(bridge, line, false, title, say`${joins} Mosquitto adds no slash.`, fix)];
    }
  }
  return [];
}

function cancelled(bridge: PlacedBridge): Draft[] {
  const { removedBy, byFilter } = subscriptionsOn('remote', bridge);
  return [...removedBy]
    .filter(([filter]) => !byFilter.has(filter))
    .map(([filter, { line }]) =>
      draft(
        bridge,
        line,
        true,
        say`Nothing comes in over the bridge ${literal(bridge.name)} for ${literal(filter)}`,
        say`An earlier line subscribes to this filter on the remote broker. This ${literal('out')} line then unsubscribes from it.`,
        {
          advice: say`Use one line with the direction ${literal('both')}, or add this to the bridge.`,
          text: 'bridge_attempt_unsubscribe false',
        },
      ),
    );
}

/** Names in the log that fit a line's pattern, but lack its prefix. */
function leftBehind(bridges: readonly PlacedBridge[], bridge: PlacedBridge, topic: TopicLine, log: LogFacts): Draft[] {
  const { pattern, prefix, line } = topic;
  if (!carriesFrom('local', topic) || prefix.local === '' || !/[^+#/]/.test(pattern)) return [];
  const filter = filterOn('local', topic);
  // A local prefix alone is the usual way to keep the other broker's names apart. If it is in use, it is understood.
  if (prefix.remote === '' && log.published.some((each) => reaches(filter, each.topic))) return [];
  const left = log.published.find(
    ({ topic: name }) =>
      reaches(pattern, name) && bridges.every((each) => cross(each, 'local', name).outcome === 'missed'),
  );
  if (!left) return [];
  const text = writeTopicLine({ ...topic, prefix: { ...prefix, local: '' } });
  const { mosquitto } = bridge;
  const missed = draft(
    bridge,
    line,
    false,
    say`${literal(left.topic)} never crosses the bridge ${literal(bridge.name)}`,
    say`The local prefix goes in front of the pattern, so the bridge takes only ${literal(filter)}.`,
    {
      advice: say`If it should cross, leave the local prefix empty. Names that come in then have no prefix either.`,
      text,
    },
  );
  return [
    {
      ...missed,
      clients: [left.client],
      replay: {
        fault: overBridge(
          { conf: writeTopicLine(topic), mosquitto },
          left.topic,
          say`The message stays on the local broker.`,
        ),
        fixed: overBridge({ conf: text, mosquitto }, left.topic, say`With no local prefix, the message crosses.`),
      },
      evidence: [cite({ ...bridge, line }, prefix.local), { ...left.evidence, marks: [left.topic] }],
    },
  ];
}

export function bridgeMisses({ bridges }: Broker, log?: LogFacts): Finding[] {
  const lines = bridges.flatMap((bridge) => bridge.topics.map((topic) => ({ bridge, topic })));
  const slips = lines.flatMap(({ bridge, topic }) => misread(bridge, topic));
  return [
    slips.filter(({ severity }) => severity === 'fault'),
    slips.filter(({ severity }) => severity === 'risk'),
    bridges.flatMap(cancelled),
    log ? lines.slice(0, MOST_LINES).flatMap(({ bridge, topic }) => leftBehind(bridges, bridge, topic, log)) : [],
  ].flatMap(folded);
}
