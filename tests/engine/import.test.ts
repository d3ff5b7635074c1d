import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFilters } from '../../src/engine/import/commands.ts';
import { FORMATS, MAX_INPUT_SIZE, MAX_LINES } from '../../src/engine/import/formats.ts';
import { readTopics } from '../../src/engine/import/read.ts';
import { SAMPLES } from './import-samples.ts';

const topics = (text, format) => readTopics(text, format).rows.map((row) => row.topic);
const textOf = (sample) => sample.lines.map(([line]) => line).join('\n');
const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');

const DISGUISES = {
  'as it is': (text) => text,
  'with CRLF and a BOM': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
  'in colour': eachLine((line) => `\x1b[1;32m${line}\x1b[0m`),
  'from Docker Compose': eachLine((line) => `\x1b[36mhub-1  | \x1b[0m${line}`),
  'from Docker, with times': eachLine((line) => `hub | 2026-03-04T09:15:02.120000000Z ${line}`),
  'from journald': eachLine((line) => `Mar 04 09:15:02 pi hub[412]: ${line}`),
  'from journald, with ISO times': eachLine((line) => `2026-03-04T09:15:02+0000 pi hub[412]: ${line}`),
};

describe.each(Object.entries(SAMPLES))('%s', (_, sample) => {
  const rows = sample.lines.flatMap(([, topic], index) => (topic ? [{ line: index + 1, topic }] : []));
  test.each(Object.entries(DISGUISES))('%s', (_, disguise) => {
    const reading = readTopics(disguise(textOf(sample)));
    expect({ format: reading.format, rows: reading.rows }).toEqual({ format: sample.format, rows });
  });
});

test.each([
  '-- Logs begin at Mon 2026-03-02 09:00:00 UTC, end at Wed 2026-03-04 09:15:02 UTC. --',
  '-- Journal begins at Mon 2026-03-02 09:00:00 UTC. --',
  '-- Boot 0123456789abcdef0123456789abcdef --',
  '-- Reboot --',
])('journalctl’s line “%s” is not a name', (note) => {
  for (const text of ['a/b\na/c', 'a/b 1.5\na/c on', 'topic,payload\na/b,1\na/c,2']) {
    expect(topics(`${note}\n${DISGUISES['from journald'](text)}`)).toEqual(['a/b', 'a/c']);
  }
});

test('a subscriber’s output without -v gives no names, and says what to run', () => {
  const { rows, problem } = readTopics('21\nlocked\nhunter2\nOnline\nhello\n22');
  expect(rows).toEqual([]);
  expect(problem).toContain('Run mosquitto_sub with -v');
});

test('the template in mosquitto_sub’s manual is read', () => {
  const text = '2026-03-04T09:15:02+0000 : porch/lux : 333130\n2026-03-04T09:15:03+0000 : porch/bell : 31';
  expect(topics(text)).toEqual(['porch/lux', 'porch/bell']);
});

