import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import mqtt from 'mqtt';
import { expect, vi } from 'vitest';
import { LOOPBACK } from '../../../scripts/brokers/start/process.ts';
import { exportMosquitto } from '../../../src/engine/export/mosquitto.ts';
import { exportMqttJs } from '../../../src/engine/export/mqtt-js.ts';
import type { Export } from '../../../src/engine/export/plan.ts';
import { clientsOf } from '../../../src/engine/model/clients.ts';
import type { Delivery } from '../../../src/engine/model/messages.ts';
import type { Scenario } from '../../../src/engine/model/scenario.ts';
import { simulate } from '../../../src/engine/scenario/simulate.ts';
import { startRelay } from './relay.ts';

/** What both exports print for these deliveries. */
export const printed = (deliveries: Delivery[]) =>
  deliveries.map((d) => `${d.client} got ${d.topic} (QoS ${d.qos}, retain ${+d.retain}): ${d.payload}\n`).join('');

/** Clients print side by side, so the order between them means nothing. */
export const sortedLines = (text: string) => text.split('\n').sort();

export interface Options {
  user?: string;
  password?: string;
  /** Lets each pause of the shell script take its second, which matters where the broker has timers running. */
  inRealTime?: boolean;
  /** Presses Ctrl-C once the script has printed this. */
  interruptAt?: string;
}

export interface Outcome extends Export {
  output: string;
  complaints: string;
  status: number | null;
}

const PATIENCE = { timeout: 40_000, interval: 2 };

/** Runs a script to its end. `onPause` is called each time that it writes PAUSED, and it goes on afterwards. */
async function run(
  [program, file, text]: [string, string, string],
  { password, interruptAt }: Options,
  onPause?: (output: () => string, processIds: string[]) => Promise<void>,
) {
  const cwd = await mkdtemp(join(tmpdir(), 'export-'));
  await writeFile(join(cwd, file), text);
  await symlink(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const child = spawn(program, [file], { cwd, detached: true, env: { ...process.env, MQTT_PASSWORD: password } });
  // This waits for every process that holds the script's output, so one left running fails the test.
  const closed = once(child, 'close');
  let [output, complaints, isInterrupted] = ['', '', false];
  child.stdin.on('error', () => {});
  function interruptIfDue() {
    if (isInterrupted || !interruptAt || !output.includes(interruptAt)) return;
    isInterrupted = true;
    process.kill(-child.pid, 'SIGINT');
  }
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    output += chunk;
    if (!onPause) interruptIfDue();
  });
  try {
    for await (const line of createInterface(child.stderr)) {
      const [word, ...processIds] = line.trim().split(' ');
      if (word !== 'PAUSED') complaints += `${line}\n`;
      else {
        if (!isInterrupted) await onPause?.(() => output, processIds);
        interruptIfDue();
        child.stdin.write('\n');
      }
    }
    const [status] = await closed;
    return { output, complaints, status };
  } catch (cause) {
    process.kill(-child.pid, 'SIGKILL');
    throw new Error(`The script did not finish.\n${text}\n${complaints}\n${output}`, { cause });
  } finally {
    await rm(cwd, { recursive: true });
  }
}

export async function runMqttJs(scenario: Scenario, port: number, options: Options = {}): Promise<Outcome> {
  const exported = exportMqttJs(scenario, simulate(scenario), { host: LOOPBACK, port, user: options.user });
  return { ...exported, ...(await run([process.execPath, 'scenario.mjs', exported.text], options)) };
}

/** For each pause in a script: the connections that are open, and the answers that have come, once its step is over. */
function pausesOf(script: string) {
  // The script's first connection only tries the broker.
  const now = { open: 0, suback: 1, unsuback: 0 };
  let hides = false;
  return script.split('\n').flatMap((line) => {
    if (line.startsWith('  mosquitto_sub')) {
      now.suback++;
      hides = line.includes(' -R ');
      if (line.endsWith('&')) now.open++;
      if (line.includes(" -U '")) now.unsuback++;
    }
    if (line === 'clean_up() {') return [{ due: { open: 0 }, hides: false }];
    if (/^ {2}stop .*=$/.test(line)) now.open--;
    else if (line !== '  pause') return [];
    const pause = { due: { ...now }, hides };
    hides = false;
    return [pause];
  });
}

const isBusy = (processId: string) =>
  readFile(`/proc/${processId}/stat`, 'utf8').then(
    (stat) => /\) [RD]/.test(stat),
    () => false,
  );

/** Runs the shell script, with each pause lasting until its step has really finished, however busy the machine is. */
export async function runMosquittoClients(scenario: Scenario, port: number, options: Options = {}): Promise<Outcome> {
  const relay = await startRelay(port);
  const exported = exportMosquitto(scenario, simulate(scenario), {
    host: LOOPBACK,
    port: relay.port,
    user: options.user,
  });
  const pauses = pausesOf(exported.text);
  const variables = [...new Set(exported.text.match(/\$sub\d+/g))].join(' ');
  const pause = `exec 3>&2; pause() { ${options.inRealTime ? 'sleep 1; ' : ''}echo PAUSED ${variables} >&3; read -r _; }`;
  let [replayed, hidden] = [0, 0];
  async function settle(output: () => string, processIds: string[]) {
    const { due, hides } = pauses.shift();
    await vi.waitFor(() => expect(relay.counts()).toMatchObject(due), PATIENCE);
    for (let round = 0, before = -1; round < 2 || before !== relay.counts().publish; round++) {
      before = relay.counts().publish;
      await relay.flush();
      await vi.waitFor(() => {
        const counts = relay.counts();
        // With -R, retained messages arrive and are not printed.
        if (hides) hidden += counts.replayed - replayed;
        replayed = counts.replayed;
        const lines = output().match(/ \(QoS \d, retain \d\): /g)?.length ?? 0;
        expect(counts).toMatchObject({ unacknowledged: 0, publish: lines + hidden });
      }, PATIENCE);
    }
    // mosquitto_sub can hang if a signal finds it at work. A real pause gives it time to become idle.
    await vi.waitFor(async () => expect(await Promise.all(processIds.map(isBusy))).not.toContain(true), PATIENCE);
  }
  const text = exported.text.replace('pause() { sleep 1; }', pause);
  return { ...exported, ...(await run(['sh', 'scenario.sh', text], options, settle).finally(relay.close)) };
}

export const RUNNERS = [
  { title: 'MQTT.js script', run: runMqttJs },
  { title: 'shell script', run: runMosquittoClients },
];

/** The retained messages on a broker, and the scenario's clients for which it has a session. */
export async function leftBehind({ steps }: Scenario, port: number) {
  const left: string[] = [];
  const options = { host: LOOPBACK, port, reconnectPeriod: 0 };
  const watcher = await mqtt.connectAsync(options);
  watcher.on('message', (topic, _, { retain }) => retain && left.push(`retained ${topic}`));
  await watcher.subscribeAsync(['#', '$app/#', '$x']);
  for (const clientId of clientsOf(steps)) {
    const client = mqtt.connect({ ...options, clientId, clean: false });
    const [{ sessionPresent }] = await once(client, 'connect');
    if (sessionPresent) left.push(`session ${clientId}`);
    await client.endAsync(true);
  }
  await watcher.unsubscribeAsync('#');
  await watcher.endAsync();
  return left;
}
