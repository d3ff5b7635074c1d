import type { CauseText } from './cause-text.ts';

export const CONNECTION_CAUSES = {
  'start-failed': {
    means:
      'Mosquitto stops while it starts, so no client can connect. It stops at the first line of its configuration or ACL file that it cannot use, at a file that it cannot open, and at a port that another program holds.',
    harmless:
      'If you run `mosquitto` by hand while the service is running, the second broker reports “Address already in use” and stops. The first one still works. A notice that an option is deprecated does not stop the broker.',
    fix: 'Read the first error, because the later ones follow from it. Correct that line. To see the error at once, stop the service and start the broker in a terminal.',
    code: 'mosquitto -v -c /etc/mosquitto/mosquitto.conf',
    keywords: [
      'Address already in use',
      'Unknown configuration variable',
      'Unable to open pwfile',
      'Mosquitto fails to start',
      'Failed to start Mosquitto MQTT Broker',
    ],
    sample: { 'mosquitto.conf': 'listener 1883\nallow_anonymus true\npersistence true' },
  },
  'local-only': {
    means:
      'Clients work on the broker’s own machine, and all others get “connection refused”. Since version 2.0, Mosquitto listens only on the loopback address unless its configuration has a `listener` line. In Docker, the usual reason is that the file is mounted in the wrong place.',
    harmless:
      'If all clients run on the broker’s machine, or a proxy there passes connections on, this is the safest setting.',
    fix: 'Add a listener and a way to log in, then restart the broker. Docker’s image reads `/mosquitto/config/mosquitto.conf`.',
    code: 'listener 1883\npassword_file /etc/mosquitto/passwords',
    keywords: ['Starting in local only mode', 'works only on localhost', 'Using default config'],
    sample: { 'mosquitto.conf': 'persistence true\n#listener 1883\nallow_anonymous true' },
  },
  'wrong-protocol': {
    means:
      'A listener expects other bytes than its clients send, so they never get a CONNACK. Each listener is set up for plain MQTT or for WebSocket, with or without TLS. The lines `protocol`, `certfile` and `keyfile` change the listener above them.',
    harmless:
      'Port numbers are only a habit. WebSocket or TLS on an unusual port works, if every client is set up for it.',
    fix: 'Give each protocol a listener of its own, and put its settings below it.',
    code: 'listener 1883\n\nlistener 9001\nprotocol websockets',
    keywords: ['protocol websockets', 'WebSocket on port 1883'],
    sample: {
      'mosquitto.conf': 'persistence true\nlistener 1883\nprotocol websockets\npassword_file /etc/mosquitto/passwords',
    },
  },
  'id-clash': {
    means:
      'Two clients connect with the same client identifier, and keep pushing each other off. The standard says that the broker must close the older connection. That client reconnects, and the same happens to the other one.',
    harmless:
      'One takeover from the same address is normal. The device restarted or lost its network, and came back before the broker noticed that the old connection was dead. Mosquitto 2.1 also logs “session taken over” whenever a client that had left comes back to its stored session.',
    fix: 'Give each client its own client identifier. Look for an id that was copied from example code, for a program that runs twice, and for a script that publishes with the id of a subscriber.',
    keywords: ['already connected, closing old connection', 'session taken over', 'duplicate client id'],
  },
  'login-refused': {
    means:
      'The broker answers CONNECT with a refusal, and closes the connection. The username or password is wrong, or the client gave none. Since version 2.0, a Mosquitto listener refuses clients with no username unless its configuration allows them.',
    harmless:
      'A broker that is open to the internet refuses strangers all day. One refusal, followed by a good connection, is usually a mistyped password.',
    fix: 'Set the password again, and make the broker reload its files. Check that a `password_file` line names the same file.',
    code: 'mosquitto_passwd /etc/mosquitto/passwords USERNAME\nsudo systemctl reload mosquitto',
    keywords: ['disconnected, not authorised', 'allow_anonymous', 'bad user name or password'],
    sample: { 'mosquitto.conf': 'listener 1883\npersistence true' },
  },
  'tls-mismatch': {
    means:
      'The TLS handshake fails, so the connection ends before any MQTT packet. One side uses TLS and the other does not, or one side does not trust the other’s certificate.',
    harmless:
      'Port scanners cause these errors on any public TLS port. They matter only from your own clients’ addresses.',
    fix: 'Use TLS on both sides or on neither. Give the client the certificate of the authority that signed the broker’s, and connect with the host name in the broker’s certificate.',
    code: "mosquitto_sub -h broker.example -p 8883 --cafile ca.crt -t '#' -d",
    keywords: ['OpenSSL Error', 'wrong version number', 'tlsv1 alert unknown ca'],
  },
  'connection-limit': {
    means:
      'The broker has as many connections as it may have, and closes each new one. The limit is the listener’s `max_connections`, or the number of files that the operating system lets the broker open.',
    harmless: 'A limit that stops a flood of unwanted connections is doing its job.',
    fix: 'Look for a program that opens connections and never closes them. If all are wanted, raise the limit. The value -1 means no limit.',
    code: 'max_connections -1',
    keywords: ['max_connections exceeded', 'too many open files'],
  },
  'keep-alive-timeout': {
    means:
      'The broker heard nothing from a client for one and a half times its keep alive, and closed the connection. If one client does this again and again, its code usually blocks and sends no pings. If many do it together, suspect the network or the broker’s machine.',
    harmless:
      'A sensor that goes to sleep without sending DISCONNECT times out after each visit. So does any device, once, when it loses power.',
    fix: 'Call the MQTT library’s loop often, and move long waits out of it. A longer keep alive helps only if the pauses are short.',
    keywords: ['has exceeded timeout, disconnecting', 'exceeded timeout'],
  },
  'protocol-error': {
    means:
      'A client sent a packet that the standard forbids, and the broker closed the connection. Common reasons are a wildcard in a topic name, an invalid topic filter, and a topic alias from an earlier connection. If a client has too many unfinished QoS 2 messages, Mosquitto 2 keeps the connection and drops the further ones.',
    harmless:
      'Browsers and port scanners send text that is not MQTT. The broker logs a protocol error for a client with no id, and your own clients are not affected.',
    fix: 'Find what the client sends just before it is disconnected. Check each topic that it builds for `+`, `#` and empty text.',
    keywords: [
      'disconnected due to protocol error',
      'disconnected due to malformed packet',
      'exceeded its receive-maximum quota',
    ],
  },
  'packet-too-large': {
    means:
      'A client sent a packet that is larger than the broker accepts. Over `max_packet_size`, Mosquitto closes the connection. Over `message_size_limit`, it drops the message. Mosquitto 2.1 has a default limit of 2,000,000 bytes.',
    harmless:
      'Bytes that are not MQTT can look like the start of a very large packet. The client then has no id in the log.',
    fix: 'Send less in one message, such as a link to an image in place of the image. Or raise the limit.',
    code: 'max_packet_size 10000000',
    keywords: ['oversize packet', 'Dropped too large PUBLISH'],
  },
  'reconnect-loop': {
    means:
      'A client connects, loses the connection soon after, and connects again. Unless the log names an error, the reason is in the client or the network: a crash, a restart, weak power or a weak signal.',
    harmless:
      'A script or a sleeping sensor connects, publishes and leaves on purpose. It may do that every few seconds.',
    fix: 'Read the client’s own log at the times of the disconnections. Make sure that it connects once, and not for each message.',
    keywords: [
      'closed its connection',
      'Socket error on client',
      'Bad socket read/write',
      'disconnected due to out of memory',
      'connection closed by client',
    ],
  },
  'health-check': {
    means:
      'A program opens a connection at regular times, sends nothing and closes it. This is how Docker, Home Assistant and load balancers test that the port is open. It is not a fault.',
    harmless:
      'These lines are harmless, but they often stand beside a real fault and get the blame. If the address is one of your devices, that device is failing before it sends CONNECT.',
    fix: 'Nothing needs to change. Look at the lines that name your own clients.',
    keywords: ['Client <unknown> closed its connection', 'unknown client every two minutes'],
  },
} satisfies Record<string, CauseText>;
