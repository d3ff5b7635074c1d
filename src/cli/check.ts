import { readFile } from 'node:fs/promises';
import { KNOWN_BROKERS } from '../content/recordings/known.ts';
import { RUNS } from '../content/recordings/probes.ts';
import type { Citations } from '../engine/model/rules.ts';
import { checkBroker } from '../live/check/check.ts';
import { countOf, playedCount } from '../live/check/report.ts';
import { BROKER_HELP, BROKER_OPTIONS, failureStatus, onBroker, STATUS } from './broker-options.ts';
import { leftoverLines, printable, problemLines } from './broker-text.ts';
import { reportLines } from './check-text.ts';
import { type Command, CommandError, readArguments } from './command.ts';
import { progressBar } from './progress-bar.ts';
import { harmlessJson } from './terminal.ts';

const HELP = `Plays the guide’s test scenarios on your broker, and reports where it differs from the simulator.

Usage: mqtt-field-guide check URL [options]

${BROKER_HELP}

The page /reference/brokers/ opens a file from --json, and shows your broker beside the recorded ones.

Exit status: 0 only allowed choices; 1 a departure or an unknown difference; 2 wrong arguments;
3 could not connect or finish; 4 something could not be removed; 130 interrupted.`;

/** The site's build writes these from the rule pages. In a checkout with no build, a rule is named without its clause. */
const readCitations = (): Promise<Citations> =>
  readFile(new URL('../../dist/reference/clauses.json', import.meta.url), 'utf8').then(JSON.parse, () => ({}));

export const run: Command = async (args) => {
  const { values, positionals } = readArguments(args, BROKER_OPTIONS, HELP);
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [address, ...extra] = positionals;
  if (address === undefined || extra.length > 0) throw new CommandError(`Give the address of one broker.\n\n${HELP}`);

  const suite = { runs: RUNS, known: KNOWN_BROKERS, citations: await readCitations() };
  const bar = progressBar(process.stderr);
  const report = await onBroker(address, values, (visit, broker) => {
    console.error(printable([`Checking ${broker}`]));
    return checkBroker(visit, suite, { broker, onProgress: bar.show });
  });
  bar.clear();

  const { problem, leftBehind } = report;
  const hasResults = playedCount(report) > 0;
  if (values.json) console.log(harmlessJson(report));
  else if (hasResults || !problem) console.log(printable(['', ...reportLines(report)]));
  if (values.json || !hasResults) {
    const lines = [...(problem ? problemLines(problem) : []), ...(leftBehind[0] ? leftoverLines(leftBehind) : [])];
    if (lines.length > 0) console.error(printable(lines));
  }
  const differs = countOf(report, 'departure') + countOf(report, 'difference') > 0;
  return failureStatus(report) ?? (differs ? STATUS.differs : STATUS.fine);
};