describe('names with spaces', () => {
  test('a split that no other line supports is put to the reader', () => {
    expect(readTopics('a/b 1.5\nz/Side Gate {"x":1}').ambiguity).toEqual({
      line: 2,
      readings: [
        { format: 'list', topic: 'z/Side Gate {"x":1}' },
        { format: 'mosquitto-v', topic: 'z/Side Gate' },
        { format: 'mosquitto-v-first-space', topic: 'z/Side' },
      ],
    });
  });

  test('without a sign of payloads the names stay whole, and the other reading is offered', () => {
    const text = 'z/Lamp 1\nz/Lamp 2';
    expect(topics(text)).toEqual(['z/Lamp 1', 'z/Lamp 2']);
    expect(readTopics(text).ambiguity.readings).toContainEqual({ format: 'mosquitto-v', topic: 'z/Lamp' });
    expect(topics(text, 'mosquitto-v')).toEqual(['z/Lamp', 'z/Lamp']);
  });

  test.each([
    'a/hall/temp 21\na/shed/temp 19',
    'a/door/status locked\na/washer/status running',
    'z/Side Gate {"on":1}\nz/pump {"on":0}',
    'a/living room/temp 21\na/hall/temp 19',
  ])('%j has one good reading, and raises no question', (text) => {
    expect(readTopics(text)).toMatchObject({ format: 'mosquitto-v', rows: { length: 2 } });
    expect(readTopics(text).ambiguity).toBeUndefined();
  });

  test.each(['a/door locked\na/front room', 'a/hall light on\na/temp 2.5', 'a/b,1\na/c,2'])(
    'each answer to the question about %j gives the name that it showed',
    (text) => {
      const { ambiguity } = readTopics(text);
      expect(new Set(ambiguity.readings.map(({ topic }) => topic)).size).toBeGreaterThan(1);
      for (const { format, topic } of ambiguity.readings) {
        expect(readTopics(text, format)).toMatchObject({
          ambiguity,
          rows: expect.arrayContaining([{ line: ambiguity.line, topic }]),
        });
      }
    },
  );

  test.each(['office/door 2/state', 'Living Room/temp', '$SYS/broker/uptime', '/21.5/x'])(
    '%s is never refused while it is typed',
    (name) => {
      for (let length = 1; length <= name.length; length++)
        expect(topics(name.slice(0, length)), name.slice(0, length)).toHaveLength(1);
    },
  );

  test('a name that is typed alone stays whole, and the other reading is offered', () => {
    expect(readTopics('home/living room')).toMatchObject({
      rows: [{ topic: 'home/living room' }],
      ambiguity: { readings: [{ topic: 'home/living room' }, { topic: 'home/living' }] },
    });
  });

  test('a list with lines that have no space raises no doubt', () => {
    const text = 'z/Side Gate\nz/pump';
    expect(topics(text)).toEqual(['z/Side Gate', 'z/pump']);
    expect(readTopics(text).ambiguity).toBeUndefined();
  });

  test('“topic” is a name when its children follow', () => {
    expect(topics('topic\ntopic/a')).toEqual(['topic', 'topic/a']);
  });

  test('one name with a bar in it is not a Docker prefix', () => {
    expect(topics('left | right/a')).toEqual(['left | right/a']);
  });
});

test('a table tells of its other columns of names, and reads the one that is picked', () => {
  const text = 'name,state_topic,command_topic\nlamp,a/lamp,a/lamp/set';
  expect(readTopics(text).columns).toEqual({
    headings: ['name', 'state_topic', 'command_topic'],
    taken: 1,
    others: [2],
  });
  expect(readTopics(text, undefined, 2).rows).toEqual([{ line: 2, topic: 'a/lamp/set' }]);
});

test('each list of subscriptions in JSON is one client’s', () => {
  const clients = [{ subscriptions: [{ topic: 'a/#' }, { topic: 'b' }] }, { subscriptions: ['a/+'] }];
  expect(readTopics(JSON.stringify(clients)).subscribers.map(({ filters }) => filters)).toEqual([
    ['a/#', 'b'],
    ['a/+'],
  ]);
});

describe('what is not a name', () => {
  test('skipped lines are listed with their numbers', () => {
    expect(readTopics(textOf(SAMPLES.Tasmota)).skipped.map(({ line }) => line)).toEqual([1, 4]);
  });

  test.each([
    'mosquitto_sub -v',
    'mosquitto_sub -d',
    "Mosquitto's log",
    'Paho',
    'MQTT.js',
    'EMQX',
    'JSON with messages inside it',
  ])('the subscription in %s is found', (name) => {
    expect(readTopics(textOf(SAMPLES[name])).filters).toEqual(['porch/#']);
  });

  test('a log without messages gives no names', () => {
    expect(readTopics('1772615702: mosquitto version 2.0.11 running')).toMatchObject({
      format: 'mosquitto-log',
      rows: [],
    });
  });

  test.each([
    'mosquitto_sub -u ada -P hunter2 -t a/b',
    'mosquitto_sub \\\n  -P \\\n  hunter2',
    '  -Phunter2 -v',
    'mqttx sub --password hunter2',
    `mosquitto_pub -m '{"a":1}' -P hunter2`,
    'mqtt://ada:hunter2@hub/a/b',
  ])('no format takes a password from %j', (command) => {
    for (const format of [undefined, ...Object.keys(FORMATS)]) {
      const { rows, filters } = readTopics(`${command}\na/b 1.5`, format);
      expect(JSON.stringify([rows, filters])).not.toContain('hunter2');
    }
    // Reading nothing at all would hide the password too.
    expect(topics(`${command}\na/b 1.5`, 'mosquitto-v')).toEqual(['a/b']);
    expect(readFilters(command).join()).not.toContain('hunter2');
  });

  test('filters are read from lines or from a command', () => {
    expect(readFilters('a/#\r\n\r\n b/+ ')).toEqual(['a/#', ' b/+ ']);
    expect(readFilters(`mosquitto_sub -t 'a b/#' -t "$SYS/#" \\\n --topic c/+`)).toEqual(['a b/#', '$SYS/#', 'c/+']);
  });
});

