import { LIMITS } from '../model/limits.ts';
import type { Message } from '../model/messages.ts';
import { publish } from './publish.ts';
import { emit, meteredMatch, type Request, spend, tooMuch, type World } from './world.ts';

/** Whether this message comes, through other answers, from an answer that the client itself sent to this topic. */
function isOwnEcho(world: World, request: Message, client: string, topic: string): boolean {
  const beforeBridge = (id: number): Message | undefined => world.messages[world.messages[id]?.bridgedFrom ?? id];
  for (let each = beforeBridge(request.id); each?.answerTo !== undefined; each = beforeBridge(each.answerTo)) {
    spend(world, 1);
    if (each.from === client && each.topic === topic) return true;
  }
  return false;
}

/** What a client with this `answer` does about a message that it has got. */
export function respond(world: World, { answer, message, delivery }: Request): void {
  if (world.requests.length > LIMITS.requests) throw tooMuch(world, LIMITS.requests, 'messages to answer in one step');
  const { payload, qos, filter } = answer;
  const { client, correlationData, responseTopic: topic = answer.topic } = delivery;
  if (filter !== undefined && !meteredMatch(world, filter, message.topic)) return;
  if (topic === undefined || isOwnEcho(world, message, client, topic)) {
    const cause = topic === undefined ? 'no-topic' : 'loop';
    emit(world, { type: 'unanswered', rule: 'request-response', client, message, cause });
    return;
  }
  const connection = world.sessions.get(client)?.connection;
  publish(world, connection, { op: 'publish', client, topic, payload, qos, correlationData }, message.id);
}
