import type { Qos } from '../model/mqtt.ts';
import type { CloseReason, MosquittoEvent } from './mosquitto-events.ts';

/** A group that took no part in the match is `undefined`, whatever this type says. */
type Groups = readonly [all: string, string, string, string, string, string, string, string, string, string];

/** A pattern for the whole message, and the event made from its groups. */
export type Shape = readonly [pattern: string, event: (groups: Groups) => MosquittoEvent];

const { raw } = String;

// Bounds keep the search linear on any line.
const ID = '(.{1,300}?)';
const PUBLISH = raw`\(d(\d), q(\d), r(\d), m(\d+), '(.*)', \.\.\. \((\d+) bytes\)\)`;
// A client id can end in brackets too, as in "Lamp (hall)", so only Mosquitto's own forms are taken off it.
const CODE = raw`(?: \((?:(?:m\d+, |Mid: \d+, )?(?:rc|RC:))(\d+)(?:, .*)?\)| \((?:m|Mid: )\d+(?:, .*)?\))?`;
const CLIENT_CODE = raw`(?: \((?:[^()]*?(?:rc|RC:))?(\d+)\)| \(.*\))?`;

const CLOSE_REASONS: readonly (readonly [RegExp, CloseReason])[] = [
  [/^$/, 'normal'],
  [/taken over|already connected/, 'taken-over'],
  [/exceeded timeout/, 'timeout'],
  [/closed (?:its|by client)/, 'closed'],
  [/authorised|username or password|banned/, 'not-authorised'],
  [/malformed/i, 'malformed-packet'],
  [/protocol error|topic alias|receive maximum|invalid UTF-8/i, 'protocol-error'],
  [/oversize|too large/, 'too-large'],
  [/QoS too high|authentication method/, 'not-supported'],
  [/administrative/, 'administrative'],
  [/socket|reset by peer|broken pipe|timed out|route to host|unreachable|^Success/i, 'socket-error'],
];

/** 1.6 and 2.0 number 3.1 and 3.1.1 as 1 and 2. 2.1 gives the protocol level, 3 and 4. */
const VERSIONS = [undefined, '3.1', '3.1.1', '3.1', '3.1.1', '5.0'] as const;

export const asQos = (text: string): Qos => Number(text) as Qos;
const asCode = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));
const direction = (verb: string) => (verb === 'received' ? 'received' : 'sent');

function closed(client: string, detail = '', address?: string): MosquittoEvent {
  const reason = CLOSE_REASONS.find(([words]) => words.test(detail))?.[1] ?? 'other';
  return { kind: 'disconnected', client, address, reason, detail };
}

const publish =
  <Kind, Action>(kind: Kind, action: Action) =>
  ([, client, dup, qos, retain, packetId, topic, bytes]: Groups) => ({
    kind,
    action,
    client,
    topic: topic === '(null)' ? undefined : topic,
    dup: dup === '1',
    qos: asQos(qos),
    retain: retain === '1',
    packetId: Number(packetId),
    bytes: Number(bytes),
  });

const PACKET_ID = /\((?:m|Mid: )(\d+)[^()]*\)$/;

const packet =
  (action: 'received' | 'sent'): Shape[1] =>
  ([all, type, client, code]) => {
    // Only the end of a QoS 2 exchange has to be paired with its PUBLISH.
    const packetId = type === 'PUBREL' || type === 'PUBCOMP' ? asCode(PACKET_ID.exec(all)?.[1]) : undefined;
    return { kind: 'packet', action, type, client, code: asCode(code), packetId };
  };

const protocolError: Shape[1] = ([detail, client]) => ({ kind: 'protocol-error', client, detail });
const tlsError: Shape[1] = ([detail]) => ({ kind: 'tls-error', detail });
const error: Shape[1] = ([detail]) => ({ kind: 'error', detail });
const note: Shape[1] = () => ({ kind: 'note' });

/** Lines that every start or reload may write. Knowing them keeps a healthy log from seeming partly unread. */
const REMARKS = [
  ...['Bridge', 'Persistence', 'TLS', 'TLS-PSK', 'Websockets'].map((part) => `${part} support (?:NOT )?available`),
  'Create a configuration file which defines a listener .+',
  'For more details see https://mosquitto.org/.+',
  'Info: running mosquitto as user.+',
  'Loading (?:config file|plugin:) .+',
  'Opening (?:unix|http api) listen socket .+',
  'Plugin .{1,200}?(?:has registered to receive .+|loaded)',
  'Reloading config',
  'Warning: Unable to connect (?:to )?bridge .+',
  'To fix this, use `ch(?:mod|own|grp) .+',
  raw`The '\w+' option is now deprecated .+`,
  'Warning: (?:Mosquitto should not be run as root|File .+ (?:world readable|owner is not|group is not)|ACL pattern ).*',
  raw`Client ${ID} negotiated \S+ cipher \S+`,
  raw`Connection from \S+ negotiated \S+ cipher \S+`,
  raw`Bridge ${ID} (?:next backoff will be \d+ ms|connection was stable enough, resetting backoff)`,
];

