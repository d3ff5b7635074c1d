import fc from 'fast-check';

/**
 * Lines of one bridge, a side, a name published there, and what Mosquitto 2.0 gives on the other side, as
 * `name@qos` for a publish at QoS 2. A fifth entry is what 2.1 gives instead. The live test checks them on real brokers.
 */
export const CASES: [lines: string[], side: 'local' | 'remote', topic: string, in20: string[], in21?: string[]][] = [
  [['topic a/#'], 'local', 'a/b', ['a/b@0']],
  [['topic a/#'], 'remote', 'a/b', []],
  [['bridge_protocol_version mqttv50', 'remote_password x', 'topic a/#'], 'local', 'a/b', ['a/b@0']],
  [['username pi', 'remote_password x', 'topic a/#'], 'local', 'a/b', ['a/b@0']],
  [['topic a/# IN 2'], 'remote', 'a/b', ['a/b@2']],
  [['  topic   a/#   both   1  '], 'local', 'a', ['a@1']],
  [['topic sensors/# both 0 local/ remote/'], 'local', 'sensors/cellar/temp', []],
  [['topic sensors/# both 0 local/ remote/'], 'local', 'local/sensors/cellar/temp', ['remote/sensors/cellar/temp@0']],
  [['topic sensors/# both 0 local/ remote/'], 'remote', 'remote/sensors/cellar/temp', ['local/sensors/cellar/temp@0']],
  [['topic # out 1 "" site/'], 'local', 'a/b', ['site/a/b@1']],
  [['topic # in 1 site/'], 'remote', 'a/b', ['site/a/b@1']],
  [['topic a/# out 0 x y'], 'local', 'xa/b', ['ya/b@0']],
  [['topic "" both 1 door gate/1'], 'local', 'door', ['gate/1@1']],
  [['topic "" both 1 door gate/1'], 'remote', 'gate/1/x', []],
  [['topic # out 0 local/ remote/'], 'local', 'local', ['remote/local@0']],
  [['topic a/+ out'], 'local', 'a/Back Door', ['a/Back Door@0']],
  [['topic a/# out 1 # to the cloud'], 'local', 'a/b', ['a/b@1']],
  [['topic a/# out # 2 x/ y/'], 'local', 'a/b', ['a/b@0']],
  [['topic a/# out 1 x/ # y/'], 'local', 'x/a/b', ['a/b@1']],
  [['topic a/# out 1 x/ y/ z/'], 'local', 'x/a/b', ['y/a/b@1']],
  [['topic a/# out local/ remote/'], 'local', 'remote/a/b', ['a/b@0']],
  [['topic a/# out 257'], 'local', 'a/b', ['a/b@1']],
  [['topic a/# out 0 "" "r/"'], 'local', 'a/b', ['"r/"a/b@0']],
  [['topic a/# out 2', 'topic a/# both 1'], 'local', 'a/b', ['a/b@1']],
  [['topic a/# out 2', 'topic a/b out 0'], 'local', 'a/b', ['a/b@0'], ['a/b@0', 'a/b@2']],
  [['topic a in 2', 'topic a/# in 1'], 'remote', 'a', ['a@1'], ['a@1', 'a@2']],
  [['bridge_protocol_version mqttv50', 'topic a/# in 2', 'topic a/b in 0'], 'remote', 'a/b', ['a/b@0', 'a/b@2']],
  [['allow_duplicate_messages true', 'topic a/# out 2', 'topic a/b out 0'], 'local', 'a/b', ['a/b@0', 'a/b@2']],
  [['allow_duplicate_messages false', 'topic a/# out 2', 'topic a/b out 0'], 'local', 'a/b', ['a/b@0']],
  [['topic a/# out 0 "" x/', 'topic a/# out 1 "" y/'], 'local', 'a/b', ['x/a/b@1']],
  [['topic a/b out 1', 'topic # out 0 "" x/'], 'local', 'a/b', ['x/a/b@1'], ['x/a/b@0', 'x/a/b@1']],
  [['topic # out 0 "" x/', 'topic # out 0 $app/ ""'], 'local', '$app/b', ['b@0'], []],
  [['topic z out', 'topic "" out 0 a b'], 'local', 'a', ['b@0']],
  [['topic "" out 0 a b', 'topic z out'], 'local', 'z', ['z@0'], []],
  [['topic a/# in', 'topic a/# out'], 'remote', 'a/b', []],
  [['topic a/# out', 'topic a/# in'], 'remote', 'a/b', ['a/b@0']],
  [['bridge_attempt_unsubscribe false', 'topic a/# in', 'topic a/# out'], 'remote', 'a/b', ['a/b@0']],
  [['topic # both'], 'local', '$app/b', []],
  [['topic $app/# both'], 'remote', '$app/b', ['$app/b@0']],
  [['topic # out 0 "" $SYS/site/'], 'local', 'a', []],
  [['topic # in 0 $SYS/site/ ""'], 'remote', 'a', ['$SYS/site/a@0']],
  [['topic state out 0 "" $SYS/broker/connection/x/'], 'local', 'state', ['$SYS/broker/connection/x/state@0']],
  [['topic # out 0 "" $CONTROL/'], 'local', 'a', []],
  [['topic $share/crew/a/# in 1'], 'remote', 'a/b', ['a/b@1']],
  [['topic a/# in 1 x/ $share/crew/'], 'remote', 'a/b', ['a/b@1']],
  [['topic $share/crew/$app/# in 1'], 'remote', '$app/b', []],
];

