import { opposite, type Side, type TopicLine, writeTopicLine } from '../bridges/bridge.ts';
import type { Crossing } from '../bridges/cross.ts';
import { literal, type Phrase, say } from '../model/phrase.ts';
import type { Lane } from './lanes.ts';

/** A line for this one name. A level with a space becomes `+`, since a space ends the pattern. */
function lineFor(name: string, end: Side, { qos }: TopicLine): string {
  const pattern = name.replace(/[^/]+/g, (level) => (level.includes(' ') || level[0] === '"' ? '+' : level));
  return writeTopicLine({ pattern, direction: end === 'local' ? 'out' : 'in', qos, prefix: { local: '', remote: '' } });
}

/** A change to the lane's file that makes a name cross. */
export function fixForMiss({ bridge, end }: Lane, { line, cause }: Crossing & { outcome: 'missed' }, name: string) {
  const topic = bridge.topics.find((each) => each.line === line);
  if (!topic) return;
  const { prefix } = topic;
  const change = (changes: Partial<TopicLine>): Phrase =>
    say`Change line ${line} of the ${bridge.names.local} broker to ${literal(writeTopicLine({ ...topic, ...changes }))}.`;
  switch (cause) {
    case 'direction':
      return change({ direction: 'both' });
    case 'other-prefix':
      return change({ prefix: { local: prefix.remote, remote: prefix.local } });
    case 'prefix':
      return say`${change({ prefix: { ...prefix, [end]: '' } })} Or publish to ${literal(prefix[end] + name)}.`;
    case 'unsubscribed':
      return say`Add the line ${literal('bridge_attempt_unsubscribe false')}.`;
    case 'skipped':
      return change({ qos: topic.qos === 1 ? 2 : 1 });
    default:
      return say`To carry this topic name to the ${bridge.names[opposite(end)]} broker, add the line ${literal(lineFor(name, end, topic))} to the bridge of the ${bridge.names.local} broker.`;
  }
}