describe('input that cannot be read', () => {
  test.each([
    ['a,b\n1,2', 'csv', /headed “topic”/],
    ['topic,payload\na/b,1\na/c,"open\na/d,2', undefined, /line 3/],
    ['{"name":"a/b"}', undefined, /no names/],
    ['["a/b",\n"a/c', undefined, /line 2/],
  ])('%j names its cause', (text, format, cause) => {
    expect(readTopics(text, format).problem).toMatch(cause);
  });

  test.each([
    ['# who may read\nuser ada\ntopic read porch/#\npattern write porch/%c', /access rules/],
    ['listener 1883\nacl_file /etc/acl\nallow_anonymous false', /configuration/],
    ['2026/03/04 09:15:02 started\n2026/03/04 09:15:03 sent to a/b', /no format/],
    ['INFO starting\nINFO published to a/b\nWARN lost', /no format/],
    ['ada:$7$101$ab/cd==$ef\nbob:$7$101$x/y', /no format/],
    ['USER=ada\nTOPIC=a/b', /no format/],
    ['21.5\n22.0', /payloads without/],
    ['   l   a   b   /   t      \\n', /no format/],
    ['device,path,password', /no format|Pick the column/],
    ['21\nlocked\n{\n  "topic": "a/b"\n}\nOnline\n19 °C', /payloads without/],
    ['ada:hunter2\nbob:12345', /no format/],
    [
      '# Listeners\n#\n# The port to listen on.\n# It may be given twice.\n# Leave it out for none.\n#listener\n#max_keepalive 60',
      /no format/,
    ],
    ['      3 a/b\n     12 a/c', /no format/],
    ['1. a/b\n2. a/c', /no format/],
    ['import mqtt\nclient = mqtt.Client()\nclient.subscribe("a/b")', /no format/],
    ['publish(\n  topic,\n  payload,\n  retain,\n);', /no format/],
    ['$ mosquitto_sub -t a/b\nding\ndong', /without their topic names/],
    ['device,password\nlamp,x\nfan,y', /Pick the column/],
  ])('%j gives no names and a message', (text, cause) => {
    expect(readTopics(text)).toMatchObject({ rows: [], problem: expect.stringMatching(cause) });
  });

  test('JSON that is cut short gives the names before the cut', () => {
    const text = '[{"topic":"a/b"},{"topic":"a/c"},{"top';
    expect([topics(text), readTopics(text).problem]).toEqual([['a/b', 'a/c'], expect.stringMatching(/ends early/)]);
  });

  test('the limits are exact', () => {
    expect(readTopics('a\n'.repeat(MAX_LINES)).rows).toHaveLength(MAX_LINES);
    expect(readTopics(`${'a\n'.repeat(MAX_LINES)}a`).problem).toMatch(/1,000,000 lines/);
    expect(readTopics(`${'a\n'.repeat(MAX_LINES)}\na`).problem).toMatch(/1,000,000 lines/);
    expect(readTopics('a'.repeat(MAX_INPUT_SIZE + 1)).problem).toMatch(/64 MB/);
  });
});

describe('fuzzing', () => {
  const sampleLines = Object.values(SAMPLES).flatMap((sample) => sample.lines.map(([line]) => line));
  const scrap = fc.oneof(
    fc.tuple(fc.constantFrom(...sampleLines), fc.nat(60), fc.nat(120)).map(([line, from, to]) => line.slice(from, to)),
    fc.constantFrom(...sampleLines),
    fc.constantFrom(...'\n\n\r "\'\\{}[],:/-\t\0\ud800', '__proto__', '\x1b[', ' -t "', 'topic,x\n'),
    fc.string({ unit: 'binary' }),
  );
  const format = fc.constantFrom(undefined, ...Object.keys(FORMATS));

  function expectSound(text, format) {
    const { rows, skipped } = readTopics(text, format);
    const numbers = rows.map((row) => row.line);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    expect(numbers.at(-1) ?? 1).toBeLessThanOrEqual(text.split(/\r?\n|\r/).length);
    const used = new Set(numbers);
    expect(skipped.filter(({ line }) => used.has(line))).toEqual([]);
    return rows.length;
  }

  function expectAlwaysSound(texts, numRuns) {
    let rows = 0;
    const property = fc.property(texts, format, (text, format) => {
      rows += expectSound(text, format);
    });
    fc.assert(property, { seed: 1, numRuns });
    expect(rows).toBeGreaterThan(0);
  }

  test('any mix of scraps gives rows in order, on lines that exist', () => {
    const text = fc.array(scrap, { maxLength: 30 }).map((scraps) => scraps.join(''));
    expectAlwaysSound(text, 2000);
  });

  test('so does a very long line', () => {
    const long = fc.tuple(scrap, scrap, scrap).map(([head, unit, tail]) => head + ''.padEnd(300_000, unit) + tail);
    expectAlwaysSound(long, 150);
  });

  test('a JSON array carries any names exactly', () => {
    const exact = fc.property(fc.array(scrap, { minLength: 1 }), fc.nat(2), (names, indent) => {
      expect(topics(JSON.stringify(names, null, indent).replaceAll('\uFFFD', '\\ufffd'), 'json')).toEqual(names);
    });
    fc.assert(exact, { seed: 1, numRuns: 500 });
  });
});

