import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { splitPackets } from './packet-stream.ts';
import { LOOPBACK } from './process.ts';

const CONNACK = 0x20;
const PINGREQ = Buffer.from([0xc0, 0]);
const PINGRESP = 0xd0;

/** One broker's end of a bridge's connection. Mosquitto answers a ping at either end. */
class End {
  readonly socket: Socket;
  readonly closed: Promise<unknown>;
  readonly #pings: (() => void)[] = [];

  constructor(socket: Socket, onPacket: (packet: Buffer) => void) {
    this.socket = socket.setNoDelay(true).on('error', () => {});
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    socket.on(
      'data',
      splitPackets((packet) => {
        if (packet[0] === PINGRESP && this.#pings.length > 0) this.#pings.shift()?.();
        else onPacket(packet);
      }),
    );
  }

  ping(): Promise<unknown> {
    this.socket.write(PINGREQ);
    return Promise.race([new Promise<void>((resolve) => this.#pings.push(resolve)), this.closed]);
  }
}

/** Stands between a broker's bridges and the other broker, so that a test can cut the link and see when it is idle. */
export class BridgeRelay {
  /** How many packets have passed. */
  packets = 0;
  readonly #server = createServer((socket) => this.#accept(socket));
  /** The ends of the connections that the other broker has accepted. */
  #ends: End[] = [];
  #target?: number;
  #onConnected = (): void => {};

  async listen(): Promise<number> {
    await once(this.#server.listen(0, LOOPBACK), 'listening');
    return (this.#server.address() as AddressInfo).port;
  }

  /** Lets bridges through to this port, and resolves once so many have connected. */
  open(port: number, bridges: number): Promise<void> {
    this.#target = port;
    return new Promise((resolve) => {
      this.#onConnected = () => void (this.#ends.length >= 2 * bridges && resolve());
      this.#onConnected();
    });
  }

  /** Resolves once both brokers have closed their ends. */
  async cut(): Promise<void> {
    this.#target = undefined;
    await Promise.all(this.#ends.splice(0).map(({ socket, closed }) => socket.end() && closed));
  }

  async ping(): Promise<void> {
    await Promise.all(this.#ends.map((end) => end.ping()));
  }

  close(): void {
    for (const { socket } of this.#ends) socket.destroy();
    this.#server.close();
  }

  #accept(socket: Socket): void {
    if (this.#target === undefined) {
      socket.destroy();
      return;
    }
    const pass = (packet: Buffer, to: End): void => {
      this.packets++;
      to.socket.write(packet);
    };
    const near: End = new End(socket, (packet) => pass(packet, far));
    const far: End = new End(connect(this.#target, LOOPBACK), (packet) => {
      pass(packet, near);
      if (packet[0] !== CONNACK) return;
      this.#ends.push(near, far);
      this.#onConnected();
    });
    void Promise.race([near.closed, far.closed]).then(() => {
      this.#ends = this.#ends.filter((end) => end !== near && end !== far);
      for (const end of [near, far]) end.socket.end();
    });
  }
}
