import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { generate, type IConnectPacket, type Packet, parser } from 'mqtt-packet';
import { LOOPBACK } from '../../../scripts/brokers/start/process.ts';

type Qos = 0 | 1 | 2;

export interface DeviceOptions extends Partial<Omit<IConnectPacket, 'cmd' | 'clientId'>> {
  /** Another loopback address, so that the log shows another machine. */
  from?: string;
}

/** A client that does only what it is told, so that it can also do what a library would refuse to. */
export class Device {
  readonly socket: Socket;
  readonly closed: Promise<unknown>;
  /** The topic of each message that arrived. */
  readonly received: string[] = [];
  acknowledges = true;
  releases = true;
  readonly #version: number;
  readonly #waiting: { cmd: string; resolve(): void }[] = [];
  #packetId = 0;

  constructor(port: number, from = LOOPBACK, version = 4) {
    this.#version = version;
    this.socket = connect({ port, host: LOOPBACK, localAddress: from, noDelay: true });
    this.closed = new Promise((resolve) => this.socket.on('error', () => {}).once('close', resolve));
    const packets = parser({ protocolVersion: version });
    packets.on('packet', (packet) => this.#take(packet)).on('error', () => {});
    this.socket.on('data', (bytes: Buffer) => packets.parse(bytes));
  }

  static async connect(port: number, clientId: string, { from, ...options }: DeviceOptions = {}): Promise<Device> {
    const device = new Device(port, from, options.protocolVersion);
    await device.ask({ cmd: 'connect', clientId, clean: true, keepalive: 60, ...options }, 'connack');
    return device;
  }

  #take(packet: Packet): void {
    const { messageId = 0 } = packet;
    if (packet.cmd === 'publish') {
      this.received.push(packet.topic);
      if (packet.qos > 0 && this.acknowledges) this.send({ cmd: packet.qos === 1 ? 'puback' : 'pubrec', messageId });
    }
    if (packet.cmd === 'pubrec' && this.releases) this.send({ cmd: 'pubrel', messageId });
    if (packet.cmd === 'pubrel') this.send({ cmd: 'pubcomp', messageId });
    if (this.#waiting[0]?.cmd === packet.cmd) this.#waiting.shift()?.resolve();
  }

  send(packet: Packet): void {
    if (this.socket.writable) this.socket.write(generate(packet, { protocolVersion: this.#version }));
  }

  /** Waits for the answer, or for the broker to close the connection. */
  async ask(packet: Packet, cmd: string): Promise<void> {
    const answer = new Promise<void>((resolve) => this.#waiting.push({ cmd, resolve }));
    this.send(packet);
    await Promise.race([answer, this.closed]);
  }

  ping = (): Promise<void> => this.ask({ cmd: 'pingreq' }, 'pingresp');

  async subscribe(topic: string, qos: Qos = 0): Promise<Device> {
    await this.ask({ cmd: 'subscribe', messageId: ++this.#packetId, subscriptions: [{ topic, qos }] }, 'suback');
    return this;
  }

  unsubscribe = (topic: string): Promise<void> =>
    this.ask({ cmd: 'unsubscribe', messageId: ++this.#packetId, unsubscriptions: [topic] }, 'unsuback');

  /** Returns once the broker has dealt with the message. */
  async publish(topic: string, qos: Qos = 0, { retain = false, payload = 'on' } = {}): Promise<Device> {
    const packet = { cmd: 'publish', topic, qos, retain, payload, dup: false, messageId: ++this.#packetId } as const;
    if (qos > 0) await this.ask(packet, qos === 1 ? 'puback' : 'pubcomp');
    else {
      this.send(packet);
      await this.ping();
    }
    return this;
  }

  async disconnect(): Promise<void> {
    this.send({ cmd: 'disconnect' });
    await this.closed;
  }

  /** Closes the socket without a DISCONNECT, after any bytes. */
  async hangUp(bytes: string | Uint8Array = ''): Promise<void> {
    if (this.socket.connecting) await Promise.race([once(this.socket, 'connect'), this.closed]);
    this.socket.end(bytes);
    await this.closed;
  }
}
