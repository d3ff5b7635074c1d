// The built command and package, from the start of a process to its end.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pieces, SYSTEMS } from './debug-logs.ts';

const RUNS = 3;
const COMMAND = 'bin/mqtt-field-guide.js';
/** Makes a process write what it has used as it ends. */
const REPORT = 'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

function runOnce(args: string[]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const elapsed = performance.now() - start;
  // Diagnose ends with 1 when it finds a fault. Any error would stand before the report, which is then not JSON.
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} ended with ${status}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stderr));
  return {
    'elapsed ms': Math.round(elapsed),
    'processor ms': Math.round((userCPUTime + systemCPUTime) / 1000),
    'peak MB': Math.round((maxRSS * 1024) / 1e6),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'command-'));
function diagnosing(system, lines: number): string[] {
  const path = join(mkdtempSync(join(folder, 'log-')), 'mosquitto.log');
  writeFileSync(path, [...pieces(system, lines)].join(''));
  return [COMMAND, 'diagnose', path];
}

const jobs = {
  'Node alone': ['--eval', ''],
  'import the package': ['--input-type=module', '--eval', "import 'mqtt-field-guide'"],
  '--help': [COMMAND, '--help'],
  'diagnose 100 lines': diagnosing(Object.values(SYSTEMS)[0], 100),
};
for (const [name, system] of Object.entries(SYSTEMS)) jobs[`a million lines, ${name}`] = diagnosing(system, 1_000_000);

console.log(`The median of ${RUNS} runs.`);
console.table(
  Object.entries(jobs).map(([job, args]) => {
    const runs = Array.from({ length: RUNS }, () => runOnce(args));
    return { job, ...runs.sort((one, other) => one['elapsed ms'] - other['elapsed ms'])[RUNS >> 1] };
  }),
);
rmSync(folder, { recursive: true });
