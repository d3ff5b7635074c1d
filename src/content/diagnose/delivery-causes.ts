import type { CauseText } from './cause-text.ts';

export const DELIVERY_CAUSES = {
  'stalled-client': {
    means:
      'A client stays connected, but no longer acknowledges QoS 1 and 2 messages. The broker sends only a limited number that are not yet acknowledged, 20 by default in Mosquitto. It queues the rest, so the client seems to get a few messages and then nothing.',
    harmless: 'The last few messages of a log often have no acknowledgement yet. QoS 0 messages never get one.',
    fix: 'Return quickly from the function that handles a message, and do slow work elsewhere. If your code acknowledges by hand, do so after an error too.',
    keywords: ['no PUBACK', 'max_inflight_messages'],
  },
  'queue-overflow': {
    means:
      'The broker’s queue for one client is full, and it drops further messages for that client. The client is offline with a stored session, or it reads more slowly than messages arrive. Mosquitto 2 queues 1,000 messages by default.',
    harmless:
      'The session of a client that you no longer use fills up too. It costs memory, but no other client loses a message.',
    fix: 'Make the client faster, or give it narrower filters. A longer queue helps with bursts and short absences.',
    code: 'max_queued_messages 10000',
    keywords: ['Outgoing messages are being dropped for client', 'max_queued_messages'],
  },
  'publish-denied': {
    means:
      'The access rules do not let this client publish to this topic, so the broker drops the message. MQTT 3.1.1 has no way to tell the client. Mosquitto logs it only at the debug level.',
    harmless: 'If the client should not publish there, the rules are doing their job.',
    fix: 'Compare the topic with the rules letter by letter. Then correct the topic, or add a line below the client’s user and reload the broker.',
    code: 'user garage\ntopic write sensors/garage/#',
    keywords: ['Denied PUBLISH from', 'dangerous client id'],
  },
  'unfinished-publish': {
    means:
      'A client publishes at QoS 2, but does not send PUBREL after the broker’s PUBREC. Mosquitto passes the message on only when PUBREL arrives, so no subscriber gets it. A script that publishes and then exits at once often does this.',
    harmless:
      'A client that loses its connection and then resumes its session finishes the exchange late. The message is then delivered. Some libraries also send it again in a new session.',
    fix: 'Run the library’s network loop, and wait until the publish is complete before you disconnect. In Paho for Python, call `loop_start()` first, and `wait_for_publish()` on the result of `publish()`.',
    keywords: ['PUBREC but no PUBREL', 'wait_for_publish', 'script exits before the message is sent'],
  },
  'read-denied': {
    means:
      'A client has a matching subscription, but the access rules do not let it read the topic. Mosquitto does not check a subscription against its ACL file, so SUBSCRIBE succeeds. It checks each message, and leaves out those that the client may not read.',
    harmless: 'A client may subscribe to `#` and rely on the rules to give it only its own topics.',
    fix: 'Add a `read` line below the client’s user, and reload the broker.',
    code: 'user panel\ntopic read sensors/#',
    keywords: ['Denied PUBLISH to', 'topic read'],
  },
  'near-miss': {
    means:
      'One client publishes to a topic name, and another subscribes to a filter that is almost the same. The broker compares them exactly, so a capital letter, a space or an extra slash is enough to stop every message.',
    harmless: 'Many topics have no subscriber, and many filters wait for a rare message. Neither is a fault.',
    fix: 'Change the topic name or the filter, so that both are spelt the same way. Copy the text from the log.',
    keywords: ['misspelt topic in the log'],
  },
  'not-resubscribed': {
    means:
      'A client reconnected with a new session, and did not subscribe again. Subscriptions belong to the session, so they ended with the old one. The client is connected and receives nothing.',
    harmless:
      'A client that resumes its session still has its subscriptions. Its CONNACK then has Session Present set to 1.',
    fix: 'Subscribe in the function that runs after every connection, and not once at the start of the program.',
    keywords: ['no SUBSCRIBE after CONNACK'],
  },
  'retained-command': {
    means:
      'A command was published with the retain flag, so the broker sends it again at each new subscription. The device obeys the old command every time that it reconnects.',
    harmless:
      'Retained state, such as a temperature or “online”, is meant to be sent again. So is a retained configuration.',
    fix: 'Publish commands without the retain flag. Then delete the stored one, with an empty retained message to the same topic.',
    code: 'mosquitto_pub -t cmnd/boiler/POWER -r -n',
    keywords: ['r1 on a command topic'],
  },
  'lost-while-offline': {
    means:
      'Messages were published while a subscriber was away, and the broker kept none for it. A broker has to queue a message only when the session outlasts the connection, and both the publish and the subscription have QoS 1 or 2.',
    harmless: 'A reading that is sent again every few seconds needs no queue. The next one replaces it.',
    fix: 'Connect with a fixed client identifier and Clean Session or Clean Start off. In MQTT 5.0, also set a Session Expiry Interval. Publish and subscribe at QoS 1.',
    keywords: ['c1 in the log'],
  },
  'subscribed-too-late': {
    means:
      'A message was published before the client subscribed, and it was not retained. The broker passes a message only to the subscriptions that exist at that moment.',
    harmless: 'If the topic is published again soon, the client only has to wait for the next message.',
    fix: 'If the message is state, publish it with the retain flag. If it is an answer, subscribe and wait for SUBACK before you send the request.',
    keywords: ['PUBLISH before SUBSCRIBE'],
  },
  'duplicate-copies': {
    means:
      'The broker sends one message to the same client more than once. Several of the client’s filters match the topic, and the standard lets the broker send a copy for each.',
    harmless:
      'A line with `d1` is a resend of a message that was not acknowledged, which QoS 1 allows. Copies for different clients are normal.',
    fix: 'Remove the narrower filter, and tell the topics apart in the client’s code.',
    keywords: ['Sending PUBLISH twice'],
  },
} satisfies Record<string, CauseText>;
