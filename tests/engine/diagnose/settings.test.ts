import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import '../../../src/engine/two-brokers/install.ts';
import '../../../src/engine/scenario/gate.ts';
import { diagnose } from '../../../src/engine/diagnose/diagnose.ts';
import { settingsFindings } from '../../../src/engine/diagnose/settings/index.ts';
import { plainText } from '../../../src/engine/model/phrase.ts';
import { simulate } from '../../../src/engine/scenario/simulate.ts';
import { bridge, CONNECT, DEBIAN, HEALTHY, OPEN, policy, STARTS } from './settings-samples.ts';

const findingsOf = (...texts: string[]) => diagnose(texts.map((text) => ({ text }))).findings;
const brief = (findings) =>
  findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, cause, evidence }) => `${severity} ${cause} ${evidence.map(({ line }) => line)}`);

/** The files, then each finding's severity, cause and lines. */
// biome-ignore format: a row for each case
const MISTAKES: Record<string, [string[], ...string[]]> = {
  'no listener': [['persistence true\n#listener 1883\nallow_anonymous true'], 'risk local-only 2'],
  'loopback in a container': [['listener 1883 localhost\npassword_file /mosquitto/config/pw'], 'risk local-only 1,2'],
  'a listener and no way to log in': [['listener 1883\npersistence true'], 'fault login-refused 1'],
  'the same in Debian’s folder': [[DEBIAN, 'listener 1883'], 'fault login-refused 1'],
  'the same, with files that are not given': [[`${DEBIAN}listener 1883`], 'risk login-refused 11,10'],
  'a login for another listener': [['per_listener_settings true\nlistener 1883\nlistener 1884\npassword_file /p'], 'fault login-refused 2,4'],
  'a later refusal for all listeners': [[`${OPEN}listener 1884\nallow_anonymous false\npassword_file /p`], 'fault login-refused 1,2,4'],
  'a later permission for all listeners': [['listener 1883\nallow_anonymous false\nlistener 1884 ::1\nallow_anonymous true'], 'fault access-too-wide 1,2,4'],
  'an optional password': [[`${OPEN}password_file /p`], 'risk access-too-wide 2,3'],
  'only WebSocket': [['persistence true\nlistener 1883\nprotocol websockets\nallow_anonymous true'], 'fault wrong-protocol 2,3'],
  'no WebSocket': [[`${OPEN}listener 9001`], 'risk wrong-protocol 3'],
  'half of TLS': [[`${OPEN}listener 8883\ncertfile /c`], 'fault wrong-protocol 3,4'],
  'a certificate above the listener': [[`certfile /c\nkeyfile /k\n${OPEN}`], 'fault start-failed 1,3', 'risk wrong-protocol 1'],
  'a place to persist, and no persistence': [[`${OPEN}persistence_location /var/lib/mosquitto/`], 'risk not-persistent 3'],
  'a misspelt setting, and not what follows from it': [['listener 1883\nallow_anonymus true'], 'fault start-failed 2'],
  'a bridge at both ends': [[OPEN + bridge('to-b', 'b.example:1883', 'topic alarms/# both 1'), OPEN + bridge('to-a', 'a.example:1883', 'topic alarms/# both 1')], 'risk bridge-loop 4,5,4,5'],
  'a loop where two filters overlap': [[OPEN + bridge('to-b', 'b', 'topic alarms/# out'), OPEN + bridge('to-a', 'a', 'topic +/fire out')], 'risk bridge-loop 4,5,4,5'],
  'a bridge for each direction': [[bridge('up', 'hub', 'topic # out') + bridge('down', 'hub', 'topic # in')], 'fault bridge-loop 2,3,5,6'],
  'a bridge to itself': [[OPEN + bridge('up', 'localhost', 'topic a out')], 'fault bridge-loop 4,5'],
  'an echo': [[bridge('up', 'hub', 'try_private false', 'topic a/# both')], 'risk bridge-loop 3,4'],
  'prefixes with no QoS': [[bridge('up', 'hub', 'topic a/# out local/ remote/')], 'fault bridge-misses 3'],
  'a prefix in the pattern too': [[bridge('up', 'hub', 'topic home/# out 0 home/ site/')], 'risk bridge-misses 3'],
  'out after in': [[bridge('up', 'hub', 'topic a/# in', 'topic a/# out')], 'fault bridge-misses 4'],
  'a pattern below a user': [['pattern read #\n\nuser teacher\npattern readwrite #'], 'fault access-too-wide 3,4'],
  'a placeholder on a topic line': [['user a\ntopic write d/%c/#\ntopic read e/%u'], 'fault policy-mistake 2,3'],
  'a star': [['user a\ntopic home/*'], 'fault policy-mistake 2'],
  'a denial of everything else': [['user a\ntopic read a/#\ntopic deny #'], 'fault policy-mistake 3,2'],
  'a comment after a user': [['user a # the lamp\ntopic a/#'], 'fault policy-mistake 1'],
  'a bad rule': [['user a\ntopic read a/#/b'], 'fault start-failed 2'],
  'an ACL file that is not used': [['listener 1883\npassword_file /p', 'user a\ntopic a/#'], 'risk access-too-wide 1'],
  'EMQX: a denial after allow all': [['{allow, all}.\n{deny, all, publish, ["a/#"]}.'], 'fault access-too-wide 1,2'],
  'EMQX: a grant after deny all': [['{deny, all}.\n{allow, {user, "a"}, all, ["a/#"]}.'], 'fault policy-mistake 1,2'],
  'EMQX: grants, and then allow all': [['{allow, {user, "a"}, all, ["a/#"]}.\n{allow, all}.'], 'risk access-too-wide 2'],
  'EMQX: a misspelt placeholder': [[`{allow, all, all, ["d/\${clientId}"]}.\n{deny, all}.`], 'fault policy-mistake 1'],
  'AWS: Subscribe on a topic': [[policy(CONNECT, [['iot:Subscribe', 'iot:Receive'], 'topic/a'])], 'fault policy-mistake 18'],
  'AWS: no Receive': [[policy(CONNECT, ['iot:Subscribe', 'topicfilter/a'])], 'fault policy-mistake 15'],
  'AWS: an MQTT wildcard': [[policy(CONNECT, ['iot:Publish', 'topic/a/#'])], 'fault policy-mistake 15'],
  'AWS: everything': [[policy(['iot:*', '*'])], 'risk access-too-wide 8'],
};

