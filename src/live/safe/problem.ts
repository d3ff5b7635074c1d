import type { Version } from '../../engine/model/mqtt.ts';
import { hexCode } from '../../engine/model/reason-codes.ts';
import { HiddenFailure } from '../websocket.ts';

const CANNOT_CONNECT = '/troubleshoot/cannot-connect/';

/** Why work on a broker could not start or go on, with the page of the guide that helps. The ids are stored in reports. */
export const GUIDES = {
  'connection-refused': `${CANNOT_CONNECT}#connection-refused`,
  'unknown-host': `${CANNOT_CONNECT}#no-answer`,
  'no-answer': `${CANNOT_CONNECT}#no-answer`,
  'login-refused': `${CANNOT_CONNECT}#login-refused`,
  'bad-certificate': `${CANNOT_CONNECT}#bad-certificate`,
  'wrong-protocol': `${CANNOT_CONNECT}#wrong-protocol`,
  websocket: `${CANNOT_CONNECT}#websocket`,
  version: `${CANNOT_CONNECT}#version-or-identifier`,
  identifier: `${CANNOT_CONNECT}#version-or-identifier`,
  'turned-away': CANNOT_CONNECT,
  'one-per-login': '/troubleshoot/disconnect-loop/#two-clients-use-the-same-identifier',
  'renames-topics': '/troubleshoot/unexpected-topic-name/',
  'prefix-refused': '/troubleshoot/silent-denial/',
  interrupted: undefined,
  unexpected: undefined,
} as const;

export type Cause = keyof typeof GUIDES;

/** The message is fit to show to a reader, and holds no password. */
export class BrokerProblem extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause, message: string) {
    super(message);
    this.cause = cause;
  }
}

export const noAnswer = (timeoutMs: number): BrokerProblem =>
  new BrokerProblem(
    'no-answer',
    `There was no answer within ${timeoutMs / 1000} s. A firewall may be dropping the packets, the broker may be stuck, or this port may not be for MQTT.`,
  );

export const notMqtt = (): BrokerProblem =>
  new BrokerProblem(
    'wrong-protocol',
    'The answer was not MQTT. This port may be for TLS (mqtts://), for WebSocket (ws:// or wss://), or for another service.',
  );

/** `harm` says what may have happened to a device before we could notice. */
export const onePerLogin = (harm: string): BrokerProblem =>
  new BrokerProblem(
    'one-per-login',
    `This broker seems to treat all connections of one login as the same client, as Mosquitto does with \`use_username_as_clientid\`. So we stopped. ${harm} Use a listener without that setting.`,
  );

export const renamesTopics = (): BrokerProblem =>
  new BrokerProblem(
    'renames-topics',
    'A test message arrived with a changed topic name, so no scenario can be compared. Mosquitto 2.0.11 does this on a listener with `mount_point`. Use a listener that does not change topics.',
  );

/** The part of Node's error that describes the broker's certificate. */
interface Failure extends Error {
  code?: string;
  cert?: { subjectaltname?: string };
}

/** Mosquitto's own clients accept an IP address as the Common Name, so many home-made certificates have only that. */
function wrongName({ cert }: Failure): BrokerProblem {
  const names = cert?.subjectaltname;
  return new BrokerProblem(
    'bad-certificate',
    names
      ? `The broker’s certificate is for another host name. Connect with one that it lists: ${names.slice(0, 200)}.`
      : 'The broker’s certificate is for another host name, or names an IP address only as its Common Name. Connect with the host name that it has, or make a certificate that lists this address under subjectAltName.',
  );
}

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_UNTRUSTED|CERT_SIGNATURE|INVALID_CA/;

