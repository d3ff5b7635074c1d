import type { FixedChoice } from '../model/causes.ts';
import type { Flaw } from '../model/flaw.ts';
import type { Message } from '../model/messages.ts';
import { propertiesOf } from '../model/options.ts';
import { NO_MATCHING_SUBSCRIBERS, NOT_AUTHORIZED, QOS_NOT_SUPPORTED, SUCCESS } from '../model/reason-codes.ts';
import type { RuleId } from '../model/rules.ts';
import type { BrokerPublishStep, PublishStep, Will } from '../model/scenario.ts';
import { checkName } from '../topics/validity.ts';
import { closesOver, mayUse, type Permission } from './access.ts';
import { createFlight, handshake, QOS_RULES, type Receiver } from './handshake.ts';
import { invalidTopic, only5, type Refusal, refuse, refuseAndClose } from './packets.ts';
import { refusedByProfile } from './profile.ts';
import { packetFault } from './publish-faults.ts';
import { route } from './route.ts';
import { type Connection, createMessage, emit, type World } from './world.ts';

const isSys = (topic: string): boolean => topic === '$SYS' || topic.startsWith('$SYS/');

export const QOS_TOO_HIGH = {
  rule: 'maximum-qos',
  policy: 'maxQos',
  cause: 'qos-too-high',
  reasonCode: QOS_NOT_SUPPORTED,
} as const;

function messageOf(
  world: World,
  origin: Message['origin'],
  { topic, payload, qos = 0, retain = false }: Will | BrokerPublishStep,
  from?: string,
  more?: Partial<Message>,
): Message {
  return createMessage(world, { origin, from, topic, payload, qos, retain, expiry: undefined, ...more });
}

/** Whether the publisher may use this valid name. */
function judge(world: World, message: Message): { refusal?: Refusal; permission: Permission } {
  const { from, topic } = message;
  if (from === undefined) return { permission: {} };
  const { dollarPublishing } = world.policy;
  const fields = { packet: 'PUBLISH', text: topic, message } as const;
  if (dollarPublishing === 'refuse' ? topic[0] === '$' : dollarPublishing === 'except-sys' && isSys(topic)) {
    const refusal = { ...fields, rule: 'dollar-publishing', policy: 'dollarPublishing', cause: 'dollar-name' } as const;
    return { refusal, permission: {} };
  }
  const permission = mayUse(world, from, 'publish', topic);
  const { cause, access } = permission;
  const choice = message.origin === 'client' && !access ? 'denied-publish' : undefined;
  return { refusal: cause && { ...fields, rule: 'access-control', cause, choice, access }, permission };
}

function accept(world: World, message: Message, { access }: Permission, warning?: Flaw): boolean {
  const byChoice = message.from !== undefined && message.topic[0] === '$';
  const rule = byChoice
    ? 'dollar-publishing'
    : (warning?.rule ?? (access ? 'access-control' : 'no-wildcards-in-names'));
  const policy = byChoice ? 'dollarPublishing' : undefined;
  emit(world, { type: 'validated', rule, policy, message, warning, access });
  return route(world, message);
}

export const brokerReceives: Receiver = (world, connection, flight, dup) => {
  const { client, version } = connection;
  const { message } = flight;
  const { topic, payload, qos, alias } = message;
  const check = checkName(topic);
  const request = { packet: 'PUBLISH', text: topic, payload, qos } as const;
  if (check.valid && refusedByProfile(world, connection, request, { message })) return;
  // Only 5.0 can announce a Maximum QoS, so only a 5.0 client can be blamed for passing it.
  const isTooHigh = version === '5.0' && qos > world.policy.maxQos;
  const fault =
    packetFault(world, connection, message, dup) ??
    (check.valid ? undefined : invalidTopic('PUBLISH', topic, check)) ??
    (isTooHigh ? { ...QOS_TOO_HIGH, packet: 'PUBLISH' as const } : undefined);
  if (fault) {
    refuseAndClose(world, connection, { ...fault, message });
    return;
  }
  if (alias !== undefined && !dup) {
    emit(world, {
      type: 'alias',
      rule: 'topic-aliases',
      client,
      message,
      alias,
      action: message.byAlias ? 'used' : 'set',
    });
  }
  const { refusal, permission } = judge(world, message);
  if (!refusal) {
    return accept(world, message, permission, check.valid ? check.warning : undefined)
      ? SUCCESS
      : NO_MATCHING_SUBSCRIBERS;
  }
  flight.refused = true;
  if (refusal.cause === 'unjudged') refuse(world, connection, refusal);
  else if (closesOver(world, connection, permission)) refuseAndClose(world, connection, { ...refusal, closes: true });
  else {
    const reasonCode = qos > 0 ? only5(connection, NOT_AUTHORIZED) : undefined;
    refuse(world, connection, { ...refusal, reasonCode });
    return reasonCode ?? SUCCESS;
  }
};

/** One table serves both ends, since a packet that does not arrive is the last that its connection carries. */
function applyAlias({ aliases }: Connection, { topic, alias }: PublishStep): Partial<Message> | undefined {
  if (alias === undefined) return;
  if (topic === '') return { alias, byAlias: true, topic: aliases.get(alias) ?? '' };
  aliases.set(alias, topic);
  return { alias };
}

/** `answerTo` is the id of the request that this answers. */
export function publish(world: World, connection: Connection | undefined, step: PublishStep, answerTo?: number): void {
  const { client, expiry } = step;
  const message = messageOf(world, 'client', step, client, {
    ...(connection?.version === '5.0' && { expiry, ...propertiesOf(step), ...applyAlias(connection, step) }),
    ...(answerTo !== undefined && { answerTo }),
  });
  if (!connection) {
    emit(world, { type: 'ignored', rule: 'connect-first', client, cause: 'offline', action: 'publish', message });
    return;
  }
  const isExchange = answerTo !== undefined || message.responseTopic !== undefined;
  emit(world, { type: 'published', rule: isExchange ? 'request-response' : QOS_RULES[message.qos], message, client });
  handshake(world, connection, createFlight(world, connection, message), brokerReceives);
}

/** Publishes a message that starts inside the broker, and so has no first hop. */
function publishWithin(world: World, message: Message, rule: RuleId, choice?: FixedChoice): void {
  emit(world, { type: 'published', rule, choice, message, client: message.from });
  const check = checkName(message.topic);
  if (!check.valid) {
    refuse(world, undefined, { ...invalidTopic('PUBLISH', message.topic, check), message, reasonCode: undefined });
    return;
  }
  const { refusal, permission } = judge(world, message);
  if (refusal) refuse(world, undefined, refusal);
  else accept(world, message, permission, check.warning);
}

export const brokerPublish = (world: World, step: BrokerPublishStep): void =>
  publishWithin(world, messageOf(world, 'broker', step), step.topic[0] === '$' ? 'sys-topics' : 'fan-out');

export const publishWill = (world: World, client: string, will: Will, rule: RuleId, choice?: FixedChoice): void =>
  publishWithin(world, messageOf(world, 'will', will, client), rule, choice);