test('the time stamp of mosquitto_sub -F "%I %t %p" is no part of a name', () => {
  const { rows } = readTopics('2026-03-04T10:15:03+0100 shed/temp 4.5\n2026-03-04T10:15:09+0100 shed/door open');
  expect(rows.map(({ topic }) => topic)).toEqual(['shed/temp', 'shed/door']);
});

describe('a payload that follows the name with no space', () => {
  test.each(['=', ':'])('mosquitto_sub -F "%%t%s%%p" gives the names alone', (sign) => {
    const messages = { 'hall/temp': '21.5', 'hall/lamp': 'ON', 'door/state': '{"open":true,"by":"a=b"}' };
    const text = Object.entries(messages).map((message) => message.join(sign));
    for (const end of ['\n', '  \n']) expect(topics(text.join(end))).toEqual(Object.keys(messages));
  });

  test.each(['=', ':'])('with %s, a name keeps the signs that are its own', (sign) => {
    const messages = {
      'ble/aa:bb:cc:00:11:22/temp': '21.5',
      'ble/aa:bb:cc:00:11:22': '-60',
      'plant/line=1/speed': '3',
      'shelly/status/switch:0': '{"output":true}',
      'hall/lamp': 'ON',
      'hall/temp': '19.5',
      'hall/key': 'q1/Zx==',
      'hall/page': 'http://hall/a?b=c',
    };
    const text = Object.entries(messages).map((message) => message.join(sign));
    expect(topics(text.join('\n'))).toEqual(Object.keys(messages));
  });

  test('a list or a table whose names hold = is not cut', () => {
    const names = ['plant/fan=on', 'plant/pump=off', 'plant/mode=2', 'plant/alarm'];
    expect(topics(names.join('\n'))).toEqual(names);
    expect(topics('plant/line=1,21.5\nplant/line=2,22')).toEqual(['plant/line=1', 'plant/line=2']);
  });

  test('the reader is asked where the sign may belong to the name', () => {
    const { format, ambiguity } = readTopics('plant/line=1\nplant/line=2');
    expect(format).toBe('list');
    expect(ambiguity?.readings.map(({ topic }) => topic)).toEqual(['plant/line=1', 'plant/line']);
  });

  test.each(['plant/line=1/speed', 'ble/aa:bb:cc:00:11:22'])('%s is one name', (name) => {
    expect(readTopics(name)).toMatchObject({ rows: [{ topic: name }] });
    expect(readTopics(name).ambiguity).toBeUndefined();
  });
});

describe('a password with slashes', () => {
  test.each(['password: ab/cd/ef', 'export MQTT_PASSWORD=ab/cd/ef', 'password ab/cd/ef'])('%s is skipped', (line) => {
    expect(topics(`hall/temp\n${line}\nhall/password`)).toEqual(['hall/temp', 'hall/password']);
  });

  test('is skipped with spaces around its line', () => {
    expect(topics('  password: ab/cd/ef  \nhall/temp')).toEqual(['hall/temp']);
  });

  test('is not seen in names that only resemble one', () => {
    const names = ['secret garden/temp', 'bus-pass:1/state', 'hall/temp'];
    expect(topics(names.join('\n'))).toEqual(names);
    expect(topics('1,IoT/B1/F2/rh\n2,IoT/B1/F3/rh')).toEqual(['IoT/B1/F2/rh', 'IoT/B1/F3/rh']);
  });

  test('is not taken for the column of names in a table without headings', () => {
    expect(topics('oven,Xy/9a/Qp2z,oven/temp\ntill,k3/Lm/88aa,till/sum')).toEqual(['oven/temp', 'till/sum']);
    expect(topics('oven,Xy/9a/Qp2z\ntill,k3/Lm/88aa')).toEqual([]);
  });
});
