import { withinLimit } from '../limits.ts';
import type { Line } from './line.ts';
import type { Client, Close, Complaint, Connection, EventOf, Listener } from './records.ts';
import { hostOf, Sockets } from './sockets.ts';

/** How many lines may stand between a complaint and its close, or between two lines about one close. */
const NEARBY = 4;
const NO_ID = new Set(['<unknown>', '(null)']);

/** Follows who is connected. */
export class Connections {
  readonly clients = new Map<string, Client>();
  readonly hosts = new Set<string>();
  readonly usernames = new Set<string>();
  readonly online = new Set<Connection>();
  /** False for 1.x. */
  addressesHavePorts = true;
  readonly #sockets = new Sockets((stranger) => this.#listener.stranger(stranger));
  readonly #listener: Required<Pick<Listener, 'opened' | 'ended' | 'stranger'>>;
  #complaint: Complaint | undefined;

  constructor(listener: Required<Pick<Listener, 'opened' | 'ended' | 'stranger'>>) {
    this.#listener = listener;
  }

  hostAt(address: string): string {
    const host = hostOf(address, this.addressesHavePorts);
    withinLimit('clients', this.hosts.add(host).size, 'addresses');
    return host;
  }

  client(id: string): Client {
    const known = this.clients.get(id);
    if (known) return known;
    const client: Client = {
      id,
      connection: undefined,
      last: undefined,
      connections: 0,
      hosts: [],
      spans: [],
      marks: [],
      marked: 0,
      subscriptions: undefined,
      freshAt: 0,
      blindUntil: Number.POSITIVE_INFINITY,
      dropping: undefined,
      resent: undefined,
      isOwnBridge: false,
    };
    withinLimit('clients', this.clients.set(id, client).size, 'client identifiers');
    return client;
  }

  #open(client: Client, opened: Line, login?: EventOf<'connected'>, port?: number): Connection {
    const connection: Connection = {
      client,
      opened,
      login,
      since: undefined,
      host: login && this.hostAt(login.address),
      port,
      will: undefined,
      connack: undefined,
      subscribed: undefined,
      heard: undefined,
      pings: 0,
      publishes: 0,
      acknowledged: undefined,
      unacknowledged: 0,
      awaited: undefined,
      waiting: undefined,
    };
    client.connection = connection;
    client.connections++;
    this.online.add(connection);
    this.#listener.opened(connection, client.last);
    return connection;
  }

  /** The connection of a client that a line shows to be connected, whether or not the log has shown it connect. */
  of(id: string, line: Line): Connection {
    const client = this.client(id);
    return client.connection ?? this.#open(client, line);
  }

  #end(connection: Connection, close: Close): void {
    const ending = {
      connection,
      line: close.line,
      reason: close.reason,
      detail: close.detail,
      complaint: close.complaint,
    };
    connection.client.connection = undefined;
    connection.client.last = ending;
    this.online.delete(connection);
    this.#listener.ended(ending);
  }

  endAll(reason: 'broker-stopped' | 'log-ended', line: Line): void {
    for (const connection of this.online) this.#end(connection, { line, reason, detail: '', complaint: undefined });
    this.#sockets.clear();
  }

  socketOpened(event: EventOf<'connection'>, line: Line): void {
    this.#flushComplaint();
    this.#sockets.add(event, this.hostAt(event.address), line);
  }

  connected(login: EventOf<'connected'>, line: Line): Connection {
    const client = this.client(login.client);
    const socket = this.#sockets.loggedIn(login.address, line);
    if (login.username !== undefined) withinLimit('clients', this.usernames.add(login.username).size, 'usernames');
    // The log has left out how the connection before ended.
    if (client.connection) this.#end(client.connection, { line, reason: 'other', detail: '', complaint: undefined });
    return this.#open(client, line, login, socket?.port);
  }

  /** OpenSSL can write several lines for one failure, of which the first says most. */
  complain(complaint: Complaint): void {
    const held = this.#complaint;
    if (held?.kind === 'tls-error' && complaint.kind === 'tls-error' && /Error[^:]*\[[1-9]/.test(complaint.detail))
      return;
    // In a debug log, the CONNACK that refuses a client follows the line that says why.
    if (
      held?.kind === 'protocol-error' &&
      complaint.kind === 'connack' &&
      complaint.line.position === held.line.position + 1
    )
      return;
    this.#flushComplaint();
    this.#complaint = complaint;
  }

  /** A complaint that no closing line followed, as when a TLS handshake fails at once. */
  #flushComplaint(): void {
    const complaint = this.#complaint;
    if (!complaint) return;
    this.#complaint = undefined;
    const { line, about, detail } = complaint;
    const close = { line, reason: 'other', detail, complaint } as const;
    const connection = complaint.kind === 'protocol-error' && about && this.clients.get(about)?.connection;
    if (connection) this.#end(connection, close);
    else this.#stranger(close, about && /^[\d.]+(?::\d+)?$|^[\da-f]*:[\da-f:.]+$/.test(about) ? about : undefined);
  }

  #stranger(close: Close, address: string | undefined, id?: string): void {
    if (!address && close.reason !== 'timeout') {
      this.#sockets.closedOne({ ...close, id });
      return;
    }
    const socket = this.#sockets.take(address);
    this.#listener.stranger({ ...close, socket, host: socket?.host ?? (address && this.hostAt(address)), id });
  }

  /** A TLS handshake that fails at once has no closing line, so the next one can be about another client. */
  #explains({ kind, about, line: own }: Complaint, id: string, reason: Close['reason'], line: Line): boolean {
    if (line.position - own.position > NEARBY) return false;
    if (about === id || kind === 'connack') return true;
    const connection = this.clients.get(id)?.connection;
    const isItsAddress =
      kind === 'protocol-error' && (!connection?.login || connection.login.address.startsWith(about ?? ''));
    const isAboutAnother = about !== undefined && connection !== undefined && !isItsAddress;
    return !isAboutAnother && reason !== 'normal' && reason !== 'timeout' && reason !== 'taken-over';
  }

  disconnected({ client: id, address, reason, detail }: EventOf<'disconnected'>, line: Line): void {
    if (this.#complaint && !this.#explains(this.#complaint, id, reason, line)) this.#flushComplaint();
    const complaint = this.#complaint;
    this.#complaint = undefined;
    const close = { line, reason, detail, complaint };
    const client = this.clients.get(id);
    const connection = client?.connection;
    const isOwn = connection && (!address || !connection.login || connection.login.address === address);

    if (NO_ID.has(id) || (!isOwn && address?.startsWith(`${id}:`))) {
      const named =
        complaint?.kind === 'connack' && this.hosts.has(complaint.about ?? '') ? complaint.about : undefined;
      this.#stranger(close, address ?? named);
    } else if (reason === 'not-authorised' || complaint?.kind === 'connack') {
      // A refused login can give the id of a client that stays connected.
      if (isOwn && (address || this.#sockets.isEmpty)) this.#end(connection, close);
      else this.#stranger(close, address, id);
    } else if (isOwn) {
      this.#end(connection, close);
    } else if (!connection) {
      // 2.1 also says "session taken over" when a client comes back to its stored session, long after it left.
      if (address && reason === 'taken-over') return;
      // 1.x follows the reason for a close with "Socket error".
      const last = client?.last;
      const isRepeat = last && last.reason !== reason && line.position - last.line.position <= NEARBY;
      if (!isRepeat || client?.isOwnBridge) this.#end(this.of(id, line), close);
    }
  }

  finish(last: Line): void {
    this.#flushComplaint();
    this.endAll('log-ended', last);
  }
}
