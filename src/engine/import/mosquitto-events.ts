import type { Qos, Version } from '../model/mqtt.ts';

/** Why a connection ended, whichever release's words the log uses. */
export type CloseReason =
  /** The client sent DISCONNECT. */
  | 'normal'
  | 'taken-over'
  | 'timeout'
  /** The other end closed the socket without a DISCONNECT. */
  | 'closed'
  /** The socket failed. 1.x gives this for a refused login and for most other faults too. */
  | 'socket-error'
  | 'not-authorised'
  | 'protocol-error'
  | 'malformed-packet'
  | 'too-large'
  /** A QoS, the retain flag or an authentication method that the broker does not allow. */
  | 'not-supported'
  | 'administrative'
  | 'other';

interface Publish {
  /** Absent where the log prints `(null)`: a topic alias stood for the name. */
  topic: string | undefined;
  dup: boolean;
  qos: Qos;
  retain: boolean;
  packetId: number;
  bytes: number;
}

/**
 * What one line says. Before a client has given its id, Mosquitto writes `<unknown>` or its address as `client`.
 * "Received" and "sent" are from the side of the program that wrote the line.
 */
export type MosquittoEvent =
  | { kind: 'broker'; state: 'starting' | 'running' | 'terminating'; release: string }
  /** `file` is absent when the broker uses its default configuration. */
  | { kind: 'config'; file: string | undefined }
  | { kind: 'local-only' }
  | { kind: 'listening'; transport: string; port: number }
  /** A socket was opened. `address` has the client's port too, from 2.0 on. */
  | { kind: 'connection'; address: string; port: number }
  | { kind: 'connection-refused'; address: string; detail: string }
  | {
      kind: 'connected';
      client: string;
      address: string;
      bridge: boolean;
      /** Absent before 1.6. */
      version: Version | '3.1' | undefined;
      clean: boolean;
      keepAlive: number;
      username: string | undefined;
    }
  /** The will of the client that has just connected. Its topic follows, as an `indented` line. */
  | { kind: 'will'; bytes: number; retain: boolean; qos: Qos }
  | { kind: 'connack'; client: string; sessionPresent: boolean; code: number }
  /** `detail` has the log's own words for the reason. */
  | { kind: 'disconnected'; client: string; address: string | undefined; reason: CloseReason; detail: string }
  | { kind: 'session-expired'; client: string }
  /** `client` is the publisher for `received`, `denied` and `too-large`, and the subscriber for `sent`. */
  | ({ kind: 'publish'; action: 'received' | 'denied' | 'too-large' | 'sent'; client: string } & Publish)
  /** A plugin kept a message from a subscriber. Only 2.1 logs this, and never for its ACL file. */
  | { kind: 'read-denied'; client: string; topic: string }
  | { kind: 'dropped'; client: string; reason: 'queue-full' | 'too-large' | 'quota' }
  /** One filter of the SUBSCRIBE above it. 2.0 logs a filter that it then denies like any other. */
  | { kind: 'filter'; filter: string; qos: Qos | 'denied' }
  /** A will's topic or one filter of an UNSUBSCRIBE: the lines above it say which. */
  | { kind: 'indented'; topic: string }
  /** From `log_type subscribe`, for a filter that was granted. */
  | { kind: 'subscribed'; client: string; filter: string; qos: Qos }
  | { kind: 'unsubscribed'; client: string; filter: string }
  /** Any other packet to or from a client, with its reason code if the line gives one. */
  | {
      kind: 'packet';
      action: 'received' | 'sent';
      type: string;
      client: string;
      code: number | undefined;
      packetId?: number;
    }
  | { kind: 'protocol-error'; client: string; detail: string }
  | { kind: 'tls-error'; detail: string }
  /** 2.1 warns of this, and keeps the connection. */
  | { kind: 'over-receive-maximum'; client: string }
  /** Access was denied, because this id or user name holds a wildcard or, before 2.0, a slash. */
  | { kind: 'unsafe-identity'; identity: string; isUsername: boolean }
  | { kind: 'bridge-connecting'; bridge: string; address: string }
  | { kind: 'bridge-failed'; detail: string }
  /** The other broker's CONNACK refused a bridge. */
  | { kind: 'bridge-refused'; detail: string }
  | { kind: 'bridge-subscribed'; bridge: string; side: 'local' | 'remote'; filter: string }
  /** An error that can keep the broker from starting. `detail` can quote a line of a configuration. */
  | { kind: 'error'; detail: string }
  | { kind: 'save-failed'; detail: string }
  /** The next three are the client library's own lines, as `mosquitto_sub -d` prints them. */
  | ({ kind: 'client-publish'; action: 'received' | 'sent'; client: string } & Publish)
  | { kind: 'client-subscribe'; client: string; filter: string }
  | { kind: 'client-packet'; action: 'received' | 'sent'; type: string; client: string; code: number | undefined }
  /** A line of Mosquitto's that tells nothing more. */
  | { kind: 'note' };
