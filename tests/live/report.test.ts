import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { printable } from '../../src/cli/broker-text.ts';
import { reportLines } from '../../src/cli/check-text.ts';
import { ownCells } from '../../src/components/check-report/own-cells.ts';
import { readReport } from '../../src/live/check/read-report.ts';

// Never edit this file: it stands for the reports that people have kept.
const stored = readFileSync('tests/live/report-format-1.json', 'utf8');
const changed = (change) => JSON.stringify(change(JSON.parse(stored)));

test('a stored report opens whole', () => {
  expect(readReport(stored)).toEqual(JSON.parse(stored));
});

test('its cells say what the broker did in what each scenario tests', () => {
  expect(
    Object.fromEntries(ownCells(readReport(stored)).map(({ id, status, words }) => [id, `${status}: ${words}`])),
  ).toEqual({
    'exact-name': 'same: Yes',
    'dollar-hash': 'not-run: Not run',
    'overlap-copies': 'choice: One copy (3.1.1)',
    'no-local-replaced': 'departure: Keeps the old options',
    'will-on-drop': 'unknown: Differs',
  });
});

test('its text gives each clause, and the flag for what was not run', () => {
  const text = printable(reportLines(readReport(stored)));
  expect(text).toMatch(/no difference\n-+\n {2}All scenarios were run: exact comparison, subscribe\.\n/);
  expect(text).toMatch(/Not run.*--whole-broker.*dollar-hash/s);
  expect(text).toMatch(/Other differences.*step 4, panel: PUBLISH "status".*MQTT-3\.1\.2-8.*Departures/s);
  expect(text).toMatch(/Departures from the standard.*turns No Local on\n {2}Broker: .*MQTT-3\.8\.4-3 in MQTT 5\.0/s);
});

test('a report that was stopped still says how to open its links', () => {
  const problem = { cause: 'interrupted', message: 'You stopped it.' } as const;
  expect(printable(reportLines({ ...readReport(stored), problem }))).toContain('To start it, run');
});

test('a rule is not called tested in full when one of its scenarios was not run', () => {
  const report = readReport(stored);
  report.runs.find(({ outcome }) => outcome === 'not-run').rules.push('subscribe');
  expect(printable(reportLines(report))).toMatch(/were run: exact comparison\.\s+Only some were run: subscribe\./);
});

test.each([
  ['cut short', stored.slice(0, 500), 'not JSON'],
  ['a scenario', '{"format":1,"steps":[]}', 'not the report of a check'],
  ['newer', changed((report) => ({ ...report, format: 2 })), 'newer release'],
  ['an id that is an address', stored.replace('"exact-name"', '"../../x"'), 'runs.0.id'],
  ['a missing finding', changed((report) => ({ ...report, findings: [] })), 'findings'],
])('a file that is %s is refused with the cause', (_, text, cause) => {
  expect(() => readReport(text)).toThrow(cause);
});
