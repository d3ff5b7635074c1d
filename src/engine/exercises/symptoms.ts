import type { Message } from '../model/messages.ts';
import { clientLiteral, type Literal, literal, type Phrase, payloadLiteral, say } from '../model/phrase.ts';
import type { Shortfall } from '../scenario/goals.ts';

const named = ({ payload }: Message): Literal => payloadLiteral(payload || '(empty)');

/** What was seen instead of a goal. It names the symptom and leaves the diagnosis to `causeOfShortfall`. */
export function describeShortfall(shortfall: Shortfall): Phrase {
  if (shortfall.why === 'not-sent') return ['No such message is published.'];
  if (shortfall.why === 'access') return shortfall.symptom;
  if (shortfall.why === 'missing') {
    return say`${named(shortfall.message)} does not arrive${shortfall.through ? ' there' : ''}.`;
  }
  if (shortfall.why === 'same-name') {
    const { message } = shortfall.event;
    return say`${named(shortfall.earlier)} and ${named(message)} both go to ${literal(message.topic)}.`;
  }
  if (shortfall.why === 'stored') {
    const { message } = shortfall;
    return message
      ? say`The broker has the retained message ${named(message)} for ${literal(message.topic)}.`
      : ['The broker has no retained message there.'];
  }
  if (shortfall.why === 'loop') return say`${named(shortfall.event.message)} goes back and forth between the brokers.`;
  const who = clientLiteral(shortfall.event.client);
  if (shortfall.why === 'closed') {
    return say`The broker ${shortfall.event.type === 'refused' ? 'refuses the connection from' : 'closes the connection to'} ${who}.`;
  }
  const { message, delivery } = shortfall.event;
  const gets = say`${who} gets ${named(message)}`;
  switch (shortfall.why) {
    case 'unwanted':
      return say`${gets}.`;
    case 'last':
      return say`The last message that ${who} gets is ${named(message)}.`;
    case 'otherwise': {
      const how = {
        qos: `at QoS ${delivery.qos}`,
        retain: `with retain flag ${+delivery.retain}`,
        subId: 'without that identifier',
        since: 'only earlier',
        before: 'too late',
      }[shortfall.aspect];
      return say`${gets}, but ${how}.`;
    }
    default: {
      const { found, why } = shortfall;
      const only = why === 'too-few' ? 'only ' : '';
      const times = ['once', 'twice'][found.length - 1] ?? `${found.length} times`;
      const alike = found.every((event) => event.message.payload === message.payload);
      return alike
        ? say`${named(message)} arrives ${only}${times}.`
        : say`In all, ${only}${found.length} messages arrive.`;
    }
  }
}
