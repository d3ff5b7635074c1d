export interface Term {
  term: string;
  /** Shown alone, beside the term in a lesson, so it assumes no knowledge of MQTT. Backticks mark code. */
  meaning: string;
  /** Other names for the same thing. */
  also?: string;
  rule: string;
}

/** Keyed by anchor. Lessons and other sites link to these, so a key never changes. */
export const GLOSSARY: Record<string, Term> = {
  'access-control': {
    term: 'Access control',
    meaning:
      'The broker’s rules about which topics each client may publish to or subscribe to. The MQTT standard allows such rules, but each broker defines its own.',
    also: 'ACL, authorisation',
    rule: 'access-control',
  },
  acknowledgement: {
    term: 'Acknowledgement',
    meaning:
      'A short reply that says “I received what you sent”. It goes only between one client and the broker. So it never tells a publisher that a subscriber received the message.',
    also: 'ack',
    rule: 'acknowledgement-codes',
  },
  'acl-file': {
    term: 'ACL file',
    meaning:
      'The text file in which Mosquitto keeps its access rules. It lists the topics that each user may read or write. Everything else is denied.',
    also: 'access control list, access file',
    rule: 'access-control',
  },
  'anonymous-client': {
    term: 'Anonymous client',
    meaning: 'A client that connects without a username. Each broker decides whether to accept it, and what it may do.',
    rule: 'login',
  },
  bridge: {
    term: 'Bridge',
    meaning:
      'A link that copies messages between two brokers. Usually one broker connects to the other as a client. The MQTT standard does not define bridges, but two options in MQTT 5.0 help to build them.',
    rule: 'bridge-topics',
  },
  'bridge-loop': {
    term: 'Bridge loop',
    meaning: 'A fault in which two bridges pass the same message back and forth between brokers without end.',
    rule: 'bridge-loops',
  },
  idempotent: {
    term: 'Idempotent',
    meaning:
      'Having the same effect when it is done twice as when it is done once. “Set the oven to 220” is idempotent, and “make it 10 degrees hotter” is not.',
    also: 'safe to repeat',
    rule: 'qos-1',
  },
  'local-broker': {
    term: 'Local broker',
    meaning:
      'In Mosquitto, the broker whose settings hold a bridge. It connects as a client to the other broker, which is called the remote broker.',
    also: 'remote broker',
    rule: 'bridge-topics',
  },
  port: {
    term: 'Port',
    meaning:
      'A number that selects one of the programs on a machine. MQTT brokers normally use port 1883, and port 8883 for encrypted connections.',
    rule: 'transports',
  },
  'remaining-length': {
    term: 'Remaining Length',
    meaning:
      'The number near the start of every MQTT packet that says how many more bytes the packet has. It takes one to four bytes.',
    rule: 'packet-format',
  },
  remapping: {
    term: 'Remapping',
    meaning: 'Changing a topic name as a message crosses a bridge. Mosquitto removes one prefix and adds another.',
    also: 'remap, topic remapping',
    rule: 'bridge-prefixes',
  },
  broker: {
    term: 'Broker',
    meaning:
      'The server in the middle, which every client (a device or program) connects to. It receives each message and sends a copy to the clients that asked for it.',
    also: 'server, in the standards',
    rule: 'fan-out',
  },
  'clean-session': {
    term: 'Clean Session',
    meaning:
      'A setting that an MQTT 3.1.1 client sends when it connects. With 1, the broker starts with no subscriptions or waiting messages for this client, and keeps none after the connection ends. With 0, the broker continues with any that it has stored, and keeps them afterwards.',
    rule: 'clean-start',
  },
  'clean-start': {
    term: 'Clean Start',
    meaning:
      'A setting that an MQTT 5.0 client sends when it connects. With 1, the broker deletes the client’s old session (its subscriptions and waiting messages); with 0, that session continues, if it still exists. Clean Start does not decide how long the session is kept.',
    rule: 'clean-start',
  },
  client: {
    term: 'Client',
    meaning:
      'Any device or program that connects to the broker, the server that forwards messages. One client can both send and receive messages.',
    rule: 'connect-first',
  },
  'client-identifier': {
    term: 'Client identifier',
    meaning:
      'The name that a client gives when it connects. The broker uses it to find the client’s subscriptions and waiting messages, and only one connection can use it at a time. It is not the username.',
    also: 'client id, ClientID',
    rule: 'client-identifiers',
  },
  connack: {
    term: 'CONNACK',
    meaning: 'The broker’s reply when a client asks to connect. It says whether the broker accepts the connection.',
    rule: 'connect-first',
  },
  connection: {
    term: 'Connection',
    meaning:
      'The network link between one client and the broker. The client opens it, and it stays open so that either side can send at any time.',
    also: 'network connection',
    rule: 'connect-first',
  },
  'correlation-data': {
    term: 'Correlation Data',
    meaning:
      'A value that a client puts in a request, and that the other client copies into its answer. It shows which request the answer belongs to. MQTT 5.0 only.',
    also: 'correlation id',
    rule: 'request-response',
  },
  'dollar-topic': {
    term: 'Dollar topic',
    meaning:
      'A topic name whose first character is `$`, such as `$SYS/broker/uptime`. Brokers often use these names for their own information. A topic filter that begins with `#` or `+` does not match them.',
    also: '$ topic',
    rule: 'dollar-topics',
  },
  dup: {
    term: 'DUP',
    meaning:
      'A mark on a message that means “I am sending this again”. It does not prove that the first attempt arrived.',
    also: 'duplicate flag',
    rule: 'dup-flag',
  },
  'fan-out': {
    term: 'Fan-out',
    meaning: 'The broker receives one message and makes a separate copy for each client that should get it.',
    rule: 'fan-out',
  },
  filter: {
    term: 'Topic filter',
    meaning:
      'The pattern that a client gives to say which messages it wants. It can be one exact topic name, such as `home/hall/temp`. It can also contain a wildcard, as `home/+/temp` does, to match many topic names.',
    also: 'filter',
    rule: 'wildcard-placement',
  },
  flag: {
    term: 'Flag',
    meaning: 'A setting that is either on (1) or off (0). For example, every message has a retain flag.',
    rule: 'retain-flag',
  },
  'flow-control': {
    term: 'Flow control',
    meaning:
      'A way for a receiver to slow a sender down. In MQTT, the sender must wait when too many of its messages are not yet confirmed.',
    also: 'back pressure',
    rule: 'flow-control',
  },
  'granted-qos': {
    term: 'Granted QoS',
    meaning:
      'The highest QoS (level of delivery guarantee) that the broker agrees to use for one subscription. The broker reports it when the client subscribes. It can be lower than the client asked for.',
    rule: 'granted-qos',
  },
  hop: {
    term: 'Hop',
    meaning:
      'One of the two parts of a message’s path: from the sender to the broker, or from the broker to one receiver. Each hop has its own QoS (level of delivery guarantee) and its own acknowledgements.',
    rule: 'qos-per-hop',
  },
  'in-flight': {
    term: 'In flight',
    meaning:
      'A message is in flight when it has been sent, but the receiver has not yet fully confirmed it. This applies only at QoS 1 and 2, where messages are confirmed.',
    also: 'unacknowledged',
    rule: 'resend-on-resume',
  },
  'keep-alive': {
    term: 'Keep alive',
    meaning:
      'A client’s promise to send something to the broker at least once in a given number of seconds. If nothing arrives for one and a half times that long, the broker closes the connection.',
    also: 'heartbeat, ping interval',
    rule: 'keep-alive',
  },
  level: {
    term: 'Topic level',
    meaning:
      'One part of a topic, separated from the next part by a slash. `home/hall/temp` has three levels. A level can be empty.',
    also: 'level, segment',
    rule: 'topic-levels',
  },
  'live-message': {
    term: 'Live message',
    meaning:
      'A message that the broker forwards to the clients that were already subscribed when it was published. The other kind is a stored (retained) message, which the broker sends when a client subscribes later.',
    rule: 'retain-flag',
  },
  login: {
    term: 'Login',
    meaning:
      'The username and password that a client can send when it connects. Each broker decides which logins to accept.',
    also: 'credentials',
    rule: 'login',
  },
  match: {
    term: 'Match',
    meaning:
      'A topic filter matches a topic name when the name fits the filter’s pattern. For example, `home/+/temp` matches `home/hall/temp`. The broker uses this test to decide who gets a message.',
    rule: 'exact-comparison',
  },
  'maximum-packet-size': {
    term: 'Maximum Packet Size',
    meaning:
      'The size in bytes of the largest packet that a client or broker accepts. The broker discards a message that is too large for a subscriber. MQTT 5.0 only.',
    rule: 'packet-size',
  },
  message: {
    term: 'Message',
    meaning:
      'What one client sends to others through the broker. It has a topic name, which says what it is about, and a payload, which is its content. It also has a QoS (level of delivery guarantee) and, in MQTT 5.0, optional extra fields.',
    also: 'application message',
    rule: 'fan-out',
  },
  'message-expiry': {
    term: 'Message expiry',
    meaning:
      'How many seconds a message may wait at the broker before the broker deletes it. The sender of the message sets it. MQTT 5.0 only.',
    also: 'Message Expiry Interval, TTL',
    rule: 'message-expiry',
  },
  mqtt: {
    term: 'MQTT',
    meaning:
      'A protocol (a set of rules) that devices and programs use to send each other messages. Every message goes through a server called the broker. This site covers versions 3.1.1 and 5.0.',
    rule: 'fan-out',
  },
  'no-local': {
    term: 'No Local',
    meaning:
      'An option that a client can choose when it subscribes. With it, that subscription does not send the client its own messages. MQTT 5.0 only.',
    also: 'NL',
    rule: 'no-local',
  },
  'offline-queue': {
    term: 'Offline queue',
    meaning:
      'The messages that the broker keeps for one client while that client is not connected. The client gets them when it connects again and continues its session. Messages also wait there for a connected client that is too slow.',
    rule: 'offline-queue',
  },
  'overlapping-subscriptions': {
    term: 'Overlapping subscriptions',
    meaning:
      'Two or more subscriptions of one client that match the same topic name, such as `home/#` and `home/+/temp`. The broker may send the message once, or once for each subscription.',
    rule: 'overlapping-subscriptions',
  },
  packet: {
    term: 'Packet',
    meaning:
      'One unit of data that a client and the broker send to each other. Each type has a name in capital letters: CONNECT asks to connect, and PUBLISH carries a message. Sending one message to or from the broker needs one, two or four packets, depending on its QoS.',
    also: 'control packet',
    rule: 'qos-per-hop',
  },
  'packet-identifier': {
    term: 'Packet identifier',
    meaning:
      'A number that shows which reply belongs to which packet, between one client and the broker. The number can be used again afterwards, so it does not identify a message.',
    also: 'packet id, mid',
    rule: 'packet-identifiers',
  },
  payload: {
    term: 'Payload',
    meaning:
      'The content of a message, such as `21.5` or `open`. It can be any bytes, or empty. It has no effect on which subscriptions match the message.',
    also: 'body',
    rule: 'retained-clear',
  },
  property: {
    term: 'Property',
    meaning:
      'An extra field that travels with a message or another packet. Examples are the type of the content, an expiry time, or a name and value of your own. MQTT 5.0 only.',
    rule: 'message-properties',
  },
  'protocol-error': {
    term: 'Protocol error',
    meaning: 'Something that a client or broker sends although MQTT’s rules forbid it. It usually ends the connection.',
    rule: 'protocol-error',
  },
  puback: {
    term: 'PUBACK',
    meaning:
      'The reply to a message that was sent at QoS 1. It goes only between one client and the broker. So it never tells a publisher that a subscriber received the message.',
    rule: 'qos-1',
  },
  publish: {
    term: 'Publish',
    meaning:
      'To send a message to the broker, with one topic name that says what the message is about. The broker then sends it to the clients that asked for that topic.',
    rule: 'no-wildcards-in-names',
  },
  publisher: {
    term: 'Publisher',
    meaning:
      'A device or program that sends (publishes) a message to the broker. It does not choose who receives the message.',
    rule: 'fan-out',
  },
  qos: {
    term: 'QoS',
    meaning:
      'Quality of service: the delivery guarantee for a message between one client and the broker. At QoS 0 the message arrives at most once, so it can be lost. At QoS 1 it arrives at least once, so it can be repeated, and at QoS 2 exactly once.',
    also: 'quality of service',
    rule: 'qos-per-hop',
  },
  'reason-code': {
    term: 'Reason code',
    meaning:
      'A number in MQTT 5.0 that says whether a request succeeded, or why a connection ends. Codes from 128 (written 0x80 in hexadecimal) upwards mean failure.',
    also: 'return code, in 3.1.1',
    rule: 'acknowledgement-codes',
  },
  'receive-maximum': {
    term: 'Receive Maximum',
    meaning:
      'A limit that a client or broker sets: how many QoS 1 and 2 messages the other side may send before it must wait for a confirmation. MQTT 5.0 only.',
    rule: 'flow-control',
  },
  replay: {
    term: 'Replay',
    meaning:
      'The stored (retained) messages that the broker sends to a client at the moment when it subscribes. This is the guide’s own word for them.',
    rule: 'retained-replay',
  },
  request: {
    term: 'Request',
    meaning: 'A message that asks another client for an answer. The answer is a second, ordinary message.',
    also: 'RPC',
    rule: 'request-response',
  },
  'response-topic': {
    term: 'Response Topic',
    meaning:
      'A field in a request that names the topic for the answer. The client that asks must subscribe to that topic itself. MQTT 5.0 only.',
    also: 'reply topic',
    rule: 'request-response',
  },
  'retain-as-published': {
    term: 'Retain As Published',
    meaning:
      'An option that a client can choose when it subscribes. With it, the broker forwards each new message with the retain flag that the publisher set; without it, the broker sets that flag to 0. MQTT 5.0 only.',
    also: 'RAP',
    rule: 'retain-as-published',
  },
  'retain-flag': {
    term: 'Retain flag',
    meaning:
      'An on/off mark on a message. A publisher sets it to ask the broker to store the message for later subscribers. On a message that you receive, it normally means that the message was stored before you subscribed.',
    also: 'RETAIN',
    rule: 'retain-flag',
  },
  'retain-handling': {
    term: 'Retain Handling',
    meaning:
      'An option that says whether the broker sends its stored (retained) messages when a client subscribes. The choices are always (0), only if the subscription is new (1), and never (2). MQTT 5.0 only.',
    also: 'RH',
    rule: 'retain-handling',
  },
  'retained-message': {
    term: 'Retained message',
    meaning:
      'A message that the broker stores and sends to clients that subscribe later. The publisher asks for this by setting the retain flag. The broker keeps at most one for each topic name: the last one that had the flag.',
    rule: 'retained-store',
  },
  session: {
    term: 'Session',
    meaning:
      'What the broker and one client remember about each other: the client’s subscriptions, the messages that wait for it, and any unfinished deliveries. A session can be kept after the connection ends.',
    also: 'persistent session, when it is kept',
    rule: 'clean-start',
  },
  'session-expiry': {
    term: 'Session expiry',
    meaning:
      'How many seconds the broker keeps a client’s session (its subscriptions and waiting messages) after the connection closes. It is 0 unless the client or the broker sets it. MQTT 5.0 only.',
    also: 'Session Expiry Interval',
    rule: 'session-expiry',
  },
  'session-present': {
    term: 'Session Present',
    meaning:
      'Part of the broker’s reply when a client connects. 1 means that the broker continues a stored session, with its subscriptions. 0 means that the session is new, so the client has to subscribe again.',
    rule: 'session-present',
  },
  'share-name': {
    term: 'Share name',
    meaning:
      'The name of a group of clients that divide messages between them. In `$share/crew/jobs/+`, the share name is `crew`. Clients are in the same group only if both the share name and the topic filter after it are the same.',
    also: 'group name',
    rule: 'shared-group',
  },
  'shared-subscription': {
    term: 'Shared subscription',
    meaning:
      'One subscription that a group of clients holds together, to divide the work. The broker assigns each matching message to one member of the group. MQTT 5.0 defines it, and 3.1.1 does not.',
    also: 'group',
    rule: 'shared-one-member',
  },
  suback: {
    term: 'SUBACK',
    meaning:
      'The broker’s reply when a client asks to subscribe. For each topic filter, it says whether the broker accepts the subscription, and with which QoS.',
    rule: 'subscribe',
  },
  subscribe: {
    term: 'Subscribe',
    meaning:
      'To ask the broker for the messages on one or more topics. From then on, the broker sends the client the messages that are published to those topics.',
    rule: 'subscribe',
  },
  subscriber: {
    term: 'Subscriber',
    meaning:
      'A device or program that has asked the broker for the messages on one or more topics. It can also publish messages of its own.',
    rule: 'subscribe',
  },
  subscription: {
    term: 'Subscription',
    meaning:
      'A client’s request for messages, which the broker remembers. It has a topic filter, which says what the client wants, and a maximum QoS (level of delivery guarantee). MQTT 5.0 adds more options.',
    rule: 'subscribe',
  },
  'subscription-identifier': {
    term: 'Subscription identifier',
    meaning:
      'A number that a client can give to a subscription. The broker adds the number to each message that it sends for that subscription, so the client knows why the message came. MQTT 5.0 only.',
    also: 'subscription id',
    rule: 'subscription-identifiers',
  },
  takeover: {
    term: 'Takeover',
    meaning:
      'A client connects with a client identifier that another connection is already using. The broker then closes the older connection.',
    also: 'session takeover',
    rule: 'session-takeover',
  },
  tenant: {
    term: 'Tenant',
    meaning:
      'A customer or a team that shares a broker with others, and must not see their messages. Usually each tenant gets its own first topic level.',
    also: 'multi-tenancy',
    rule: 'access-control',
  },
  tls: {
    term: 'TLS',
    meaning:
      'The usual way to encrypt a network connection. It also lets the client check, with a certificate, that it has reached the right broker. MQTT itself encrypts nothing.',
    also: 'Transport Layer Security, SSL, mqtts',
    rule: 'transports',
  },
  topic: {
    term: 'Topic',
    meaning:
      'Text that says what a message is about, such as `home/hall/temp`. A sender gives each message a topic name. A receiver asks for messages with a topic filter, which can match one topic name or many.',
    rule: 'topic-levels',
  },
  'topic-alias': {
    term: 'Topic alias',
    meaning:
      'A number that is sent instead of a long topic name, to save bytes. It is valid only in one direction of one connection. MQTT 5.0 only.',
    rule: 'topic-aliases',
  },
  'topic-name': {
    term: 'Topic name',
    meaning:
      'The label on a message that says what the message is about, such as `home/hall/temp`. Each message has exactly one. It never contains the wildcards `+` or `#`.',
    also: 'topic',
    rule: 'no-wildcards-in-names',
  },
  'user-property': {
    term: 'User property',
    meaning:
      'A name and a value of your own, sent beside the content of a message. The broker forwards it unchanged. MQTT 5.0 only.',
    also: 'header',
    rule: 'message-properties',
  },
  websocket: {
    term: 'WebSocket',
    meaning:
      'A kind of connection that begins as a web request and then carries data in both directions. A web page can reach an MQTT broker only in this way.',
    also: 'ws, wss',
    rule: 'transports',
  },
  wildcard: {
    term: 'Wildcard',
    meaning:
      'A symbol in a topic filter that lets the filter match many topic names. `+` matches exactly one level (one part between slashes). `#` matches all the remaining levels, even if there are none.',
    rule: 'wildcard-placement',
  },
  will: {
    term: 'Will',
    meaning:
      'A message that a client gives to the broker when it connects, such as “offline”. The broker publishes it if the connection ends without a normal disconnect, for example when the device loses power.',
    also: 'last will and testament, LWT',
    rule: 'will-published',
  },
  'will-delay': {
    term: 'Will delay',
    meaning:
      'How many seconds the broker waits before it publishes a client’s will (its message for a lost connection), so that the client has time to reconnect. If the client’s session ends sooner, the wait ends too. MQTT 5.0 only.',
    also: 'Will Delay Interval',
    rule: 'will-delay',
  },
  window: {
    term: 'Window',
    meaning:
      'The limited number of places for messages that have been sent on one connection, but are not yet confirmed. When all are taken, further QoS 1 and 2 messages must wait.',
    also: 'in-flight window, send quota',
    rule: 'flow-control',
  },
};