/** Node's error codes, and the messages of the `ws` package. The first that fits is used. */
const FAILURES: [pattern: RegExp, cause: Cause, message: string][] = [
  [
    /ECONNREFUSED/,
    'connection-refused',
    'The connection was refused: nothing listens at that address and port. Check that the broker is running, and that it listens for other machines.',
  ],
  [/ENOTFOUND|EAI_/, 'unknown-host', 'No address was found for that host name. Check its spelling.'],
  [/E(HOST|NET)UNREACH|ETIMEDOUT/, 'no-answer', 'That host cannot be reached from this machine.'],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    'bad-certificate',
    'The broker’s certificate has expired, or is not valid yet. Check its dates, and this machine’s clock.',
  ],
  [
    UNTRUSTED,
    'bad-certificate',
    'The broker’s certificate is not signed by an authority that this machine trusts. Give that authority’s file with --ca.',
  ],
  [
    /alert[ _](\w+[ _])?(certificate|unknown[ _]ca|decrypt)/i,
    'bad-certificate',
    'The broker wants a client certificate that it trusts. Give one with --cert and --key.',
  ],
  [
    /alert[ _]handshake[ _]failure/i,
    'bad-certificate',
    'The broker refused the TLS handshake. It may want a client certificate: give one with --cert and --key.',
  ],
  [
    /ERR_SSL_|EPROTO|before secure TLS/,
    'wrong-protocol',
    'This port did not start TLS. It may be for plain MQTT (mqtt://) or plain WebSocket (ws://).',
  ],
  [/server response: 40[13]/, 'login-refused', 'The web server in front of the broker refused the login.'],
  [
    /server response|subprotocol|HPE_|socket hang up/i,
    'wrong-protocol',
    'This address did not open a WebSocket for MQTT. Check the port, the path (often /mqtt), and whether it needs TLS.',
  ],
];

/** For a connection that ended before any CONNACK. */
export function problemOfClosing(failure?: Failure): BrokerProblem {
  if (failure instanceof HiddenFailure) {
    return new BrokerProblem(
      'websocket',
      'The WebSocket did not open, and browsers do not say why. Check the host, the port, the path (often /mqtt) and the certificate.',
    );
  }
  if (failure?.code === 'ERR_TLS_CERT_ALTNAME_INVALID') return wrongName(failure);
  const [, cause, message] = FAILURES.find(([pattern]) => pattern.test(`${failure?.code} ${failure?.message}`)) ?? [];
  if (cause && message) return new BrokerProblem(cause, message);
  if (failure?.code && !/ECONNRESET|EPIPE/.test(failure.code)) {
    return new BrokerProblem('turned-away', `The connection failed with the error ${failure.code}.`);
  }
  return new BrokerProblem(
    'wrong-protocol',
    'The connection was closed with no MQTT answer. Check that the address begins as this port needs: mqtt://, mqtts://, ws:// or wss://. The broker may also want a client certificate, or have no room for another connection.',
  );
}

/** For a CONNACK that refuses. A broker that has only 3.1.1 answers a 5.0 client with a 3.1.1 code. */
export function problemOfConnack(code: number, version: Version, hasLogin: boolean): BrokerProblem {
  const answer = `CONNACK ${code < 0x80 ? code : hexCode(code)}`;
  if ([1, 0x84].includes(code)) {
    return new BrokerProblem('version', `The broker does not accept MQTT ${version} (${answer}).`);
  }
  if ([2, 0x85].includes(code)) {
    return new BrokerProblem(
      'identifier',
      `The broker refused our client identifier (${answer}). If identifiers must begin in a certain way, use --id-prefix.`,
    );
  }
  if ([4, 5, 0x86, 0x87].includes(code)) {
    const advice = hasLogin
      ? 'Check the username and the password.'
      : 'We sent no login, so it probably needs a username and a password.';
    // Mosquitto's `clientid_prefixes` gives the same code as a wrong password.
    const orIdentifier = [5, 0x87].includes(code)
      ? ' If client identifiers must begin in a certain way, use --id-prefix.'
      : '';
    return new BrokerProblem('login-refused', `The broker refused the login (${answer}). ${advice}${orIdentifier}`);
  }
  return new BrokerProblem(
    'turned-away',
    `The broker refused the connection (${answer}). It may be busy, or have a limit on connections.`,
  );
}
