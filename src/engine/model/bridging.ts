// A scenario with two brokers. A bridge is Mosquitto's feature: the standards have none.
import type { MosquittoVersion } from './mosquitto.ts';
import type { Qos } from './mqtt.ts';
import type { Phrase } from './phrase.ts';

/** `local` is the broker whose file holds the bridge, and `remote` the one at the bridge's `address`. */
export type Side = 'local' | 'remote';

/** A second broker, and the bridges that join it to the first. The link between them is up at the start. */
export interface BridgeSetup {
  /** The bridge lines of the local broker's `mosquitto.conf`. `topic` lines alone are enough. */
  conf: string;
  /** The same for the remote broker, if it has a bridge of its own. */
  remoteConf?: string;
  /** These clients connect to the remote broker, and all others to the local one. */
  remoteClients: readonly string[];
  /** What to call each broker, such as `cloud` for "the cloud broker". */
  names?: Record<Side, string>;
  mosquitto?: MosquittoVersion;
}

/** What a bridge does with a message on the event's side. */
export interface BridgeOutcome {
  action: 'carried' | 'queued' | 'lost' | 'missed' | 'refused' | 'not-returned' | 'loop';
  /** The broker whose file holds the `topic` line, and that line's number. */
  file: Side;
  line: number;
  /** The topic name and the QoS on the other side, if a line takes the message. */
  name?: string;
  qos?: Qos;
  /** Set if the message crosses because the link has returned, or crosses back to where it started. */
  cause?: 'queue' | 'retained' | 'echo';
  /** The event holds its own words, so that a page with one broker loads none of them. */
  phrase: Phrase;
  fix?: Phrase;
}

export const namesOf = ({ names }: BridgeSetup): Record<Side, string> => names ?? { local: 'local', remote: 'remote' };
