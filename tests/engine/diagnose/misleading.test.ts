// Logs that invite a wrong answer. The wording of each line is Mosquitto's.
import { describe, expect, test } from 'vitest';
import { withoutOtherLines } from '../../../src/engine/diagnose/log/other-lines.ts';
import { forumReport } from '../../../src/engine/diagnose/report/report.ts';
import { withoutLogSecrets } from '../../../src/engine/diagnose/settings/secrets.ts';
import { diagnose, plainText, startDiagnosis } from '../../../src/engine/index.ts';
import { accepted, every, found, from, leaves, log, login, subscribes, takenOver, to } from './logs.ts';

const START = 'mosquitto version 2.0.11 starting';
const REFUSED = 'Client <unknown> disconnected, not authorised.';
const socket = (host: string) => `New connection from ${host}:50000 on port 1883.`;
const closed21 = (reason?: string) => `Client a [192.0.2.7:50000] disconnected${reason ? `: ${reason}` : ''}.`;
const dial = (bridge: string) => `Connecting bridge ${bridge} (${bridge}.example:1883)`;
const titles = (text: string) => diagnose([{ text }]).findings.map(({ title }) => plainText(title));

// biome-ignore format: a row for each story
const STORIES: Record<string, [text: string, findings: string[]]> = {
  'a script that publishes with a subscriber’s id': [log([0, login('a')], ...[60, 120].flatMap((time) => [[time, takenOver('a'), login('a'), leaves('a')], [time + 1, login('a')]] as const)), ['fault id-clash a']],
  'a sleeping sensor that sends DISCONNECT only now and then': [log(...every(300, 6, (turn) => (turn % 2 ? [takenOver('s'), login('s'), leaves('s')] : [login('s')]))), ['note id-clash s']],
  'a phone that leaves its Wi-Fi for a minute': [log([0, login('p')], [900, takenOver('p'), login('p', '10.0.0.2')], [960, takenOver('p'), login('p')]), ['risk id-clash p']],
  'a health check that logs in': [log(...every(10, 9, () => [login('healthcheck'), 'Client healthcheck closed its connection.'])), []],
  'a close for want of memory': [log([0, login('a'), 'Client a disconnected due to out of memory.']), ['risk reconnect-loop a']],
  'a close for an unknown error': [log([0, login('a'), 'Bad socket read/write on client a: Unknown error.']), ['risk reconnect-loop a']],
  'a warning of 2.1 that closes nothing': [log([0, login('a')], ...every(0, 9, () => ['Client a has exceeded its receive-maximum quota. This behaviour must be fixed on the client.'])), ['risk protocol-error a']],
  'a wildcard in a client id': [log([0, login('lamp#2'), 'ACL denying access to client with dangerous client id "lamp#2"']), ['fault publish-denied lamp#2']],
  'a second broker that is started by hand': [log([0, START, 'Using default config.', 'Starting in local only mode.', 'Error: Address already in use']), ['fault start-failed']],
  'a failed start, as the journal shows it': ['Mar 04 09:15:00 pi mosquitto[7]: 1800000000: Loading config file /etc/mosquitto/conf.d/a.conf\nMar 04 09:15:00 pi systemd[1]: Failed to start Mosquitto MQTT Broker.', ['fault start-failed']],
  'a bridge whose only attempt failed': [log([0, dial('up'), 'Error creating bridge: Name or service not known.']), ['risk bridge-down']],
  'plain MQTT at a WebSocket port of 2.1': [log(...every(5, 3, () => [socket('10.0.0.1'), 'Client 10.0.0.1 [10.0.0.1:50000] disconnected: bad socket read/write: Unknown error'])), ['fault protocol-error']],
  'a client of 2.1 that keeps coming back to its stored session': [log(...every(5, 9, () => [...Array(5).fill('Received PINGREQ from b'), closed21('session taken over'), login('a', undefined, 'p4, c0, k60'), closed21()])), []],
  'a failed handshake just before another client leaves': [log([0, login('a'), socket('10.0.0.9'), 'Client connection from 10.0.0.9 failed: error:0A00010B:SSL routines::wrong version number.', 'Client a closed its connection.']), ['fault tls-mismatch']],
  'a bridge that works until the other broker stops': [log([0, dial('up')], [18, 'Client local.pi.up closed its connection.']), []],
  'a bridge that may not publish its state': [log([0, accepted('shop'), from('shop', '$SYS/broker/connection/shop/state', 1, 1).replace('Received', 'Denied')]), ['note publish-denied shop']],
  'a line in bold': ['**1800000000: Client a has exceeded timeout, disconnecting.**', ['risk keep-alive-timeout a']],
};