describe('causes in settings', () => {
  test.each(Object.entries(MISTAKES))('%s', (_, [texts, ...expected]) => {
    expect(brief(findingsOf(...texts))).toEqual(expected);
    expect(brief(findingsOf(...texts.map((text) => text.replaceAll('\n', '\r\n'))))).toEqual(expected);
  });

  test.each(Object.entries(HEALTHY))('nothing is wrong with %s', (_, texts) => {
    const { findings, verdict } = diagnose(texts.map((text) => ({ text })));
    expect([verdict, ...brief(findings)]).toEqual(['no-faults']);
  });

  test.each(STARTS)('with %j, the broker starts: %s', (lines, starts) => {
    expect(findingsOf(OPEN + lines).some(({ cause }) => cause === 'start-failed')).toBe(!starts);
  });

  test('file names tell a chain of brokers from a loop', () => {
    const files = (last: string) => [
      { name: 'shed.conf', text: OPEN + bridge('up', 'house.lan', 'topic # both') },
      { name: 'house.conf', text: OPEN + bridge('on', last, 'topic # both') },
    ];
    expect(brief(diagnose(files('office.lan')).findings)).toEqual([]);
    expect(brief(diagnose(files('shed.lan')).findings)).toEqual(['fault bridge-loop 4,5,4,5']);
  });

  test('a topic in the log misses a bridge only if it fits the pattern and lacks the prefix', () => {
    const text = bridge('cloud', 'hub', 'topic sensors/# both 0 local/ remote/');
    const withLog = (...topics: string[]) =>
      settingsFindings([{ file: 0, kind: 'mosquitto-conf', text }], {
        clients: [],
        published: topics.map((topic) => ({
          topic,
          client: 'c',
          count: 1,
          evidence: { file: 1, line: 9, text: topic },
        })),
      });
    expect(brief(withLog('sensors/cellar/temp'))).toEqual(['risk bridge-misses 3,9']);
    expect(withLog('local/sensors/roof')).toEqual([]);
    const { fault, fixed } = withLog('sensors/cellar/temp')[0].replay;
    expect([fault, fixed].map(({ scenario }) => simulate(scenario).deliveries.length)).toEqual([0, 1]);
    expect(withLog('lamp/state')).toEqual([]);
  });

  test('the replay of a loop has one only without the fix', () => {
    const [{ replay }] = findingsOf(...MISTAKES['a bridge at both ends'][0]);
    const loops = ({ scenario }) =>
      simulate(scenario).events.some((event) => event.type === 'bridged' && event.action === 'loop');
    expect([loops(replay.fault), loops(replay.fixed)]).toEqual([true, false]);
  });

  test('a byte order mark is named, and the rest is still judged', () => {
    const findings = findingsOf('\uFEFFlistener 1883\nprotocol websockets\nallow_anonymous true');
    expect(brief(findings)).toEqual(['fault start-failed 1', 'fault wrong-protocol 1,2']);
    expect(plainText(findings[0].detail)).toContain('byte order mark');
  });

  test('the command and fences around a pasted file are no fault', () => {
    expect(
      brief(findingsOf(`\`\`\`\npi@shed:~ $ cat mosquitto.conf\n${OPEN}persistence true\nlog_dest stdout\n\`\`\``)),
    ).toEqual([]);
  });

  test.each([
    ['pattern read #\n\nuser teacher\npattern readwrite #', 1, 0],
    ['user a\ntopic write d/%c/#', 0, 1],
    ['user a\ntopic home/*', 0, 1],
    [`${OPEN}persistence_location /data/`, 0, 1],
  ])('the replay of %j changes what arrives', (text, before, after) => {
    const { replay } = findingsOf(text)[0];
    const arrivals = ({ scenario }) => simulate(scenario).deliveries.length;
    expect([arrivals(replay.fault), arrivals(replay.fixed)]).toEqual([before, after]);
  });

  test('any mixture of these lines is judged, and every finding cites a line of its file', () => {
    const texts = [...Object.values(MISTAKES).flatMap(([each]) => each), ...Object.values(HEALTHY).flat()];
    const line = fc.oneof(
      { arbitrary: fc.constantFrom(...texts.flatMap((text) => text.split('\n'))), weight: 9 },
      fc.string(),
    );
    const mixed = fc
      .tuple(fc.constantFrom(...texts), fc.array(line, { maxLength: 4 }))
      .map(([text, lines]) => [text, ...lines].join('\n'));
    const kind = fc.constantFrom('mosquitto-conf', 'mosquitto-acl', 'emqx-acl', 'aws-policy' as const);
    fc.assert(
      fc.property(fc.array(fc.record({ kind, text: mixed }), { minLength: 1, maxLength: 3 }), (files) => {
        for (const { evidence } of settingsFindings(
          files.map((each, file) => ({ ...each, file })),
          undefined,
        )) {
          expect(evidence.length).toBeGreaterThan(0);
          for (const { file, line } of evidence) expect(files[file].text.split('\n')[line - 1]).toBeDefined();
        }
      }),
      { seed: 15, numRuns: 300 },
    );
  });
});
