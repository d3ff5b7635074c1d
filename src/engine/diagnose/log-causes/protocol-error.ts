import { isLoopback } from '../../model/loopback.ts';
import { type Phrase, say } from '../../model/phrase.ts';
import { type Finding, finding } from '../finding.ts';
import { periodOf, quote, type Tally, tally } from '../log/line.ts';
import type { Client, Close, Ending, Stranger } from '../log/records.ts';
import { mark } from '../log/timeline.ts';
import { causeOf, keyOf, linesOf } from './strangers.ts';
import { code, howOften, named, someone, type Watcher } from './watcher.ts';

type Reading = readonly [words: RegExp, what: string, advice: Phrase];

const IN_SESSION: readonly Reading[] = [
  [
    /(?:Invalid|Empty) (?:un)?subscription/,
    'an invalid topic filter',
    say`Check its filters. ${code('+')} and ${code('#')} must each fill a whole level, and ${code('#')} must be the last.`,
  ],
  [
    /topic alias/i,
    'a topic alias that the broker does not know',
    say`An alias ends with its connection. After each reconnect, send the full topic name again, and stay within the broker’s Topic Alias Maximum.`,
  ],
  [
    /receive.maximum/i,
    'too many unacknowledged messages',
    say`Make it wait for acknowledgements when it reaches the broker’s Receive Maximum.`,
  ],
  [
    /QoS too high|Too high QoS/,
    'a QoS or a retain flag that the broker does not allow',
    say`Lower the QoS or drop the retain flag. Or change ${code('max_qos')} or ${code('retain_available')} on the broker.`,
  ],
  [
    /multiple CONNECT/,
    'a second CONNECT on one connection',
    say`Make it close its socket and open a new one before it connects again.`,
  ],
  [
    /UTF-8/,
    'text that is not valid UTF-8',
    say`Check its topic names for control characters and for text in another encoding.`,
  ],
];

const BEFORE_SESSION: readonly Reading[] = [
  [
    /zero length clientid|identifier not valid|, (?:2|133)\)$/,
    'a client identifier that is not allowed',
    say`Give it a client identifier. In MQTT 3.1.1, a client that asks to keep its session needs one.`,
  ],
  [
    /protocol version|, (?:1|132)\)$/,
    'a version of MQTT that is not supported',
    say`Set the client to MQTT 3.1.1. Mosquitto knows MQTT 5.0 from release 1.6 on.`,
  ],
  [/password without username/, 'a password without a username', say`Give it a username too, or remove the password.`],
];

const wordsOf = ({ complaint, detail }: Close): string => `${detail} ${complaint?.detail ?? ''}`;
const read = (readings: readonly Reading[], close: Close): Reading | undefined =>
  readings.find(([words]) => words.test(wordsOf(close)));

function ofClient(client: Client, errors: Tally<Ending>): Finding {
  const { first, last, count } = errors;
  const [, what, advice] = read([...IN_SESSION, ...BEFORE_SESSION], first) ?? [];
  const alias = first.connection.login?.version === '5.0' ? ', a topic alias from an earlier connection' : '';
  return finding({
    cause: 'protocol-error',
    severity: 'fault',
    certainty: 'shown',
    title: say`${named(client)} sends ${what ?? 'a packet that MQTT does not allow'}`,
    detail: say`The broker closed its connection for that ${howOften(errors)}.${what || first.complaint ? '' : ' The log does not say which packet it was.'}`,
    clients: [client.id],
    count,
    evidence: quote([first.connection.opened, first.complaint?.line, first.line, last], first.detail),
    fix: {
      advice:
        advice ??
        say`Check what it publishes. The usual mistakes are a ${code('+')} or ${code('#')} in a topic name, an empty topic name${alias}, and two threads that write to one connection.`,
    },
  });
}

function ofStranger(errors: Tally<Stranger>): Finding {
  const { first, last, count } = errors;
  const [, what, advice] = read(BEFORE_SESSION, first) ?? [];
  const port = first.socket ? ` on port ${first.socket.port}` : '';
  const isOnce = count === 1 && !what;
  // A monitor that speaks HTTP, or a start script that waits for the port, also sends something that is not MQTT.
  const mayBeCheck = isOnce || (!what && periodOf(errors) >= 25);
  return finding({
    cause: 'protocol-error',
    severity: isOnce && isLoopback(first.host) ? 'note' : mayBeCheck ? 'risk' : 'fault',
    certainty: 'shown',
    title: say`The broker gets ${what ?? 'something that is not valid MQTT'} from ${someone(first.id, first.host)}`,
    detail: say`The connection${port} was closed before any login, ${howOften(errors)}.${what ? '' : ' A client that uses TLS, WebSocket or HTTP at a plain MQTT port does this. So does plain MQTT at a WebSocket port, or a faulty CONNECT packet.'}${mayBeCheck ? ' It can also be a harmless port check.' : ''}`,
    clients: first.id === undefined ? [] : [first.id],
    count,
    evidence: quote([...linesOf(first), last], first.host, first.detail),
    fix: {
      advice:
        advice ??
        say`Check that the client’s address and port agree with the listener: ${code('mqtt://')} for plain MQTT, ${code('mqtts://')} for TLS, ${code('ws://')} for WebSocket.`,
    },
    guide: `/troubleshoot/cannot-connect/#${what ? 'version-or-identifier' : 'wrong-protocol'}`,
  });
}

export function protocolError(): Watcher {
  const clients = new Map<Client, Tally<Ending>>();
  const strangers = new Map<string, Tally<Stranger>>();
  return {
    ended(ending) {
      const { client } = ending.connection;
      if (causeOf(ending) !== 'protocol-error' || client.isOwnBridge) return;
      tally(clients, client, ending, ending.line);
      mark(client, 'protocol-error', ending.line);
    },
    stranger(stranger) {
      if (causeOf(stranger) === 'protocol-error') tally(strangers, keyOf(stranger), stranger, stranger.line);
    },
    findings: () => [...[...clients].map((each) => ofClient(...each)), ...[...strangers.values()].map(ofStranger)],
  };
}