test.each(Object.entries(STORIES))('%s', (_, [text, findings]) => {
  expect(found(text)).toEqual(findings);
});

test.each(['Lamp (hall)', 'Lamp (2)', 'my lamp'])('the client id %j is read whole', (id) => {
  const [asks = '', filter = '', granted = ''] = subscribes(id, 'a/b', 1);
  const delivery = [from('s', 'a/b', 1), to(id, 'a/b', 1), `Received PUBACK from ${id} (Mid: 1, RC:0)`];
  const text = log([0, accepted(id), asks, filter, `${id} 1 a/b`, granted], ...every(1, 5, () => delivery));
  const { findings, files, timeline } = diagnose([{ text }]);
  expect([findings, files[0]?.unread]).toEqual([[], undefined]);
  expect(timeline?.rows.map(({ client }) => client).sort()).toEqual([id, 's'].sort());
});

describe('a refusal without an address, while several sockets are open', () => {
  const [bad, good] = ['10.0.0.66', '10.0.0.7'];
  const refusal = (host: string) => `The broker refuses the login of a client${host && ` at “${host}”`}`;

  test('is not blamed on the one that then logs in', () => {
    expect(titles(log([0, socket(bad), socket(good), REFUSED, login('a', good).slice(1)]))).toEqual([refusal(bad)]);
  });
  test('names nobody if the log cannot tell', () => {
    expect(titles(log([0, socket(bad), socket(good), REFUSED]))).toEqual([refusal('')]);
  });
  test('names both if both are refused', () => {
    const text = log(...every(2, 3, () => [socket(bad), socket(good), REFUSED, REFUSED]));
    expect(titles(text).sort()).toEqual([refusal(bad), refusal(good)]);
  });
});

test('a message over the limit of unfinished ones is not put down to access rules', () => {
  const dropped = [from('p', 'a/b', 2), 'Sending PUBREC to p (m2, rc151)'];
  const diagnoser = startDiagnosis();
  diagnoser.feed(
    log([0, accepted('a'), subscribes('a', 'a/#'), accepted('p'), dropped, dropped, dropped, leaves('p')]),
  );
  expect(diagnoser.finish().findings).toMatchObject([{ cause: 'protocol-error', severity: 'fault', clients: ['p'] }]);
  expect(diagnoser.whyNotArrived('a/b', 'a').parts).toMatchObject([{ fate: 'refused', count: 3 }]);
});

test('a message that went to another member of a group is not said to be the client’s own', () => {
  const diagnoser = startDiagnosis();
  diagnoser.feed(log([0, accepted('a'), subscribes('a', '$share/g/t'), from('p', 't'), to('b', 't')]));
  diagnoser.feed(log([1, subscribes('a', 't'), from('p', 't'), to('a', 't')]));
  expect(diagnoser.whyNotArrived('t', 'a').parts.map(({ fate }) => fate)).toEqual(['other-member', 'sent']);
});

test.each([
  'pi@shed:~ $ sudo mosquitto_passwd -c -b /etc/mosquitto/passwd ada CANARY',
  "2026-03-04 09:15:00: Warning: Invalid line in password file '/etc/mosquitto/passwd': ada CANARY",
  "1800000000: Warning: Invalid line in psk file '/etc/mosquitto/psk': CANARY",
  'mosquitto_sub -u ada -PCANARY -t a',
  '1800000000: Error: Invalid line in acl_file "/etc/mosquitto/acl": CANARY.',
])('the password in %j is not kept with a log', (line) => {
  expect(withoutLogSecrets(`${line}\n${log([0, START])}`)).toMatch(/^(?!.*CANARY).*\n.*starting\n$/);
});

test('a report gives an IPv6 address one label, with or without its port', () => {
  const report = forumReport(diagnose([{ text: log([0, socket('2001:db8::77'), REFUSED]) }]), []);
  expect(report).toContain('at “<address-1>”');
  expect(report).toContain('from <address-1>:50000 on');
});

test('a stored log keeps no text of other programs, and gives the same diagnosis', () => {
  const own = log([0, login('a'), 'Client a has exceeded timeout, disconnecting.']);
  const text = `$ docker run app CANARY\napp-1  | logging in as ada with CANARY\n${own}[09:15:00] INFO: CANARY\n`;
  const stored = withoutOtherLines(text);
  expect(stored).not.toContain('CANARY');
  expect(diagnose([{ text: stored }])).toEqual(diagnose([{ text }]));
});

