import { type Phrase, say } from '../../model/phrase.ts';
import { finding } from '../finding.ts';
import { isOnInternet } from '../hosts.ts';
import { quote, type Tally, tally } from '../log/line.ts';
import type { Stranger } from '../log/records.ts';
import { causeOf, keyOf, linesOf } from './strangers.ts';
import { code, howOften, someone, type Watcher } from './watcher.ts';

interface Kind {
  words: RegExp;
  title(who: Phrase): Phrase;
  meaning: string;
  advice: Phrase;
  anchor: 'wrong-protocol' | 'bad-certificate';
}

const KINDS: readonly Kind[] = [
  {
    words: /wrong version number|http request|unknown protocol|packet length too long|record layer failure/,
    title: (who) => say`The broker expects TLS, but ${who} connects without it`,
    meaning: 'The first bytes from the client were not a TLS handshake.',
    advice: say`Turn on TLS in the client, for example with an address that starts with ${code('mqtts://')}. Or connect to a port that does not use TLS.`,
    anchor: 'wrong-protocol',
  },
  {
    words: /^$/,
    title: (who) => say`The broker cannot read what ${who} sends to the usual port for TLS`,
    meaning:
      'OpenSSL reported no error. Either the client uses TLS and this port does not, or the client sends something other than MQTT inside TLS, such as WebSocket.',
    advice: say`Check that ${code('certfile')} and ${code('keyfile')} lines stand below this port’s ${code('listener')} line. If they do, check that the client’s address starts with ${code('mqtts://')}, and not ${code('wss://')}.`,
    anchor: 'wrong-protocol',
  },
  {
    words: /using TLS to connect to a non-TLS listener/,
    title: (who) => say`The port has no TLS, but ${who} seems to use it`,
    meaning: 'The broker read the first bytes as MQTT, and they made no sense.',
    advice: say`Turn off TLS in the client. Or add ${code('certfile')} and ${code('keyfile')} lines below this port’s ${code('listener')} line.`,
    anchor: 'wrong-protocol',
  },
  {
    words: /alert certificate expired/,
    title: (who) => say`The broker’s certificate has expired, according to ${who}`,
    meaning: 'The client ended the handshake.',
    advice: say`Check the client’s clock. If it is right, renew the broker’s certificate and restart the broker.`,
    anchor: 'bad-certificate',
  },
  {
    words: /alert (?:unknown ca|bad certificate|certificate unknown|unsupported certificate)/,
    title: (who) => say`The broker’s certificate is not trusted by ${who}`,
    meaning: 'The client ended the handshake.',
    advice: say`Give the client the certificate of the authority that signed the broker’s. Connect with a host name that the broker’s certificate lists, and check the client’s clock.`,
    anchor: 'bad-certificate',
  },
  {
    words: /peer did not return a certificate|certificate verify failed/,
    title: (who) => say`The broker gets no certificate that it trusts from ${who}`,
    meaning: 'This port asks each client for a certificate of its own.',
    advice: say`Give the client a valid certificate and key, signed by the authority in the broker’s ${code('cafile')}. If clients need none, set ${code('require_certificate false')}.`,
    anchor: 'bad-certificate',
  },
  {
    words: /unsupported protocol|version too low|protocol version|no shared cipher|no suitable \w+ \w+/,
    title: (who) => say`The broker has no TLS version or cipher in common with ${who}`,
    meaning: 'Old devices often offer only versions of TLS that the broker has turned off.',
    advice: say`Update the client’s TLS library. Also check ${code('tls_version')} and ${code('ciphers')} in the broker’s configuration.`,
    anchor: 'wrong-protocol',
  },
];

const OTHER: Kind = {
  words: /SSL routines.*/,
  title: (who) => say`TLS fails between the broker and ${who}`,
  meaning: 'The log gives OpenSSL’s reason.',
  advice: say`Connect from the client’s machine with ${code('openssl s_client')}, which shows each step of the handshake.`,
  anchor: 'bad-certificate',
};

const kindOf = ({ complaint }: Stranger): Kind =>
  KINDS.find(({ words }) => words.test(complaint?.detail ?? '')) ?? OTHER;

export function tlsMismatch(): Watcher {
  const failures = new Map<string, Tally<Stranger>>();
  const fail = (each: Stranger): void =>
    void tally(failures, `${KINDS.indexOf(kindOf(each))} ${keyOf(each)}`, each, each.line);

  return {
    stranger(stranger) {
      if (causeOf(stranger) === 'tls-mismatch') fail(stranger);
    },
    ended(ending) {
      if (causeOf(ending) !== 'tls-mismatch' || ending.connection.client.isOwnBridge) return;
      const { connection, ...close } = ending;
      fail({ ...close, socket: undefined, host: connection.host, id: connection.client.id });
    },
    findings: () =>
      [...failures.values()].map((tries) => {
        const { first, last, count } = tries;
        const kind = kindOf(first);
        const port = first.socket ? ` on port ${first.socket.port}` : '';
        // Scanners try every TLS port on the internet once or twice. A device that is set up wrongly keeps trying.
        const mayBeScanner = first.id === undefined && isOnInternet(first.host);
        return finding({
          cause: 'tls-mismatch',
          severity: (kind === OTHER || mayBeScanner) && count < 3 ? 'risk' : 'fault',
          certainty: first.complaint ? 'shown' : 'suggested',
          title: kind.title(someone(first.id, first.host)),
          detail: say`The connection${port} failed ${howOften(tries)}. ${kind.meaning}`,
          clients: first.id === undefined ? [] : [first.id],
          count,
          evidence: quote([...linesOf(first), last], first.host, kind.words.exec(first.complaint?.detail ?? '')?.[0]),
          fix: {
            advice:
              first.host && first.id === undefined
                ? say`${kind.advice} If this address is not one of yours, it may be a port scanner.`
                : kind.advice,
          },
          guide: `/troubleshoot/cannot-connect/#${kind.anchor}`,
        });
      }),
  };
}
