import { isLoopback } from '../../model/loopback.ts';
import { say } from '../../model/phrase.ts';
import { connect } from '../../model/steps.ts';
import { finding } from '../finding.ts';
import { quote, type Tally, tally } from '../log/line.ts';
import type { Stranger } from '../log/records.ts';
import { replayOf } from './replay.ts';
import { causeOf, linesOf } from './strangers.ts';
import { code, howOften, someone, type Watcher } from './watcher.ts';

const USER = { username: 'user', password: 'right' };

const story = (id: string) =>
  replayOf(
    (isFixed) => ({
      users: [USER],
      policy: { allowAnonymous: false },
      steps: [connect(id, { ...USER, ...(!isFixed && { password: 'wrong' }) })],
    }),
    say`The password is not the one that the broker has. The broker refuses the login and closes the connection.`,
    say`With the right username and password, the broker accepts the client.`,
  );

export function loginRefused(): Watcher {
  const refusals = new Map<string, Tally<Stranger>>();
  const ids = new Map<string, Set<string>>();
  /** Those who got in after their last refusal. */
  const mended = new Set<string>();

  function refuse(stranger: Stranger): void {
    const key = stranger.host ?? stranger.id ?? '';
    tally(refusals, key, stranger, stranger.line);
    mended.delete(key);
    const own = ids.get(key) ?? new Set();
    if (stranger.id !== undefined && own.size < 100) ids.set(key, own.add(stranger.id));
  }

  return {
    stranger(stranger) {
      if (causeOf(stranger) === 'login-refused') refuse(stranger);
    },
    ended(ending) {
      if (causeOf(ending) !== 'login-refused' || ending.connection.client.isOwnBridge) return;
      const { connection, ...close } = ending;
      refuse({ ...close, socket: undefined, host: connection.host, id: connection.client.id });
    },
    opened({ host = '', client }) {
      if (refusals.has(host) && (ids.get(host)?.has(client.id) ?? !isLoopback(host))) mended.add(host);
    },
    findings: ({ version }, others) =>
      [...refusals].map(([key, tries]) => {
        const { first, last, count } = tries;
        const clients = [...(ids.get(key) ?? [])];
        const isMended = mended.has(key);
        const since2 =
          version === '1.x'
            ? []
            : say` Since Mosquitto 2.0, a ${code('listener')} line also turns off access without a login.`;
        return finding({
          cause: 'login-refused',
          severity: isMended && count <= 2 ? 'risk' : 'fault',
          certainty: 'shown',
          title: say`The broker refuses the login of ${someone(clients.length === 1 ? clients[0] : undefined, first.host)}`,
          detail: say`It was refused ${howOften(tries)}.${isMended ? ' A later login from there was accepted.' : ''} The username or password is wrong or missing, and the log does not say which.${since2}`,
          clients,
          count,
          evidence: [
            ...quote([...linesOf(first), last], first.host, 'not authorised', 'bad username or password'),
            ...others.settings('allow_anonymous', 'password_file'),
          ],
          fix: {
            advice: say`Check the username and password in the client. To set a password on the broker, run this with your own file and username, and then restart the broker. If you do not know this address, someone else is trying to log in.`,
            text: 'mosquitto_passwd /etc/mosquitto/passwd USERNAME',
          },
          guide: '/troubleshoot/cannot-connect/#login-refused',
          ...story(clients[0] ?? 'client'),
        });
      }),
  };
}
