import { cleanFlag, protocolLevel, type Version } from '../model/mqtt.ts';
import { counted } from '../model/quantities.ts';
import type { Will } from '../model/scenario.ts';
import { type Field, flagsCell, framed, intervalCells, numberCell, propertyCells, stringCells } from './fields.ts';

export interface ConnectPacket {
  clientId: string;
  username?: string;
  password?: string;
  keepAlive: number;
  clean: boolean;
  /** The Session Expiry Interval, in seconds. Sent only in MQTT 5.0, as is the will's delay. */
  sessionExpiry?: number;
  will?: Will;
}

const FIELDS = {
  type: ['Type', 'Four bits say which type of packet this is. In a CONNECT, the other four are always 0.'],
  protocol: [
    'Protocol name',
    'Every CONNECT has the four letters `MQTT` here. If the first bytes are something else, such as the start of TLS, the broker closes the connection.',
  ],
  version: ['Version', 'MQTT 3.1.1 is 4, and MQTT 5.0 is 5. This decides how every packet on the connection is read.'],
  flags: [
    'Connect flags',
    'These bits say which optional fields follow, and whether the client wants a new session. The will’s QoS and retain flag are here too.',
  ],
  'keep-alive': ['Keep Alive', 'The client promises to send a packet at least this often. 0 turns the timer off.'],
  properties: [
    'Properties',
    'MQTT 5.0 puts optional settings here, such as the Session Expiry. With none, one byte says that their length is 0.',
  ],
  'client-id': [
    'Client identifier',
    'The broker finds the client’s session by this text. It is sent only once for each connection, and is not in a PUBLISH.',
  ],
  'will-properties': [
    'Will properties',
    'The optional settings of the will, such as its delay. Only MQTT 5.0 has them.',
  ],
  'will-topic': ['Will topic', 'The topic name to which the broker will publish the will.'],
  'will-payload': ['Will payload', 'Other fields can follow it, so it has a length, unlike the payload of a PUBLISH.'],
  username: ['Username', 'Who the client says that it is. Many clients can log in with one username.'],
  password: [
    'Password',
    'MQTT sends it exactly as you typed it. Without TLS, anyone who can see the traffic can read it.',
  ],
} as const;

export type ConnectFieldId = keyof typeof FIELDS | 'remaining';

function field(id: keyof typeof FIELDS, cells: Field['cells']): Field<ConnectFieldId> {
  const [name, explanation] = FIELDS[id];
  return { id, name, explanation, cells };
}

/** The fields of a CONNECT, in order. */
export function encodeConnect(packet: ConnectPacket, version: Version): Field<ConnectFieldId>[] {
  const { clientId, username, password, keepAlive, clean, sessionExpiry, will } = packet;
  const is5 = version === '5.0';
  const flags = flagsCell([
    ['Username', username !== undefined],
    ['Password', password !== undefined],
    ['Will retain', will?.retain ?? false],
    ['Will QoS', will?.qos ?? 0, 2],
    ['Will', will !== undefined],
    [cleanFlag(version), clean],
    ['Reserved', 0],
  ]);
  const rest = [
    field('protocol', stringCells('MQTT')),
    field('version', [numberCell(protocolLevel(version), 1, `the number for MQTT ${version}`)]),
    field('flags', [flags]),
    field('keep-alive', [numberCell(keepAlive, 2, counted(keepAlive, 'second'))]),
    is5 && field('properties', propertyCells(intervalCells(0x11, 'Session Expiry Interval', sessionExpiry))),
    field('client-id', stringCells(clientId)),
    will && is5 && field('will-properties', propertyCells(intervalCells(0x18, 'Will Delay Interval', will.delay))),
    will && field('will-topic', stringCells(will.topic)),
    will && field('will-payload', stringCells(will.payload, 'payload')),
    username !== undefined && field('username', stringCells(username)),
    password !== undefined && field('password', stringCells(password)),
  ];
  const type = flagsCell([
    ['Type 1: CONNECT', 1, 4],
    ['Reserved', 0, 4],
  ]);
  return framed(
    field('type', [type]),
    rest.flatMap((each) => each || []),
  );
}

/** Why every broker must refuse this CONNECT, if the standard says so. */
export function connectFault(
  { clientId, username, password, clean }: ConnectPacket,
  version: Version,
): string | undefined {
  if (version === '5.0') return;
  if (password !== undefined && username === undefined) return 'MQTT 3.1.1 forbids a password without a username.';
  if (clientId === '' && !clean) return 'In MQTT 3.1.1, an empty client identifier needs Clean Session.';
}