test('an ACL file with carriage returns alone is said to have them', () => {
  const [first] = diagnose([{ text: 'topic read a/#\ruser ada\rtopic write b/#\r' }]).findings;
  expect(plainText(first?.detail ?? [])).toContain('carriage return');
});

test('a refusal belongs to the bridge that is closed next', () => {
  const closed = 'Client local.pi.one closed its connection.';
  expect(titles(log([0, dial('one'), dial('two'), 'Connection Refused: not authorised', closed]))).toEqual([
    'The bridge “one” cannot stay connected',
  ]);
});

test('a refused CONNECT counts once in a debug log of 2.1', () => {
  const text = log([
    0,
    socket('10.0.0.1'),
    'Protocol error from 10.0.0.1:50000: CONNECT with zero length clientid when forbidden.',
    'Sending CONNACK to 10.0.0.1 (0, 2)',
    'Client 10.0.0.1 [10.0.0.1:50000] disconnected: protocol error.',
  ]);
  expect(diagnose([{ text }]).findings.map(({ count }) => count)).toEqual([1]);
});

test('a client from another machine shows that a part of a configuration is not the whole', () => {
  const part = 'acl_file /etc/mosquitto/acl\npersistence true\n';
  for (const host of ['127.0.0.1', '::1', '::ffff:127.0.0.1', '/run/mosquitto.sock'])
    expect(found(part, log([0, login('a', host)])), host).toEqual(['risk local-only']);
  for (const host of ['192.0.2.7', '2001:db8::7', '::ffff:192.0.2.7'])
    expect(found(part, log([0, login('a', host)])), host).toEqual([]);
});

test('a configuration is recognised when most of its settings are misspelt', () => {
  expect(found('listener 1883\nallow_anonymus true\npasword_file /a\n')).toContain('fault start-failed');
});

test.each([
  [
    'wrapped by a terminal',
    log([0, login('a'), 'Client a has exceeded\ntimeout, disconnecting.', login('a')]),
    'Line 3 is cut',
  ],
  [
    'that warns of the password file',
    log([0, START, "Warning: Unable to decode line in password file '/a'."]),
    'Line 2 reports',
  ],
  ['without its line breaks', log([0, login('a'), takenOver('a'), login('a')]).replaceAll('\n', ' '), 'joined'],
  [
    'of two brokers',
    ['one', 'two'].map((name) => `${name}-1  | ${log([0, login('a').slice(1)])}`).join(''),
    'several brokers',
  ],
  [
    'for another service of AWS',
    '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}',
    'Nothing in it',
  ],
])('a text %s is not called healthy', (_, text, words) => {
  const { verdict, files } = diagnose([{ text }]);
  expect(verdict).toBe('not-understood');
  expect(plainText(files[0]?.problem ?? [])).toContain(words);
});

test.each([
  ['p2', '3.1.1'],
  ['p5', '5.0'],
])('a client with %s that missed a message is replayed in %s, where its fix works', (level, version) => {
  const arrives = [accepted('dash', `${level}, c1, k60`), subscribes('dash', 'plant/#', 1)];
  const sends = [accepted('pump'), from('pump', 'plant/flow', 1)];
  const text = log([0, ...arrives, leaves('dash')], [5, ...sends], [9, ...arrives]);
  const { replay } = diagnose([{ text }]).findings.find(({ cause }) => cause === 'lost-while-offline') ?? {};
  expect(replay).toMatchObject({ fault: { scenario: { version } }, fixed: { scenario: { version } } });
});

