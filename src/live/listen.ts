import type { IPublishPacket, Packet } from 'mqtt-packet';
import type { Version } from '../engine/model/mqtt.ts';
import { protocolLevel } from '../engine/model/mqtt.ts';
import { utf8Length } from '../engine/model/packet-size.ts';
import { FAILURE, reasonLabel } from '../engine/model/reason-codes.ts';
import { validateFilter } from '../engine/topics/validity.ts';
import { Connection } from './connection.ts';
import { reasonCodeOf } from './packets.ts';
import { isShared } from './safe/area.ts';
import { loginFields } from './safe/guard.ts';
import { BrokerProblem, noAnswer, notMqtt, problemOfClosing, problemOfConnack } from './safe/problem.ts';
import { acceptedVersions, isOneClientPerLogin } from './safe/survey.ts';
import type { Visit } from './safe/visit.ts';

/** This many bytes of names always fit in a link to the matcher. */
export const LISTEN_LIMITS = { names: 10_000, bytes: 600_000 } as const;

/** What a listener has heard. It holds each name once, and no payload. */
export class Heard {
  /** For each name, whether the broker holds a retained message on it, as far as the retain flags show. */
  readonly names = new Map<string, boolean>();
  messages = 0;
  /** A name did not fit within the limits. */
  isFull = false;
  /** Set once the broker has accepted the subscription. */
  version?: Version;
  /** The broker takes all connections of this login for one client, so ours have replaced any device's. */
  isOnePerLogin = false;
  #bytes = 0;

  note({ topic, retain, payload }: Pick<IPublishPacket, 'topic' | 'retain' | 'payload'>): void {
    const isNew = !this.names.has(topic);
    if (isNew) this.#bytes += utf8Length(topic);
    this.isFull ||= isNew && (this.names.size === LISTEN_LIMITS.names || this.#bytes > LISTEN_LIMITS.bytes);
    if (this.isFull) return;
    this.messages++;
    // An empty retained message deletes the one that was stored. A message without the flag leaves it in place.
    if (isNew || retain) this.names.set(topic, retain && payload.length > 0);
  }
}

/** Why we do not subscribe to this filter, if there is a reason. */
export function listenFault(filter: string): string | undefined {
  if (isShared(filter)) {
    return 'A shared subscription would take messages away from the other members of its group. Leave out $share and the share name.';
  }
  const check = validateFilter(filter);
  return check.valid ? check.warning?.reason : check.reason;
}

/**
 * Subscribes at QoS 0 with no stored session, and publishes nothing. It ends when the visit is stopped or `heard` is
 * full, and throws a `BrokerProblem` if the broker ends it.
 */
export async function listen(visit: Visit, filter: string, heard: Heard): Promise<void> {
  const fault = listenFault(filter);
  if (fault) throw new RangeError(fault);
  const { target, timeoutMs, token, manner } = visit;
  const [version = '3.1.1'] = (await acceptedVersions(visit)).versions;
  const protocolVersion = protocolLevel(version);
  manner.version = version;
  if (target.signal?.aborted) return;
  heard.isOnePerLogin = target.username !== undefined && (await isOneClientPerLogin(visit));
  if (target.signal?.aborted) return;

  let end: (problem?: BrokerProblem) => void = () => {};
  const ended = new Promise<BrokerProblem | undefined>((resolve) => {
    end = resolve;
  });
  let isConnected = false;
  const cutOff = (why = ''): void => end(new BrokerProblem('turned-away', `The broker closed the connection${why}.`));

  function take(packet: Packet): void {
    const code = reasonCodeOf(packet) ?? 0;
    if (packet.cmd === 'publish') {
      heard.note(packet);
      if (heard.isFull) end();
    } else if (packet.cmd === 'disconnect') {
      cutOff(` (${reasonLabel(code, 'DISCONNECT')})`);
    } else if (packet.cmd === 'connack' && code) {
      end(problemOfConnack(code, version, target.username !== undefined));
    } else if (packet.cmd === 'connack') {
      isConnected = true;
      // Without Retain As Published, only the messages that were stored before we subscribed keep their flag.
      connection.send({ cmd: 'subscribe', messageId: 1, subscriptions: [{ topic: filter, qos: 0, rap: true }] });
    } else if (packet.cmd === 'suback' && code >= FAILURE) {
      const answer = reasonLabel(code, 'SUBACK', version);
      end(new BrokerProblem('prefix-refused', `The broker refused this filter (${answer}). Try a narrower one.`));
    } else if (packet.cmd === 'suback') heard.version = version;
  }

  const connection = new Connection({ dial: target.dial, patienceMs: timeoutMs }, protocolVersion, {
    packet: take,
    unreadable: () => end(notMqtt()),
    closedByBroker: (failure) => (isConnected ? cutOff() : end(problemOfClosing(failure))),
  });
  const clientId = `${target.idPrefix ?? ''}${token}listen`;
  const keepalive = manner.keepAlive;
  connection.send({ cmd: 'connect', protocolVersion, clientId, clean: true, keepalive, ...loginFields(target) });
  const stalled = (): void => end(noAnswer(timeoutMs));
  connection.until(() => heard.version !== undefined).catch(stalled);
  const pings = setInterval(() => connection.roundTrip(() => false).catch(stalled), (1000 * keepalive) / 3);
  target.signal?.addEventListener('abort', () => end());

  const problem = await ended;
  clearInterval(pings);
  connection.send({ cmd: 'disconnect', reasonCode: 0 });
  connection.destroy();
  if (problem) throw problem;
}
