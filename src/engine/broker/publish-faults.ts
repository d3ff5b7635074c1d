// What is wrong with a PUBLISH that costs its sender the connection.
import type { Message } from '../model/messages.ts';
import { publishSize } from '../model/packet-size.ts';
import { TOPIC_ALIAS_INVALID } from '../model/reason-codes.ts';
import { checkName } from '../topics/validity.ts';
import { invalidTopic, type Refusal, sizeFault } from './packets.ts';
import type { Link, World } from './world.ts';

const packet = 'PUBLISH';

/** A message that is sent again has its topic name and no alias, because aliases end with their connection. */
const asSent = (message: Message, dup: boolean): Message =>
  dup ? { ...message, alias: undefined } : { ...message, topic: message.byAlias ? '' : message.topic };

function aliasFault({ policy }: World, { alias, byAlias, topic }: Message): Refusal | undefined {
  if (alias === undefined) return;
  const fields = { packet, rule: 'topic-aliases', text: String(alias) } as const;
  const excess = { found: alias, most: policy.topicAliasMaximum };
  const invalid = { ...fields, cause: 'alias-invalid', reasonCode: TOPIC_ALIAS_INVALID } as const;
  if (alias === 0) return invalid;
  if (alias > excess.most) return { ...invalid, policy: 'topicAliasMaximum', excess };
  if (byAlias && topic === '') return { ...fields, cause: 'alias-unknown' };
}

function responseTopicFault({ responseTopic }: Message): Refusal | undefined {
  if (responseTopic === undefined) return;
  const check = checkName(responseTopic);
  if (check.valid) return;
  return { ...invalidTopic(packet, responseTopic, check), rule: 'request-response', cause: 'response-topic' };
}

export const packetFault = (world: World, link: Link, message: Message, dup: boolean): Refusal | undefined =>
  sizeFault(world, packet, () => publishSize(asSent(message, dup), link.version)) ??
  // An alias that never stood for a name leaves the client nothing else to send again.
  (dup && message.topic !== '' ? undefined : aliasFault(world, message)) ??
  responseTopicFault(message);
