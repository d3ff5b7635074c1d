import { literal, say } from '../../model/phrase.ts';
import type { Draft, Finding } from '../finding.ts';
import { anonymousLine, type Broker, isOn, type Listener, last, PLUGINS, securityOf } from './brokers.ts';
import { cite, folded } from './cite.ts';

const guide = '/troubleshoot/cannot-connect/#login-refused';

const checksLogins = (broker: Broker, listener: Listener): boolean =>
  last(securityOf(broker, listener), 'password_file') !== undefined ||
  last(broker.latest, ...PLUGINS) !== undefined ||
  ['use_identity_as_username', 'use_subject_as_username'].some((name) => isOn(last(listener.settings, name)));

function refusesAll(broker: Broker, listener: Listener): Draft[] {
  const anonymous = anonymousLine(broker, listener);
  if (broker.isOld || isOn(anonymous) || checksLogins(broker, listener)) return [];
  const { unseen, perListener, latest } = broker;
  const elsewhere = perListener ? last(latest, 'password_file', 'allow_anonymous') : undefined;
  const why = anonymous
    ? say`Clients with no username are not allowed`
    : say`Since Mosquitto 2.0, a listener refuses clients with no username unless you allow them`;
  const scope = perListener
    ? say` With ${literal('per_listener_settings true')}, only the lines below a listener count for it.`
    : '';
  return [
    {
      cause: 'login-refused',
      guide,
      severity: unseen ? 'risk' : 'fault',
      certainty: unseen ? 'suggested' : 'shown',
      title: say`The listener on ${listener.port ? `port ${listener.port}` : 'the Unix socket'} refuses every client`,
      detail: say`${why}, and there is no password file or plugin that could accept a username.${scope}${unseen ? ' An included file may have one.' : ''}`,
      evidence: [listener.at, anonymous ?? elsewhere, unseen].flatMap((place) => (place ? cite(place) : [])),
      fix: {
        advice: say`Make a password file with ${literal('mosquitto_passwd')}, and add this line below the listener. On a network that you trust, ${literal('allow_anonymous true')} works too.`,
        text: 'password_file /etc/mosquitto/passwords',
      },
    },
  ];
}

/** A listener whose own `allow_anonymous` line is overruled by a later one, which says `wins`. */
export function overruled(broker: Broker, wins: boolean) {
  return broker.listeners.flatMap((listener) => {
    const own = last(listener.settings, 'allow_anonymous');
    const winner = anonymousLine(broker, listener);
    const isOverruled = own && winner?.name === own.name && isOn(own) !== wins && isOn(winner) === wins;
    if (!isOverruled) return [];
    return {
      port: listener.port,
      evidence: [cite(listener.at), cite(own), cite(winner, winner.value ?? '')],
      detail: say`${literal('allow_anonymous')} holds for all listeners, and its last line wins.`,
      fix: {
        advice: say`Put this line at the top of the file. Then give each listener its own ${literal('allow_anonymous')}, ${literal('password_file')} and ${literal('acl_file')} lines.`,
        text: 'per_listener_settings true',
      },
    };
  });
}

export function loginRefused(broker: Broker): Finding[] {
  const surprises = overruled(broker, false).map(
    ({ port, ...rest }): Draft => ({
      cause: 'login-refused',
      guide,
      severity: 'fault',
      certainty: 'shown',
      title: say`Port ${port} refuses clients with no username, although its own line allows them`,
      ...rest,
    }),
  );
  return folded(surprises.length > 0 ? surprises : broker.listeners.flatMap((each) => refusesAll(broker, each)));
}
