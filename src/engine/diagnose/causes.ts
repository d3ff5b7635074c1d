/** Where a cause can be seen: in a log at the default level, in a debug log, or in configuration and access rules. */
export type Source = 'log' | 'debug-log' | 'settings';

export interface CauseEntry {
  /** The cause in general words. A finding's title has the reader's own names. */
  name: string;
  sources: readonly Source[];
  /** The page that explains it, from the root of the site. */
  guide: string;
}

const cause = (name: string, guide: string, ...sources: Source[]): CauseEntry => ({ name, sources, guide });
const guide = (slug: string): string => `/troubleshoot/${slug}/`;
const lesson = (slug: string): string => `/learn/${slug}/`;

/** The ids are permanent. Among findings of one severity, this is the order. */
// biome-ignore format: a row for each cause
export const CAUSES = {
  'start-failed': cause('The broker does not start', guide('cannot-connect'), 'log', 'settings'),
  'local-only': cause('The broker accepts only its own machine', guide('cannot-connect'), 'log', 'settings'),
  'wrong-protocol': cause('A listener speaks another protocol than its clients', guide('cannot-connect'), 'settings'),
  'id-clash': cause('Two clients use one client identifier', guide('disconnect-loop'), 'log'),
  'login-refused': cause('The broker refuses a login', guide('cannot-connect'), 'log', 'settings'),
  'tls-mismatch': cause('A client and the broker do not agree on TLS', guide('cannot-connect'), 'log'),
  'connection-limit': cause('The broker refuses more connections', guide('cannot-connect'), 'log'),
  'bridge-down': cause('A bridge cannot connect', guide('bridge-not-forwarding'), 'log'),
  'bridge-loop': cause('Messages circle between two brokers', `${lesson('bridges')}#bridge-loops`, 'settings'),
  'keep-alive-timeout': cause('A client is silent for longer than its keep alive', guide('disconnect-loop'), 'log'),
  'protocol-error': cause('A client breaks the protocol', guide('disconnected-on-publish'), 'log'),
  'packet-too-large': cause('A packet is over the size limit', guide('disconnected-on-publish'), 'log'),
  'reconnect-loop': cause('A client loses its connection again and again', guide('disconnect-loop'), 'log'),
  'stalled-client': cause('A client has stopped acknowledging', guide('stops-after-a-few-messages'), 'debug-log'),
  'queue-overflow': cause('A client’s queue is full', guide('stops-after-a-few-messages'), 'log'),
  'publish-denied': cause('Access rules refuse a publish', guide('silent-denial'), 'debug-log'),
  'unfinished-publish': cause('A client does not finish publishing at QoS 2', `${lesson('qos')}#four-packets-for-exactly-once`, 'debug-log'),
  'read-denied': cause('Access rules keep messages from a subscriber', guide('silent-denial'), 'debug-log'),
  'policy-mistake': cause('Access rules do not do what they seem to', guide('silent-denial'), 'settings'),
  'near-miss': cause('A topic filter nearly matches a topic name', guide('nothing-arrives'), 'debug-log'),
  'bridge-misses': cause('A topic does not cross a bridge', guide('bridge-not-forwarding'), 'settings'),
  'not-resubscribed': cause('A client reconnects and does not subscribe again', guide('silence-after-reconnect'), 'debug-log'),
  'retained-command': cause('A retained command runs again', guide('device-acts-by-itself'), 'debug-log'),
  'lost-while-offline': cause('Messages are lost while a client is offline', guide('lost-while-offline'), 'debug-log'),
  'subscribed-too-late': cause('A client subscribes after the message was published', guide('nothing-arrives'), 'debug-log'),
  'duplicate-copies': cause('A client gets a message more than once', guide('duplicate-messages'), 'debug-log'),
  'access-too-wide': cause('Access rules allow too much', lesson('access-control'), 'settings'),
  'not-persistent': cause('A restart loses sessions and retained messages', guide('unknown-state-after-restart'), 'log', 'settings'),
  'health-check': cause('A program opens connections and sends nothing', guide('cannot-connect'), 'log'),
} as const satisfies Record<string, CauseEntry>;

export type Cause = keyof typeof CAUSES;

export const CAUSE_IDS = Object.keys(CAUSES) as Cause[];
