// What a bridge does with a message, in words.
import { opposite } from '../bridges/bridge.ts';
import { matchingLines, renamerOf, sentences } from '../bridges/cross.ts';
import type { Refusal } from '../bridges/refusals.ts';
import type { Excess } from '../model/events.ts';
import type { Message } from '../model/messages.ts';
import { hasProperties } from '../model/options.ts';
import { literal, type Phrase, payloadLiteral, say, shorten } from '../model/phrase.ts';
import { counted, figure } from '../model/quantities.ts';
import type { RuleId } from '../model/rules.ts';
import { type Lane, nameAcross } from './lanes.ts';
import type { Loop } from './loops.ts';
import type { Report, Shipment } from './network.ts';

export type Loss = 'no-session' | 'qos-0' | 'full' | 'expired';

const LONGEST_PAYLOAD = 40;

export const NO_BRIDGE = {
  action: 'missed',
  rule: 'bridge-topics',
  file: 'local',
  line: 1,
  phrase: ['The message does not cross, because there is no bridge.'],
  fix: ['Add a topic line.'],
} as const;

const here = ({ bridge, end }: Lane): string => `the ${bridge.names[end]} broker`;
const there = ({ bridge, end }: Lane): string => `the ${bridge.names[opposite(end)]} broker`;
const what = ({ payload }: Message): Phrase =>
  payload === '' ? ['an empty message'] : [payloadLiteral(shorten(payload, LONGEST_PAYLOAD))];

function ruleOf({ message, qos, cause }: Shipment, name: string, isEcho: boolean): RuleId {
  if (isEcho) return 'bridge-loops';
  if (cause === 'queue') return 'bridge-outage';
  if (message.retain) return 'bridge-retained';
  if (qos < message.qos) return 'bridge-qos';
  return name === message.topic ? 'bridge-topics' : 'bridge-prefixes';
}

/** `arrival` is the lane that brought the message to the broker that it now leaves. */
export function carried(shipment: Shipment, name: string, arrival?: Lane): Report {
  const { lane, message, topic, qos, retain, cause } = shipment;
  const renamer = renamerOf(lane.subscriptions, lane.end, message.topic);
  const load = {
    live: what(message),
    queue: say`${what(message)} from the queue`,
    retained: say`the retained message ${what(message)}`,
  }[cause ?? 'live'];
  const naming = name === message.topic ? 'with the same topic name' : say`as ${literal(name)}`;
  const flagSetting = lane.end === 'local' ? 'bridge_outgoing_retain false' : 'try_private false';
  const phrase = sentences(
    say`Line ${topic.line} carries ${load} ${arrival ? 'back ' : ''}to ${there(lane)} ${naming}.`,
    renamer &&
      renamer !== topic &&
      say`The name comes from line ${renamer.line}, the first matching line that has a prefix.`,
    qos < message.qos && say`Its QoS falls from ${message.qos} to ${qos}.`,
    message.retain && !retain && say`With ${literal(flagSetting)}, it loses its retain flag.`,
    !lane.bridge.isMqtt5 &&
      (hasProperties(message) || message.expiry !== undefined) &&
      say`It loses its properties, because the bridge uses MQTT 3.1.1. To keep them, add ${literal('bridge_protocol_version mqttv50')}.`,
    arrival?.bridge === lane.bridge &&
      say`With ${literal('try_private false')}, ${here(lane)} takes the bridge for an ordinary client.`,
    topic.caution,
  );
  const rule = ruleOf(shipment, name, arrival !== undefined);
  return { action: 'carried', rule, line: topic.line, name, qos, cause: cause ?? (arrival && 'echo'), phrase };
}

export function notReturned({ subscriptions }: Lane, { topic }: Message): Report {
  const line = matchingLines(subscriptions, topic)[0]?.line ?? 0;
  const phrase = say`Line ${line} matches the message here too, but the bridge does not take back what it has brought.`;
  return { action: 'not-returned', rule: 'bridge-loops', line, phrase };
}

