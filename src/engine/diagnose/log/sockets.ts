import { type Line, secondsBetween } from './line.ts';
import type { Close, EventOf, Socket, Stranger } from './records.ts';

/** A socket that has not logged in after so many others were opened is taken to have closed unseen. */
const MOST_OPEN = 200;
/** A login is accepted or refused within so many seconds, or in a log without times within so many lines. */
const LOGIN_SECONDS = 5;
const LOGIN_LINES = 30;

const isSoonAfter = (earlier: Line, later: Line): boolean =>
  Number.isNaN(later.time)
    ? later.position - earlier.position <= LOGIN_LINES
    : secondsBetween(earlier, later) <= LOGIN_SECONDS;

/** A close whose line gives no address. */
type Unplaced = Close & Pick<Stranger, 'id'>;

/** 2.0 adds the port after a colon, and puts no brackets round an IPv6 address. 1.x gives no port. */
export function hostOf(address: string, hasPort: boolean): string {
  const isPlain = /^[^:]*:\d+$|\.\d+:\d+$/.test(address);
  return isPlain || (hasPort && /[^:]:\d{4,5}$/.test(address)) ? address.slice(0, address.lastIndexOf(':')) : address;
}

/** The sockets on which no client has been accepted yet. */
export class Sockets {
  #open: Socket[] = [];
  /** Closes that could each be of several sockets, until later logins rule the others out. */
  #unplaced: Unplaced[] = [];
  readonly #tell: (stranger: Stranger) => void;

  constructor(tell: (stranger: Stranger) => void) {
    this.#tell = tell;
  }

  add({ address, port }: EventOf<'connection'>, host: string, line: Line): void {
    this.#placeIfLate(line);
    if (this.#open.push({ host, address, port, line }) > MOST_OPEN) this.#open.shift();
  }

  get isEmpty(): boolean {
    return this.#open.length === 0;
  }

  clear(): void {
    this.#place();
    this.#open = [];
  }

  loggedIn(address: string, line: Line): Socket | undefined {
    this.#placeIfLate(line);
    const socket = this.take(address);
    this.#placeIfAllAreClosed();
    return socket;
  }

  /** Before 2.1, the line about a close does not say which socket it was. */
  closedOne(close: Unplaced): void {
    this.#placeIfLate(close.line);
    this.#unplaced.push(close);
    this.#placeIfAllAreClosed();
  }

  #suspects(): Socket[] {
    const [first, last] = [this.#unplaced[0], this.#unplaced.at(-1)];
    if (!first || !last) return [];
    const earlier = this.#open.filter(({ line }) => line.position < last.line.position);
    const recent = earlier.filter(({ line }) => isSoonAfter(line, first.line));
    return recent.length > 0 ? recent : earlier;
  }

  #placeIfAllAreClosed(): void {
    const { length } = this.#unplaced;
    if (length >= MOST_OPEN || (length > 0 && this.#suspects().length <= length)) this.#place();
  }

  #placeIfLate(now: Line): void {
    const [first] = this.#unplaced;
    if (first && !isSoonAfter(first.line, now)) this.#place();
  }

  /** It is better to name no address than the wrong one. */
  #place(): void {
    const suspects = this.#suspects();
    const closes = this.#unplaced;
    this.#unplaced = [];
    const wording = ({ id, detail, complaint }: Unplaced): string => `${id} ${detail} ${complaint?.detail}`;
    const isSure =
      new Set(suspects.map(({ host }) => host)).size <= 1 ||
      (suspects.length <= closes.length && new Set(closes.map(wording)).size === 1);
    for (const close of closes) {
      const likeliest = suspects.findLastIndex(({ line }) => line.position < close.line.position);
      const [taken] = likeliest < 0 ? [] : suspects.splice(likeliest, 1);
      if (taken) this.#open.splice(this.#open.indexOf(taken), 1);
      const socket = isSure ? taken : undefined;
      this.#tell({ ...close, socket, host: socket?.host });
    }
  }

  /** Removes the socket with this address or host. Without one: the oldest, which is the first to time out. */
  take(address: string | undefined): Socket | undefined {
    const fits = (socket: Socket): boolean => !address || socket.address === address || socket.host === address;
    const at = address ? this.#open.findLastIndex(fits) : this.#open.findIndex(fits);
    return at < 0 ? undefined : this.#open.splice(at, 1)[0];
  }
}
