import type { Version } from '../../engine/model/mqtt.ts';
import { protocolLevel } from '../../engine/model/mqtt.ts';
import { Connection, NoAnswer } from '../connection.ts';
import { reasonCodeOf } from '../packets.ts';
import type { Greeting } from './greet.ts';
import { loginFields } from './guard.ts';

/** Added to the time that connecting took. A browser gives up on a close only after about 20 seconds. */
const CLOSE_WAIT_MS = 3_000;

/**
 * Whether the broker ends a connection that we close with no DISCONNECT. Mosquitto 2.1.2 ignores the Close frame of a
 * WebSocket, and a page has no other way to close one. The trial has no will and no stored session.
 */
export async function canDrop(version: Version, greeting: Greeting): Promise<boolean> {
  const { dial, clientId, keepAlive, timeoutMs } = greeting;
  const protocolVersion = protocolLevel(version);
  const connections: Connection[] = [];

  /** Gives nothing if the broker refuses. */
  async function connect(): Promise<Connection | undefined> {
    let isAccepted: boolean | undefined;
    const connection = new Connection({ dial, patienceMs: timeoutMs }, protocolVersion, {
      packet: (packet) => {
        isAccepted ??= packet.cmd === 'connack' && !reasonCodeOf(packet);
      },
      unreadable: () => {},
      closedByBroker: () => {},
    });
    connections.push(connection);
    const fields = { clientId, clean: true, keepalive: keepAlive, ...loginFields(greeting) };
    connection.send({ cmd: 'connect', protocolVersion, ...fields });
    await connection.until(() => isAccepted !== undefined);
    return isAccepted ? connection : undefined;
  }

  let isIgnored = false;
  try {
    const began = performance.now();
    const dropped = await connect();
    dropped?.hangUp();
    await dropped
      ?.until(() => true, CLOSE_WAIT_MS + 2 * (performance.now() - began))
      .catch(async () => {
        isIgnored = true;
        // A connection with the same identifier takes over, and so ends the one that we could not.
        (await connect())?.send({ cmd: 'disconnect', reasonCode: 0 });
      });
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
  } finally {
    for (const connection of connections) connection.destroy();
  }
  return !isIgnored;
}
