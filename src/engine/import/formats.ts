/** Every format that `readTopics` reads, with its name in words. */
export const FORMATS = {
  list: 'Plain list',
  'mosquitto-v': 'mosquitto_sub -v',
  'mosquitto-v-first-space': 'mosquitto_sub -v, cut at the first space',
  'mosquitto-v-spaces': 'mosquitto_sub -v, with spaces in names',
  'mosquitto-f': 'mosquitto_sub -F',
  'mosquitto-f-joined': 'mosquitto_sub -F, with = or : after the name',
  'mosquitto-debug': 'mosquitto_sub -d',
  'mosquitto-log': 'Mosquitto log',
  emqx: 'EMQX log',
  mqttx: 'MQTTX',
  zigbee2mqtt: 'Zigbee2MQTT log',
  tasmota: 'Tasmota console',
  'home-assistant': 'Home Assistant',
  esphome: 'ESPHome log',
  'node-red': 'Node-RED',
  paho: 'Paho Python log',
  mqttjs: 'MQTT.js debug output',
  'mixed-logs': 'Several logs together',
  json: 'JSON',
  csv: 'CSV or another table',
  unknown: 'No known format',
} as const;

export type Format = keyof typeof FORMATS;

export const MAX_LINES = 1_000_000;
export const MAX_INPUT_SIZE = 64 * 1024 * 1024;

export interface TopicRow {
  line: number;
  topic: string;
}

/** Filters that one client held at one time. `line` is where it asked for the first of them. */
export interface Subscriber {
  client: string;
  line: number;
  filters: string[];
}

/** What a log says became of one message. */
export interface Fate {
  /** Why the broker did not accept it. */
  refused?: 'denied' | 'too-large' | 'rejected';
  sentTo?: string[];
  /** The subscribers that access rules kept it from. */
  deniedTo?: string[];
  /** It had the retain flag. Only JSON gives this. */
  retained?: true;
}

/** The columns of a table. Indexes count from 0. */
export interface Columns {
  headings: string[];
  /** The one that was read. */
  taken?: number;
  /** The others that seem to hold names. */
  others: number[];
}

/** What the reader of one format finds. */
export interface Findings {
  rows: TopicRow[];
  /** Subscriptions that the text mentions, whoever made them. */
  filters?: string[];
  subscribers?: Subscriber[];
  /** By line number, for each row that the log says more about. */
  fates?: Map<number, Fate>;
  /** Whether the log records each copy that the broker sends, so that a missing copy means something. */
  showsCopies?: boolean;
  columns?: Columns;
  /** A line whose name might end at its first space, or might not. */
  unsureLine?: number;
  /** The lines of a log that was written as JSON, each as a `topic`. */
  logLines?: TopicRow[];
  /** Why some or all of the text could not be read, in words for the person who supplied it. */
  problem?: string;
}

/** A text, ready for the readers. Each array has a place for every line, so indexes agree. */
export interface Source {
  lines: readonly string[];
  /** The lines, with commands, a terminal's own remarks and binary data left empty. */
  output: readonly string[];
  /** Runs of `output` lines from all over the text, without the empty ones. */
  sample: readonly string[];
  commands: readonly string[];
  /** The table column that the reader has picked. */
  column?: number;
}

/** One way to read a text. `fit` is how much of it the format explains, from 0 to 1. */
export interface Candidate {
  format: Format;
  fit: number;
  read: () => Findings;
}
