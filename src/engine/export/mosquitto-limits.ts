import { DISCONNECT_WITH_WILL } from '../model/options.ts';
import type { Scenario } from '../model/scenario.ts';
import { CONTROL_CHARACTER } from '../topics/validity.ts';
import type { Program } from './moves.ts';
import { hasInvalidName, stringsOf } from './obstacles.ts';

/** What `mosquitto_sub` and `mosquitto_pub` 2.0 can do of this scenario. */
export function mosquittoClients({ steps }: Scenario): Program {
  // -R hides every message with the retain flag, which would include the live ones that these clients ask for.
  const wantFlag = new Set(
    steps.flatMap((step) => (step.op === 'subscribe' && step.retainAsPublished ? step.client : [])),
  );
  return {
    cannotSend(step) {
      if (hasInvalidName(step)) return 'mosquitto_pub refuses an invalid topic name.';
      const binary = step.op === 'connect' ? step.will?.payload : step.op === 'publish' && step.correlationData;
      const texts = [...stringsOf(step), binary || ''];
      if (texts.some((text) => CONTROL_CHARACTER.test(text)))
        return 'Mosquitto’s clients do not accept a control character here.';
    },
    approximate({ step, version }, events, note) {
      if (version !== '5.0') return step;
      if (step.op === 'disconnect' && step.reason) return { ...step, reason: DISCONNECT_WITH_WILL };
      if (step.op !== 'subscribe') return step;
      if (step.noLocal) note('No Local is left out: mosquitto_sub 2.0 does not have it.');
      const isRepeat = events.some((event) => event.type === 'subscribed' && event.replaced);
      const wantsNoReplay = step.retainHandling === 2 || (step.retainHandling === 1 && isRepeat);
      const hides = wantsNoReplay && !wantFlag.has(step.client);
      if (hides)
        note('mosquitto_sub 2.0 has no Retain Handling. The broker sends retained messages, and -R hides them.');
      else if (wantsNoReplay) note('Retain Handling is left out: mosquitto_sub 2.0 does not have it.');
      return { ...step, noLocal: false, retainHandling: hides ? 2 : 0 };
    },
    noTakeover:
      'The script kills the older mosquitto_sub first. Otherwise the two would keep reconnecting and disconnecting each other.',
    // A move has up to two pauses, and its programs have to start and connect.
    secondsPerMove: 2.5,
  };
}
