import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const run = (args: string[], input: string | Buffer = '') =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'diagnose', ...args], { input, encoding: 'utf8' });

test('files explain each other, and a fault gives status 1', () => {
  const { status, stdout } = run([
    '--json',
    ...['log', 'acl', 'conf'].map((ending) => `src/content/diagnose/examples/five-faults.${ending}`),
  ]);
  const { files, findings } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(files).toMatchObject([{ kind: 'mosquitto-log' }, { kind: 'mosquitto-acl' }, { kind: 'mosquitto-conf' }]);
  const of = (cause: string) => findings.find((each: { cause: string }) => each.cause === cause);
  expect(of('id-clash')).toMatchObject({ title: 'Two devices use the client identifier “DVES_000000”', count: 5 });
  expect(of('publish-denied').evidence).toContainEqual({ file: 1, line: 15, text: 'topic write sensors/cellar/#' });
  expect(of('retained-command').fix.text).toBe("mosquitto_pub -r -n -t 'cmnd/boiler/POWER'");
  expect(of('subscribed-too-late').clients).toContain('home-assistant');
  expect(of('lost-while-offline').clients).toEqual(['nodered']);
});

test('big-endian UTF-16 gives the same report as UTF-8', () => {
  const text = readFileSync('tests/cli/timeouts-2.1.log', 'utf8');
  expect(run([], Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()).stdout).toBe(run([], text).stdout);
});

test('standard input may be UTF-16, and nothing in it can drive the terminal', () => {
  const text = readFileSync('tests/cli/timeouts-2.1.log', 'utf8').replaceAll('water-heater', 'a\x1b]0;b\x07\u202Ec');
  const { status, stdout } = run([], Buffer.from(`\uFEFF${text}`, 'utf16le'));
  expect(status).toBe(1);
  expect(stdout).toContain('“a\\u{1b}]0;b\\u{7}\\u{202e}c” keeps timing out');
  expect(stdout).toContain('NOTE health-check');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test.each([
  [['-'], '1800000000: mosquitto version 2.0.11 running\n', 0, 'No fault was found'],
  [['-'], 'DEBUG:paho:Sending CONNECT (u0, p0, wr0, wq0, wf0, c1, k60)', 2, 'Give the log of the broker'],
  [['-'], 'hello', 2, 'was not understood'],
  [['missing.log'], '', 2, 'There is no such file'],
])('%j with %j gives status %i', (args, input, status, words) => {
  const result = run(args, input);
  expect(result.status).toBe(status);
  expect(result.stdout + result.stderr).toContain(words);
});
