import type { MosquittoVersion } from '../model/mosquitto.ts';
import type { Phrase } from '../model/phrase.ts';
import type { Cause } from './causes.ts';
import type { Evidence, Finding, Fix, Severity } from './finding.ts';

export type SettingsKind = 'mosquitto-conf' | 'mosquitto-acl' | 'emqx-acl' | 'aws-policy';
export type FileKind = 'mosquitto-log' | SettingsKind | 'unknown';

export interface FileSummary {
  name?: string;
  kind: FileKind;
  lines: number;
  /** Such as `Mosquitto 2.0.11 log · 200 lines · 18 seconds`. It holds none of the reader's text. */
  summary: string;
  /** Why the file, or a part of it, was not understood. It never quotes the file. */
  problem?: Phrase;
  /** For a log: the lines that are not blank and that are not known as Mosquitto's. */
  unread?: { count: number; firstLine: number };
}

/** Something that these files cannot show. */
export interface BlindSpot {
  what: Phrase;
  /** The setting or the file that would show it. */
  remedy?: Fix;
  /** Where no fault is found, this remedy is the thing to do next. At most one has it. */
  isNext?: true;
}

/** One connection, or several that are too close together to draw apart. */
export interface Span {
  from: number;
  to: number;
  /** An index into the row's `addresses`, or -1 if the connection began before the log. */
  address: number;
  connections: number;
  /** `open` means that it lasted until the log ended. */
  end: 'open' | 'normal' | 'taken-over' | 'lost' | 'broker-stopped';
}

export interface TimelineRow {
  client: string;
  username?: string;
  /** Without ports. */
  addresses: string[];
  connections: number;
  /** In order, and at most `MOST_SPANS`. */
  spans: Span[];
  /** When this client's findings happened: a sample, if they are many. */
  marks: { at: number; cause: Cause; severity: Severity }[];
  /** That of its worst finding. */
  severity?: Severity;
}

export interface Timeline {
  /**
   * `time` counts seconds since 1970. A stamp without a zone is read as UTC, so show it as UTC to get the log's own
   * clock. Without time stamps, the axis counts lines.
   */
  axis: 'time' | 'line';
  /** False if the stamps have no full date, as in syslog. Only the time of day and the lengths are then right. */
  hasDates: boolean;
  from: number;
  to: number;
  /** Every client, worst first. */
  rows: TimelineRow[];
  /** How many clients were connected in each of up to 120 equal parts of the axis. */
  connected: number[];
  /** When the broker started. */
  starts: number[];
}

export interface TopicSummary {
  topic: string;
  published: number;
  refused: number;
}

/** Plain data, so it can leave a worker or be written as JSON. */
export interface Diagnosis {
  /** `not-understood`: no fault was found, but a file was not understood, so nothing can be called healthy. */
  verdict: 'faults' | 'no-faults' | 'not-understood';
  files: FileSummary[];
  /** Worst first, with repeats folded. */
  findings: Finding[];
  blindSpots: BlindSpot[];
  /** The version that the logs show, if it is 2.0 or later. */
  mosquitto?: MosquittoVersion;
  /** Absent without a log that names a client. */
  timeline?: Timeline;
  /** The topic names in the logs, busiest first. Empty at the default level. */
  topics: TopicSummary[];
  /** A good first question for `whyNotArrived`. */
  question?: { topic: string; client: string };
  /** Every host address and username in the logs, for a report to replace. */
  identities: { addresses: string[]; usernames: string[] };
}

export type Fate =
  | 'sent'
  | 'refused'
  | 'withheld'
  | 'held-back'
  | 'queued'
  | 'offline'
  | 'not-resubscribed'
  | 'not-subscribed'
  | 'other-member'
  | 'unknown';

/** What happened to the messages of one topic, for one client. */
export interface Arrival {
  /** Whether the broker sent them to this client. `unknown` if the log cannot tell. */
  outcome: 'all' | 'some' | 'none' | 'unknown';
  summary: Phrase;
  /** The messages in groups, each with its reason and its first lines. */
  parts: { fate: Fate; count: number; reason: Phrase; evidence: Evidence[] }[];
}

export interface Input {
  name?: string;
  text: string;
}

/** Reads files one after another, each in pieces of any size. */
export interface Diagnoser {
  /** Ends the file before, and begins the next. */
  open(name?: string): void;
  /** Throws a `DiagnoseLimitError` past one of the `DIAGNOSE_LIMITS`. */
  feed(text: string): void;
  finish(): Diagnosis;
  /** Ask after `finish`. Takes any text. */
  whyNotArrived(topic: string, client: string): Arrival;
}
