import { counted } from '../engine/model/quantities.ts';
import { differingSteps } from '../engine/transcript/transcript.ts';
import { compareOn } from '../live/check/compare.ts';
import { flagAdvice, REASONS } from '../live/safe/reasons.ts';
import { BROKER_HELP, BROKER_OPTIONS, failureStatus, onBroker, STATUS } from './broker-options.ts';
import { endingLines, leftoverLines, printable, problemLines, wrapped } from './broker-text.ts';
import { type Command, CommandError, readArguments } from './command.ts';
import { sideBySide } from './play-text.ts';
import { readScenario } from './scenario-file.ts';
import { harmlessJson } from './terminal.ts';

const HELP = `Plays one scenario on your broker, and prints the simulator’s result beside the broker’s.

Usage: mqtt-field-guide play FILE URL [options]

FILE is a scenario in JSON, such as a file downloaded from the workbench.
${BROKER_HELP}

Exit status: 0 the same; 1 different; 2 wrong arguments or a wrong file; 3 not run, or could not connect;
4 something could not be removed; 130 interrupted.`;

export const run: Command = async (args) => {
  const { values, positionals } = readArguments(args, BROKER_OPTIONS, HELP);
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [file, address, ...extra] = positionals;
  // An address in the place of the file would be repeated in an error, with its password.
  if (file === undefined || address === undefined || extra.length > 0 || /:\/\/|:.*@/.test(file)) {
    throw new CommandError(`Give a scenario file, and then the address of a broker.\n\n${HELP}`);
  }
  const scenario = await readScenario(file);
  const result = await onBroker(address, values, async (visit, broker) => ({
    broker,
    ...(await compareOn(visit, scenario)),
  }));

  const { expected, seen, notRun, problem, choices, leftBehind } = result;
  const differing = differingSteps(expected, seen ?? expected);
  if (values.json) console.log(harmlessJson({ kind: 'mqtt-field-guide play', format: 1, ...result }));
  if (!seen) {
    const why = problem
      ? problemLines(problem)
      : wrapped(`Not run. ${notRun && REASONS[notRun.reason] + flagAdvice(notRun)}`);
    console.error(printable([...why, ...(leftBehind[0] ? leftoverLines(leftBehind) : [])]));
    return failureStatus(result) ?? STATUS.unfinished;
  }
  if (!values.json) {
    const verdict =
      differing.size === 0
        ? 'The broker did the same as the simulator.'
        : `The broker differs from the simulator in ${counted(differing.size, 'step')}, marked ≠.`;
    const because = choices[0] ? wrapped(`The standard allows this. ${choices.join(' ')}`) : [];
    console.log(printable([...sideBySide(scenario, expected, seen), '', verdict, ...because, ...endingLines(result)]));
  }
  return failureStatus(result) ?? (differing.size > 0 ? STATUS.differs : STATUS.fine);
};
