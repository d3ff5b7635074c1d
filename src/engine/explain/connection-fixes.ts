// What a client's connections and sessions have to do with a message that it lacks.

import type { RefusalCause } from '../model/causes.ts';
import type { BrokerEvent, EventType, Run } from '../model/events.ts';
import { say } from '../model/phrase.ts';
import type { Answer } from './answer.ts';
import { describeEvent } from './describe-event.ts';

export const KEEP_SESSION =
  'Keep the session across connections: Clean Start 0 with a Session Expiry that is longer than the time offline, or Clean Session 0 in 3.1.1.';

export const RESUME = 'resume the session before it ends, with Clean Start 0 (Clean Session 0 in 3.1.1).';

export const USE_PERSISTENCE = 'Turn on the broker’s persistence, so that it keeps its data over a restart.';

export const CHECK_ON_BROKER = 'Try it on the real broker, or write the rule so that it can be judged here.';

const LOG_IN = 'Connect with a username and password that the broker knows.';

const CONNECT_FIXES: Partial<Record<RefusalCause, string>> = {
  anonymous: LOG_IN,
  'bad-login': LOG_IN,
  'password-alone': 'Give a username together with the password.',
  'client-id': 'Use a shorter client identifier.',
  'invalid-name': 'Give the will one valid topic name, with no wildcards in it.',
  'qos-too-high': 'Give the will a QoS that the broker supports.',
  'too-large':
    'Use a smaller will or a shorter client identifier, or raise the broker’s limit on the size of a packet.',
  'zero-limit': 'Use a limit of 1 or more, or none.',
  denied: 'Change the broker’s access rules so that this client may connect.',
  unjudged: CHECK_ON_BROKER,
};

/** Why the broker refused the client's last attempt to connect before the event at index `at`, if it did. */
export function whyRefused(run: Run, client: string | undefined, at: number): Omit<Answer, 'outcome'> | undefined {
  const index = run.events.findLastIndex(
    (event, place) =>
      place < at &&
      (event.type === 'connected' || (event.type === 'refused' && event.packet === 'CONNECT')) &&
      event.client === client,
  );
  const event = run.events[index];
  const fix = event?.type === 'refused' && (event.objection?.fix ?? CONNECT_FIXES[event.cause]);
  if (!event || !fix) return;
  return { reason: describeEvent(event), rule: event.rule, policy: event.policy, fix: [fix], event: index };
}

/** The client's last event of one of these types, up to the one at index `at`. */
const latest = <Type extends EventType>({ events }: Run, client: string, types: readonly Type[], at = Infinity) =>
  events.findLast(
    (event, index) => index <= at && types.includes(event.type as Type) && 'client' in event && event.client === client,
  ) as BrokerEvent<Type> | undefined;

/** What would have kept the session that the client had lost by the event at index `at`. */
export function sessionFix(run: Run, client: string, at: number): string {
  if (latest(run, client, ['session-ended'], at)?.cause !== 'restart') return KEEP_SESSION;
  // Persistence saves only a session that outlasts its connection.
  const isLasting = latest(run, client, ['connected'], at)?.sessionExpiry !== 0;
  return isLasting ? USE_PERSISTENCE : `${USE_PERSISTENCE} ${KEEP_SESSION}`;
}

/** Brings the answer for a message that still waits for this client up to the end of the run. */
export function stillWaiting(run: Run, client: string, answer: Answer): Answer {
  if (latest(run, client, ['connected', 'disconnected', 'silenced'])?.type === 'connected') return answer;
  const refusal = whyRefused(run, client, Infinity);
  if (refusal) return { ...answer, ...refusal, reason: say`${answer.reason} It tries to return. ${refusal.reason}` };
  return { ...answer, fix: [`Reconnect and ${RESUME}`] };
}
