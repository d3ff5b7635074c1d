import { COLOUR_CODE, JOURNALD_NOTE } from '../../import/lines.ts';
import type { MosquittoLine } from '../../import/mosquitto-line.ts';
import { ownLine } from '../../import/mosquitto-log.ts';
import { Clock } from './clock.ts';
import type { History } from './history.ts';
import type { Line } from './line.ts';
import { LineSplitter } from './split-lines.ts';

/** Messages in words that any program could use. They alone do not make a text Mosquitto's log. */
const COMMON = new Set([
  'disconnected',
  'config',
  'note',
  'tls-error',
  'error',
  'bridge-refused',
  'subscribed',
  'unsubscribed',
]);
const OWN_WORDS =
  /exceeded timeout|already connected|closed its connection|Socket error on|not authorised|\] disconnected|due to (?:proto|malf|overs)|OpenSSL Error\[|Error found at|configuration variable|Unable to open (?:config|pwfile|acl)/;
const EPOCH_STAMP = /(?:^|[\s:|])\d{10}: /;
/** What people paste around a log: a code fence, or the command that printed it. */
export const WRAPPING = /^\s*(?:```.*|~~~.*)?$|^\S{0,80}[$#] (?:sudo |cat |tail |docker |journalctl |mosquitto )/;
/** The broker cannot write one of these twice in a row. */
const NEVER_REPEATED = new Set(['broker', 'connected', 'connack']);
const OWN_ERROR =
  /(?:\d{10}|\d\d:\d\d:\d\d|mosquitto(?:\[\d+\])?): (?:Error\b|Warning: .{1,30} in (?:password|psk) file)/;
const CUT_SHORT =
  /(?:\d{10}|\d\d:\d\d:\d\d): (?:New c\w+ (?:connected )?from|Socket error on|Client \S+ (?:has|already|disc|closed))/;
/** One message ends and the next begins, where a forum has dropped the line breaks. */
const JOINED = /[a-z\d)]\. (?:\d{10}|\d{4}-\d\d-\d\d[ T][\d:]{8}): [A-Z]/;
/** Docker Compose puts the name of the service before each line. */
const SERVICE = /^([\w.-]+) +\| /;
const SAMPLE = 200;

/** The line inside a record of Docker's `json-file` driver. */
function unwrapped(text: string): string {
  try {
    const { log, time } = JSON.parse(text);
    return typeof log === 'string' ? `${typeof time === 'string' ? `${time} ` : ''}${log.replace(/\r?\n$/, '')}` : text;
  } catch {
    return text;
  }
}

/** A line without what Docker and terminals put round it. */
export function bare(whole: string): string {
  let text = whole.charCodeAt(0) === 0xfeff ? whole.slice(1) : whole;
  if (text.startsWith('{"log":')) text = unwrapped(text);
  return text.includes('\x1b') ? text.replace(COLOUR_CODE, '') : text;
}

export const isWrapping = (text: string): boolean => WRAPPING.test(text) || JOURNALD_NOTE.test(text);

/** Whether a line that cannot be read is still the broker's, going by its time stamp and its first words. */
export const seemsOwn = (text: string): boolean =>
  EPOCH_STAMP.test(text) || OWN_ERROR.test(text) || CUT_SHORT.test(text);

/** Reads one file as a log, and keeps count of what it could not read. */
export class LogFile {
  lines = 0;
  understood = 0;
  /** Whether any line can only be Mosquitto's. */
  isMosquitto = false;
  hasClientLines = false;
  hasPackets = false;
  release: string | undefined;
  readonly unread = { count: 0, firstLine: 0, sample: [] as string[] };
  /** The first of those lines that looks like an error of the broker's. */
  unknownError: number | undefined;
  /** The first line that is only a part of one of the broker's, or that holds several. */
  damagedLine: number | undefined;
  /** The first two services of Docker Compose that write Mosquitto's lines. */
  readonly services = new Set<string>();
  readonly clock = new Clock();
  /** The earliest and latest stamps, and how often the time went each way. */
  readonly times = { from: Number.POSITIVE_INFINITY, to: Number.NEGATIVE_INFINITY, forwards: 0, backwards: 0 };
  readonly #file: number;
  readonly #history: History;
  readonly #splitter = new LineSplitter((text) => this.#read(text));
  #offset: number | undefined;
  #time = Number.NaN;
  #previous: Line | undefined;
  #isDoubled = false;

  constructor(file: number, history: History) {
    this.#file = file;
    this.#history = history;
  }

  feed(text: string): void {
    this.#splitter.feed(text);
  }

  end(): void {
    this.#splitter.end();
    // A copy often stops in the middle of its last line, and that hides nothing.
    if (this.damagedLine === this.lines && this.unread.count > 0) this.damagedLine = undefined;
  }

  /** With two `log_dest` lines that both lead to the journal, it has every message twice. */
  #isEcho(event: MosquittoLine, line: Line): boolean {
    const previous = this.#previous;
    this.#previous = line;
    if (!previous || !(this.#isDoubled || NEVER_REPEATED.has(event.kind))) return false;
    if (previous.text.slice(previous.start) !== line.text.slice(line.start)) return false;
    // A search of a log for one client also puts equal lines together.
    if (!this.#isDoubled && event.kind !== 'broker' && !(event.kind === 'connected' && /:\d+$/.test(event.address)))
      return false;
    this.#isDoubled = true;
    this.#previous = undefined;
    return true;
  }

  #timeOf(prefix: string): number {
    const time = this.clock.timeOf(prefix);
    if (time === this.#time || Number.isNaN(time)) return time;
    const { times } = this;
    if (time > this.#time) times.forwards++;
    if (time < this.#time) times.backwards++;
    times.from = Math.min(times.from, time);
    times.to = Math.max(times.to, time);
    this.#time = time;
    return time;
  }

  #read(whole: string): void {
    const line = ++this.lines;
    const text = bare(whole);
    const event = ownLine(text);
    if (!event) {
      if (!this.#repeatsFilter(text)) this.#skip(text, line);
      return;
    }
    if (line <= SAMPLE && JOINED.test(text)) this.damagedLine ??= line;
    const { kind, prefix } = event;
    const service = NEVER_REPEATED.has(kind) && SERVICE.exec(prefix)?.[1];
    if (service && this.services.size < 2) this.services.add(service);

    this.#offset ??= this.#history.last?.position ?? 0;
    const time = this.#timeOf(prefix);
    const start = prefix.length;
    const own = { file: this.#file, line, text, start, time, position: this.#offset + line };
    if (this.#isEcho(event, own)) return;
    if (!this.#history.read(event, own)) {
      this.hasClientLines ||= kind.startsWith('client-');
      if (!this.#repeatsFilter(text)) this.#skip(text, line);
      return;
    }
    this.understood++;
    this.isMosquitto ||=
      !COMMON.has(kind) || EPOCH_STAMP.test(text) || OWN_WORDS.test(text) || /mosquitto/i.test(prefix);
    this.hasPackets ||= kind === 'packet' || kind === 'publish' || kind === 'connack';
    if (kind === 'broker') this.release = event.release;
  }

  /** A debug log tells of each filter twice. The second line has no shape of its own if the client id has a space. */
  #repeatsFilter(text: string): boolean {
    const id = this.#history.subscriber?.client.id;
    return !!id?.includes(' ') && text.includes(`${id} `);
  }

  #skip(text: string, line: number): void {
    if (isWrapping(text)) return;
    if (CUT_SHORT.test(text)) this.damagedLine ??= line;
    if (OWN_ERROR.test(text)) this.unknownError ??= line;
    if (this.unread.count++ === 0) this.unread.firstLine = line;
    if (this.unread.sample.length < SAMPLE) this.unread.sample.push(text.slice(0, SAMPLE));
  }
}