export function looped({ message, topic }: Shipment, name: string, loop: Loop | false | undefined): Report {
  const course =
    loop === 'grows'
      ? say`, as ${literal(name)}. The topic name grows in each round, until it is too long for Mosquitto.`
      : '. Real brokers would pass it back and forth without end.';
  return {
    action: 'loop',
    rule: 'bridge-loops',
    line: topic.line,
    name,
    phrase: say`This is a loop. Line ${topic.line} would carry ${what(message)} again${course} The simulator stops it here.`,
    fix: ['Use one bridge for both directions, or make sure that no line matches what another bridge brings.'],
  };
}

export function refused({ lane, message, topic }: Shipment, name: string, { reason, closes }: Refusal): Report {
  const phrase = sentences(
    say`Line ${topic.line} takes ${what(message)}, but ${there(lane)} refuses it as ${name === '' ? 'an empty name' : literal(name)}.`,
    reason,
    closes && ['A real broker also closes the bridge’s connection. The simulator leaves it open.'],
  );
  const fix = ['Change the prefixes, so that the other broker accepts the new topic name.'];
  return { action: 'refused', rule: 'bridge-prefixes', line: topic.line, name, phrase, fix };
}

export function tooLarge({ lane, message, topic }: Shipment, name: string, { found, most }: Excess): Report {
  const phrase = say`Line ${topic.line} takes ${what(message)}, but its packet has ${counted(found, 'byte')}, and ${there(lane)} takes at most ${figure(most)}. The simulator drops the message. A real broker can also close the bridge’s connection.`;
  const fix = ['Publish a smaller message, or raise the broker’s limit on the size of a packet.'];
  return { action: 'refused', rule: 'packet-size', line: topic.line, name, phrase, fix };
}

export function queued({ lane, message, topic, qos }: Shipment): Report {
  const phrase = say`The link is down, so ${here(lane)} keeps ${what(message)} in a queue for the bridge.`;
  return {
    action: 'queued',
    rule: 'bridge-outage',
    line: topic.line,
    name: nameAcross(lane, message.topic),
    qos,
    phrase,
    fix: ['Restore the link.'],
  };
}

function whyNoSession({ bridge, end }: Lane): [reason: Phrase, fix: Phrase] {
  const setting = bridge.cleanedBy[end];
  if (setting) {
    return [
      say`With ${literal(`${setting} true`)}, nothing is queued for the bridge.`,
      say`Set ${literal(`${setting} false`)}.`,
    ];
  }
  const expiry = literal('bridge_session_expiry_interval');
  return [
    bridge.keepsSession[end] > 0
      ? ['The bridge’s session there has expired.']
      : say`With ${literal('mqttv50')} and no Session Expiry, the bridge’s session there ends with its connection.`,
    say`Use ${literal('mqttv311')}, or a long enough ${expiry} on Mosquitto 2.1.`,
  ];
}

function whyLost({ lane, message, topic }: Shipment, loss: Loss): [reason: Phrase, fix: Phrase] {
  const fixOfQos = ['Use QoS 1 or 2 on both the publish and the topic line.'];
  switch (loss) {
    case 'no-session':
      return whyNoSession(lane);
    case 'qos-0':
      return [
        message.qos > 0 && topic.qos === 0
          ? say`Line ${topic.line} lowers it to QoS 0, which is not queued.`
          : ['A message at QoS 0 is not queued.'],
        fixOfQos,
      ];
    case 'full':
      return [
        ['The queue for the bridge is full.'],
        say`Raise the queue limit, which Mosquitto calls ${literal('max_queued_messages')}.`,
      ];
    case 'expired':
      return [['It has expired in the queue.'], ['Publish with a longer Message Expiry Interval, or none.']];
  }
}

export function lost(shipment: Shipment, loss: Loss): Report {
  const { lane, message, topic, qos } = shipment;
  const [reason, fix] = whyLost(shipment, loss);
  const phrase = sentences(
    say`The link is down, and ${here(lane)} drops the bridge’s copy of ${what(message)}.`,
    reason,
    loss !== 'expired' &&
      message.retain &&
      message.payload !== '' && ['The last retained message still crosses when the link returns.'],
  );
  return { action: 'lost', rule: 'bridge-outage', line: topic.line, qos, phrase, fix };
}
