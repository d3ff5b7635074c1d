import type { Side } from '../model/bridging.ts';
import type { MosquittoVersion } from '../model/mosquitto.ts';
import type { Qos } from '../model/mqtt.ts';
import { type Phrase, plainText } from '../model/phrase.ts';

export type { Side };
export const SIDES: readonly Side[] = ['local', 'remote'];
export const opposite = (side: Side): Side => (side === 'local' ? 'remote' : 'local');

export interface BridgeOptions {
  /** The version of both brokers. By default 2.0, or 2.1 if the file has a setting that only 2.1 knows. */
  mosquitto?: MosquittoVersion;
}

export interface TopicLine {
  line: number;
  /** Empty for `""`, as a prefix is. */
  pattern: string;
  direction: 'in' | 'out' | 'both';
  qos: Qos;
  prefix: Record<Side, string>;
  /** Something that Mosquitto accepts, but reads in a way that was probably not meant. */
  caution?: Phrase;
}

export interface Bridge {
  name: string;
  line: number;
  mosquitto: MosquittoVersion;
  topics: TopicLine[];
  /** Whether an `out` line unsubscribes from its filter on the remote broker. */
  unsubscribes: boolean;
  /** Whether the broker on each side sends the bridge a copy for every filter that matches, and not just one. */
  copiesOverlaps: Record<Side, boolean>;
  /** Whether the remote broker keeps the retain flag for the bridge, and sends none of its own messages back. */
  isKnownAsBridge: boolean;
  isMqtt5: boolean;
  /** Whether a message for the remote broker keeps its retain flag. */
  sendsRetain: boolean;
  /** For how many seconds the broker on each side queues messages once the link is down. */
  keepsSession: Record<Side, number>;
  /** The settings that make it start a clean session on each side, if any. */
  cleanedBy: Partial<Record<Side, string>>;
  /** What sentences call each broker, as in "the local broker". */
  names: Record<Side, string>;
}

export const filterOn = (side: Side, { prefix, pattern }: TopicLine): string => prefix[side] + pattern;

export const carriesFrom = (side: Side, { direction }: TopicLine): boolean =>
  direction !== (side === 'local' ? 'in' : 'out');

/** A `topic` line as people write it. */
export function writeTopicLine({ pattern, direction, qos, prefix }: Omit<TopicLine, 'line'>): string {
  const word = (text: string): string => (text === '' ? '""' : text.includes(' ') ? `"${text}"` : text);
  const prefixes = prefix.local || prefix.remote ? [prefix.local, prefix.remote] : [];
  return ['topic', word(pattern), direction, qos, ...prefixes.map(word)].join(' ');
}

/** Settings that Mosquitto refuses, or with which a bridge cannot work. `message` is fit to show to a reader. */
export class ConfError extends SyntaxError {
  override readonly name = 'ConfError';
  readonly line: number;
  /** The message without the line. */
  readonly reason: Phrase;

  constructor(line: number, reason: Phrase) {
    super(`Line ${line}: ${plainText(reason)}`);
    this.line = line;
    this.reason = reason;
  }
}