describe('a subscriber that is sent nothing', () => {
  const listening = (filter: string) => [accepted('dash'), subscribes('dash', filter, 2), accepted('pump')];
  const atQos2 = [from('pump', 'plant/flow', 2), 'Sending PUBREC to pump (m2, rc0)'];
  const released = ['Received PUBREL from pump (Mid: 2)', to('dash', 'plant/flow'), 'Sending PUBCOMP to pump (m2)'];
  const ask = (text: string) => {
    const diagnoser = startDiagnosis();
    diagnoser.feed(text);
    const { topic = '', client = '' } = diagnoser.finish().question ?? {};
    return plainText(diagnoser.whyNotArrived(topic, client).summary);
  };

  test('a QoS 2 message with no PUBREL is not blamed on access rules', () => {
    const text = log([0, ...listening('plant/#'), atQos2, leaves('pump')]);
    expect(found(text)).toEqual(['risk unfinished-publish pump']);
    expect(ask(text)).toContain('shows no PUBREL');
  });

  test('a PUBREL may come after the log ends, or after the session is resumed', () => {
    expect(found(log([0, ...listening('plant/#'), atQos2]))).toEqual([]);
    const keeping = (present: number) => accepted('pump', 'p2, c0, k60', present);
    const steps = [accepted('dash'), subscribes('dash', 'plant/#'), keeping(0), atQos2, leaves('pump')];
    expect(found(log([0, ...steps], [60, keeping(1), released, leaves('pump')]))).toEqual([]);
  });

  describe('three QoS 2 messages in flight', () => {
    const sent = (id: number, dup = 0) => [
      `Received PUBLISH from pump (d${dup}, q2, r0, m${id}, 'plant/flow', ... (2 bytes))`,
      `Sending PUBREC to pump (m${id}, rc0)`,
    ];
    const done = (id: number) => [
      `Received PUBREL from pump (Mid: ${id})`,
      to('dash', 'plant/flow'),
      `Sending PUBCOMP to pump (m${id})`,
    ];
    const [start, ids, cut] = [listening('plant/#').flat(), [2, 3, 4], 'Client pump closed its connection.'];
    const inFlight = ids.flatMap((id) => sent(id));
    const again = ids.flatMap((id) => [...sent(id, 1), ...done(id)]);

    test('access rules are not blamed, wherever the log ends', () => {
      const resent = ids.flatMap((id) => sent(id, 1));
      const lines = [start, inFlight, cut, accepted('pump'), resent, ...ids.map(done)].flat();
      for (let end = 1; end <= lines.length; end++)
        expect(found(log([0, lines.slice(0, end)])).join(), `line ${end}`).not.toContain('read-denied');
    });

    test.each([
      ['the log ends', [inFlight], []],
      ['the broker stops', [inFlight, 'mosquitto version 2.0.11 terminating'], []],
      ['the client sends them again in a new session', [inFlight, cut, accepted('pump'), again], []],
      ['a client that finished another is cut off', [sent(1), done(1), inFlight, cut], []],
      ['the log has no PUBCOMP lines', [inFlight, ids.flatMap((id) => done(id).slice(0, 2)), leaves('pump')], []],
      ['one connection breaks', [inFlight, cut], ['risk']],
      [
        'three connections break',
        [inFlight, cut, accepted('pump'), sent(2), cut, accepted('pump'), sent(2), cut],
        ['fault'],
      ],
      ['the client sends DISCONNECT', [sent(1), done(1), inFlight, leaves('pump')], ['fault']],
    ])('%s', (_, steps, severities) => {
      const findings = found(log([0, start, ...steps])).filter((each) => /unfinished|denied/.test(each));
      expect(findings).toEqual(severities.map((severity) => `${severity} unfinished-publish pump`));
    });
  });

  test('quotation marks that reached the broker are a near miss', () => {
    const text = log([0, ...listening("'plant/flow'"), from('pump', 'plant/flow')]);
    expect(diagnose([{ text }]).findings).toMatchObject([{ cause: 'near-miss', fix: { text: 'plant/flow' } }]);
  });

  test('a mount point is named if the configuration shows it, and otherwise the filter is', () => {
    const text = log([0, ...listening('guests/plant/#'), from('pump', 'plant/flow')]);
    const conf = 'allow_anonymous true\nlistener 1883\nlistener 1884\nmount_point guests/\n';
    expect(found(text.replace('port 1883', 'port 1884'), conf)).toContain('risk near-miss dash pump');
    // On the listener with no mount point, the client has asked for the guests' topics itself.
    expect(found(text, conf)).not.toContain('risk near-miss dash pump');
    expect(ask(text)).toContain('It subscribed to “guests/plant/#”');
  });

  test('where the username replaces the client identifier, the fix is another username', () => {
    const text = log(...every(2, 5, () => [takenOver('dash'), login('dash', undefined, "p2, c1, k60, u'dash'")]));
    const conf = 'listener 1883\npassword_file passwd\nuse_username_as_clientid true\n';
    const clash = diagnose([{ text }, { text: conf }]).findings.find(({ cause }) => cause === 'id-clash');
    expect(plainText(clash?.fix.advice ?? [])).toMatch(/^Give each program its own username/);
  });
});
