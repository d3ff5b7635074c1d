import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { CommandError, readArguments } from './command.ts';
import { networkUrls } from './network-urls.ts';

const OPTIONS = {
  port: { type: 'string', short: 'p', default: '4321' },
  host: { type: 'string', default: '127.0.0.1' },
  help: { type: 'boolean', short: 'h' },
} as const;

const helpWith = (commands: string): string => `Serves MQTT Field Guide from this machine.

Usage: mqtt-field-guide [options]

  -p, --port <number>   Port to listen on (default 4321; 0 takes any free port)
      --host <address>  Address to listen on (default 127.0.0.1; 0.0.0.0 lets other machines in)
  -h, --help            Show this help

Other commands, each with its own --help:

${commands}`;

function fail(message: string): never {
  throw new CommandError(message, 1);
}

/** What the command does without a subcommand. `commands` lists the subcommands, for the help. */
export async function serveSite(args: string[], commands: string): Promise<number> {
  const help = helpWith(commands);
  const { values, positionals } = readArguments(args, OPTIONS, help, 1);
  const { port, host } = values;
  if (positionals.length > 0) fail(`There is no command "${positionals[0]}".\n\n${help}`);
  if (values.help) {
    console.log(help);
    return 0;
  }
  if (!/^\d+$/.test(port) || Number(port) > 65_535) fail(`--port takes a number from 0 to 65535, not "${port}".`);
  // Node would take an empty host to mean every address.
  if (host === '') fail('--host takes an address, such as 127.0.0.1.');

  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine. Check --host.`,
    ENOENT: 'The site has not been built. Run "npm run build" first.',
  };

  // The server's libraries take as long to load as all the rest, and the help needs none of them.
  const { serve } = await import('./serve.ts');
  try {
    const folder = fileURLToPath(new URL('../../dist', import.meta.url));
    const { url } = await serve({ folder, port: Number(port), host });
    const elsewhere = networkUrls(url, networkInterfaces()).map((each) => `On other machines, open ${each}\n`);
    console.log(`MQTT Field Guide is at ${url}\n${elsewhere.join('')}Press Ctrl-C to stop.`);
    return 0;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    fail(causes[code] ?? `Could not listen on ${host}: ${message}`);
  }
}