/** Mosquitto's messages from 1.4 to 2.1. Each begins with a plain word, and the first that fits is taken. */
// biome-ignore format: a row for each message
export const SHAPES: readonly Shape[] = [
  [`Received PUBLISH from ${ID} ${PUBLISH}`, publish('publish', 'received')],
  [`Sending PUBLISH to ${ID} ${PUBLISH}`, publish('publish', 'sent')],
  [`Denied PUBLISH from ${ID} ${PUBLISH}`, publish('publish', 'denied')],
  [`Dropped too large PUBLISH from ${ID} ${PUBLISH}`, publish('publish', 'too-large')],
  [raw`Denied PUBLISH to ${ID} \(q\d, r\d, '(.*)', \.\.\. \(\d+ bytes\)\)`, ([, client, topic]) => ({ kind: 'read-denied', client, topic })],
  [`Outgoing messages are being dropped for client ${ID}`, ([, client]) => ({ kind: 'dropped', client, reason: 'queue-full' })],
  [raw`Dropping too large outgoing PUBLISH for ${ID} \(\d+ bytes\)`, ([, client]) => ({ kind: 'dropped', client, reason: 'too-large' })],
  [`Rejected PUBLISH (?:from|to) ${ID}, quota exceeded`, ([, client]) => ({ kind: 'dropped', client, reason: 'quota' })],

  [raw`New connection from (\S+) on port (\d+)`, ([, address, port]) => ({ kind: 'connection', address, port: Number(port) })],
  [
    raw`New (client|bridge) connected from (\S+) as ${ID} \((?:p(\d), )?c(\d), k(\d+)(?:, u'(.*)')?\)`,
    ([, who, address, client, level, clean, keepAlive, username]) => ({
      kind: 'connected', client, address, username, bridge: who === 'bridge', version: VERSIONS[Number(level)], clean: clean === '1', keepAlive: Number(keepAlive),
    }),
  ],
  [raw`Will message specified \((\d+) bytes\) \(r(\d), q(\d)\)`, ([, bytes, retain, qos]) => ({ kind: 'will', bytes: Number(bytes), retain: retain === '1', qos: asQos(qos) })],
  [raw`Sending CONNACK to ${ID} \((\d), (\d+)\)`, ([, client, present, code]) => ({ kind: 'connack', client, sessionPresent: present === '1', code: Number(code) })],
  [`Received ([A-Z]{4,11}) from ${ID}${CODE}`, packet('received')],
  [`Sending ([A-Z]{4,11}) to ${ID}${CODE}`, packet('sent')],

  [`Client ${ID} received PUBLISH ${PUBLISH}`, publish('client-publish', 'received')],
  [`Client ${ID} sending PUBLISH ${PUBLISH}`, publish('client-publish', 'sent')],
  [raw`Client ${ID} sending SUBSCRIBE \(Mid: \d+, Topic: (.*), QoS: \d(?:, Options: \w+)?\)`, ([, client, filter]) => ({ kind: 'client-subscribe', client, filter })],
  [`Client ${ID} (received|sending) ([A-Z]{4,11})${CLIENT_CODE}`, ([, client, verb, type, code]) => ({ kind: 'client-packet', action: direction(verb), type, client, code: asCode(code) })],
  [raw`Subscribed \(mid: \d+\): ([\d, ]+)`, ([, codes]) => ({ kind: 'client-packet', action: 'received', type: 'SUBACK', client: '', code: Math.max(...codes.split(',', 100).map(Number)) })],

  [raw`Client connection from (\S+) failed: .+`, tlsError],
  [raw`Client from \S+ appears to be using TLS .+`, tlsError],
  [raw`OpenSSL Error[^:]{0,80}: .+`, tlsError],
  [raw`Client connection from (\S+) denied:? (.+?)`, ([, address, detail]) => ({ kind: 'connection-refused', address, detail })],
  [raw`Connection from (\S+) rejected, (.+?)`, ([, address, detail]) => ({ kind: 'connection-refused', address, detail })],
  ['Unable to accept new connection, (system socket count has been exceeded).*', ([, detail]) => ({ kind: 'connection-refused', address: '', detail })],
  [raw`Client ${ID}(?: \[(\S+)\])? (?:been )?disconnected(?:(?:[:,]| due to| by) (.+?))?`, ([, client, address, detail]) => closed(client, detail, address)],
  [raw`Client ${ID} (already connected|has exceeded timeout|closed its connection|sent too large packet \d+|sent topic with invalid UTF-8)(?:, (?:closing old connection|disconnecting))?`, ([, client, detail]) => closed(client, detail)],
  [`Socket error on client ${ID}, disconnecting`, ([, client]) => closed(client, 'socket error')],
  [`Bad socket read/write on client ${ID}: (.+?)`, ([, client, detail]) => closed(client, `bad socket read/write: ${detail}`)],
  [`Expiring (?:persistent )?client ${ID} due to timeout`, ([, client]) => ({ kind: 'session-expired', client })],

  [raw`Protocol error from ${ID}(?::|(?<=:\d+)) .+`, protocolError],
  [`Bad client ${ID} sending multiple CONNECT messages`, protocolError],
  [`Client ${ID} connected with too large Will payload.*`, protocolError],
  [`Client ${ID} has exceeded its receive-maximum quota.*`, ([, client]) => ({ kind: 'over-receive-maximum', client })],
  [`Invalid .{1,300}? in CONNECT from ${ID}`, protocolError],
  ...['Invalid', 'Empty', 'Malformed', 'Too'].map((word): Shape => [`${word} .{1,60}? from ${ID}, disconnecting`, protocolError]),
  ['ACL denying access to client with dangerous (client id|username) "(.*)"', ([, part, identity]) => ({ kind: 'unsafe-identity', identity, isUsername: part === 'username' })],

  [raw`Connecting bridge (?:\(step \d\) )?${ID} \((\S+)\)`, ([, bridge, address]) => ({ kind: 'bridge-connecting', bridge, address })],
  [`Bridge ${ID} doing local SUBSCRIBE on topic (.+)`, ([, bridge, filter]) => ({ kind: 'bridge-subscribed', bridge, side: 'local', filter })],
  [raw`Bridge ${ID} sending SUBSCRIBE \(Mid: \d+, Topic: (.*), QoS: \d(?:, Options: \w+)?\)`, ([, bridge, filter]) => ({ kind: 'bridge-subscribed', bridge, side: 'remote', filter })],
  [`Bridge ${ID} sending ([A-Z]{4,11})${CODE}`, ([, client, type]) => ({ kind: 'packet', action: 'sent', type, client, code: undefined })],
  [`Received CONNACK on connection ${ID}`, ([, client]) => ({ kind: 'packet', action: 'received', type: 'CONNACK', client, code: undefined })],
  ['Error creating bridge: (.+?)', ([, detail]) => ({ kind: 'bridge-failed', detail })],
  ['Connection Refused: (.+?)', ([, detail]) => ({ kind: 'bridge-refused', detail })],

  [raw`mosquitto version (\S+) (?:\(.{1,80}\) )?(starting|running|terminating)`, ([, release, state]) => ({ kind: 'broker', release, state: state as 'starting' })],
  ['Config loaded from (.+?)', ([, file]) => ({ kind: 'config', file })],
  ['Using default config', () => ({ kind: 'config', file: undefined })],
  ['Starting in local only mode.*', () => ({ kind: 'local-only' })],
  [raw`Opening (\w+) listen socket on port (\d+)`, ([, transport, port]) => ({ kind: 'listening', transport, port: Number(port) })],
  ['No will message specified', note],
  [raw`Restored \d+ (?:\w+ messages|clients|subscriptions)`, note],
  ['Saving in-memory database to .+', note],
  ['Error (?:during )?saving in-memory database.+', ([detail]) => ({ kind: 'save-failed', detail })],
  ['Error: (?:Address already in use|Address not available|Cannot assign requested address|Permission denied|Only one usage of each socket address .+)', error],
  ['Error: (?:Unknown configuration variable|Unable to (?:open (?:config file|pwfile|acl_file|include_dir)|load (?:server|CA|auth|plugin)|start any|write pid|restore persistent|create websockets)|Invalid (?:bridge|.{1,80} in acl_file|line in acl_file)|Server certificate/key).*', error],
  [raw`Error (?:found at .+:\d+|opening (?:acl|password|psk) file .+)`, error],
  // systemd writes this one. Where Mosquitto logs to a file, the journal has nothing else about a failed start.
  ['Failed to start (?:mosquitto.service - )?Mosquitto MQTT .*', error],
  ...REMARKS.map((pattern): Shape => [pattern, note]),
];
