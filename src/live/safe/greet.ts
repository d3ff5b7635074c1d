import type { IConnackPacket } from 'mqtt-packet';
import type { Version } from '../../engine/model/mqtt.ts';
import { NEVER_EXPIRES, protocolLevel } from '../../engine/model/mqtt.ts';
import { Connection, NoAnswer } from '../connection.ts';
import { reasonCodeOf } from '../packets.ts';
import type { Dial } from '../transport.ts';
import { type Credentials, loginFields } from './guard.ts';
import { BrokerProblem, noAnswer, notMqtt, onePerLogin, problemOfClosing, problemOfConnack } from './problem.ts';

/** What a 5.0 broker says of itself in CONNACK. */
export type Announced = NonNullable<IConnackPacket['properties']>;

export interface Greeting extends Credentials {
  dial: Dial;
  clientId: string;
  keepAlive: number;
  timeoutMs: number;
}

/** How long the session of a greeting lasts if its DISCONNECT is lost. */
const BRIEF_SESSION_S = 30;

const tookOthersSession = (): BrokerProblem =>
  onePerLogin('A device has a session under this login. It may have been disconnected once, and its session was kept.');

/**
 * Connects and disconnects. Gives what the broker announced, or why it did not accept the connection.
 *
 * Some brokers replace the client identifier with the username, and a clean start would then erase a device's session.
 * With `resumes`, it asks to resume instead. Our identifier is new, so a session that is present belongs to someone
 * else, and none of its messages is acknowledged. In 3.1.1 the caller must end the session that this starts.
 */
export async function greet(
  version: Version,
  greeting: Greeting,
  resumes: boolean,
): Promise<Announced | BrokerProblem> {
  const { dial, clientId, keepAlive, timeoutMs, username } = greeting;
  const protocolVersion = protocolLevel(version);
  const expiry = (seconds: number) => version === '5.0' && { properties: { sessionExpiryInterval: seconds } };
  let outcome: Announced | BrokerProblem | undefined;
  const connection = new Connection({ dial, patienceMs: timeoutMs }, protocolVersion, {
    packet: (packet) => {
      const code = reasonCodeOf(packet);
      if (packet.cmd !== 'connack') outcome ??= notMqtt();
      else if (code) outcome ??= problemOfConnack(code, version, username !== undefined);
      else outcome ??= resumes && packet.sessionPresent ? tookOthersSession() : { ...packet.properties };
    },
    unreadable: () => {
      outcome ??= notMqtt();
    },
    closedByBroker: (failure) => {
      outcome ??= problemOfClosing(failure);
    },
  });
  try {
    const fields = { ...loginFields(greeting), ...expiry(BRIEF_SESSION_S) };
    connection.send({ cmd: 'connect', protocolVersion, clientId, clean: !resumes, keepalive: keepAlive, ...fields });
    await connection.until(() => outcome !== undefined);
    const isOthers = outcome instanceof BrokerProblem && outcome.cause === 'one-per-login';
    if (isOthers || !(outcome instanceof BrokerProblem)) {
      connection.send({ cmd: 'disconnect', reasonCode: 0, ...expiry(isOthers ? NEVER_EXPIRES : 0) });
      connection.hangUp();
      await connection.until(() => true);
    }
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
  } finally {
    connection.destroy();
  }
  return outcome ?? noAnswer(timeoutMs);
}