const SECOND_BRIDGE = ['connection other', 'address 127.0.0.1:1', 'topic b'];

/** Lines after `connection` and `address` with which Mosquitto does not start, and words from our reason. */
export const REFUSED: [lines: string[], reason: string][] = [
  [['topic'], 'needs a value'],
  [['topic a/# sideways'], 'must be “in”, “out” or “both”'],
  [['topic a/# # all of it'], 'must be “in”, “out” or “both”'],
  [['topic a/# out\t1'], 'spaces, not tabs'],
  [['topic a/# out 3'], 'QoS must be 0, 1 or 2'],
  [['topic a/# out -1'], 'QoS must be 0, 1 or 2'],
  [['topic "" out 0 a ""'], 'needs both a local and a remote prefix'],
  [['topic a out 0 +/ b/'], 'local prefix cannot contain a wildcard'],
  [['topic # out 0 a/ b'], 'remote prefix and the pattern together are not a valid topic filter: “b#”'],
  [['topic a', '\ttopic b'], 'no tab'],
  [['topic a', 'topic\tb'], 'no tab'],
  [['topic a', 'Topic b'], 'in lower case'],
  [['topic a', 'topic=b'], 'only spaces around it'],
  [['topic a', 'topics b'], 'no setting with this name'],
  [['topic a', '  # a comment'], 'indented comment'],
  [['topic a', '\t'], 'otherwise empty line'],
  [['topic a', 'try_private yes'], 'true, false, 1, 0'],
  [['topic a', 'bridge_protocol_version 5'], 'mqttv31, mqttv311, mqttv50'],
  [['topic a', 'address 127.0.0.1:1'], 'already has an “address” line'],
  [['topic a', 'connection b0'], 'already has this name'],
  [['topic a', 'connection other'], 'no “address” line'],
  [['topic a', 'clientid pi', 'remote_clientid pi'], 'already sets “remote_clientid”'],
  ...`remote_username remote_password local_clientid local_username local_password bridge_cafile bridge_capath
    bridge_certfile bridge_keyfile bridge_identity bridge_psk bridge_tls_version`
    .split(/\s+/)
    .map((name): [string[], string] => [['topic a', `${name} ab`, `${name} cd`], `already sets “${name}”`]),
  [['topic a', 'bridge_psk abcd'], 'needs “bridge_identity”'],
  [['topic a', 'bridge_identity pi'], 'needs “bridge_psk”'],
  [['topic a', 'clientid pi', ...SECOND_BRIDGE, 'remote_clientid pi'], 'the same client identifier'],
  [['topic a', 'local_clientid local.pi', ...SECOND_BRIDGE, 'clientid pi'], 'the same client identifier'],
];

const PATTERNS = ['#', '#', '+', '+/#', '+/+', 'a', 'a/#', 'a/#', 'a/+', 'a/b', 'a/b/#', '+/b', 'b/#', '/#', '$app/#'];
const PREFIXES = ['""', '""', 'a/', 'a/', 'b/', 'a/b/', 'l/', 'r/', '/', '$app/'];
const STEMS = ['a', 'b', 'a/b', 'a/', 'a/b/c', 'b/b', '/a', 'A/b'];
export const NAMES = [
  ...new Set(['', 'a/', 'b/', 'l/', 'r/', '$app/'].flatMap((start) => STEMS.map((stem) => start + stem))),
  'l',
  'r',
  'l/',
  '$app',
];

const prefix = fc.constantFrom(...PREFIXES);
const direction = fc.constantFrom('in', 'out', 'both');
const qos = fc.constantFrom('0', '1', '2');
const exact = fc.constantFrom('a', 'a/b', 'l/a', '$app/b');

const topicLine = fc
  .oneof(
    {
      weight: 9,
      arbitrary: fc
        .tuple(fc.constantFrom(1, 2, 3, 3, 4, 5, 5, 5), fc.constantFrom(...PATTERNS), direction, qos, prefix, prefix)
        .map(([count, ...words]) => words.slice(0, count)),
    },
    { weight: 1, arbitrary: fc.tuple(fc.constant('""'), direction, qos, exact, exact) },
  )
  .map((words) => `topic ${words.join(' ')}`);

export const bridgeLines = fc
  .tuple(
    fc.constantFrom([], [], [], ['bridge_protocol_version mqttv50'], ['bridge_attempt_unsubscribe false']),
    fc.array(topicLine, { minLength: 1, maxLength: 7 }),
  )
  .map((parts) => parts.flat());
