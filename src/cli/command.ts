import { type ParseArgsOptionsConfig, parseArgs } from 'node:util';

/** A mistake of the user's. The command prints the message alone, and ends with the status. */
export class CommandError extends Error {
  readonly status: number;

  constructor(message: string, status = 2) {
    super(message);
    this.status = status;
  }
}

/** Takes the arguments after the subcommand's name, and gives the exit status. */
export type Command = (args: string[]) => Promise<number>;

/** Parses arguments strictly. A wrong one is reported above the help. */
export function readArguments<Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
  help: string,
  status?: number,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain `--`, which is seldom what was meant.
    const message = (error as Error).message.replace(/ To specify a positional argument.*/s, '');
    throw new CommandError(`${message}\n\n${help}`, status);
  }
}
