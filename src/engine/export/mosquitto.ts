import { clientsOf } from '../model/clients.ts';
import type { Run } from '../model/events.ts';
import type { Version } from '../model/mqtt.ts';
import type { Scenario } from '../model/scenario.ts';
import { type Listener, pubCommand, subCommand, visitCommand } from './mosquitto-commands.ts';
import { mosquittoClients } from './mosquitto-limits.ts';
import { borrowsSession, keepsSession, planStays, type Stay, setsWill } from './mosquitto-listeners.ts';
import type { Move } from './moves.ts';
import { type Export, type Plan, planExport, writeExport } from './plan.ts';
import { shellWord } from './quote.ts';
import { LOCALHOST, type Target } from './target.ts';

interface Script {
  plan: Plan;
  target: Target;
  /** The shell variable that holds the process id of each client's `mosquitto_sub`. */
  variables: Map<string, string>;
  running: Set<string>;
  /** What the clean-up has to remove, each from the index of the step that makes it. */
  sessions: Map<string, { from: number; version: Version }>;
  retained: Map<string, number>;
}

function stop({ variables, running }: Script, client: string, signal: 'TERM' | 'KILL'): string[] {
  const variable = variables.get(client);
  return running.delete(client) ? [`stop ${signal} $${variable}; ${variable}=`] : [];
}

function start(script: Script, { index }: Move, stay: Stay, listener: Listener): string[] {
  const { plan, target, sessions, retained } = script;
  const { connect, version } = listener;
  const { client, will } = connect;
  const note = (reason: string): void => void plan.gaps.push({ step: index, reason });
  const before = stop(script, client, 'TERM');
  if (before.length > 0) note('mosquitto_sub starts again to make this change. Its session keeps the other filters.');
  else if (borrowsSession(stay)) {
    note(
      'The script keeps this client’s session with -c until it leaves, so that later steps can change its subscriptions.',
    );
    before.push(visitCommand(target, version, plan.unused, client));
  }
  if (keepsSession(listener) || will?.delay)
    sessions.set(client, { from: sessions.get(client)?.from ?? index, version });
  // Ctrl-C reaches this process too, and in 5.0 that publishes its will early.
  if (will?.retain && version === '5.0') retained.set(will.topic, Math.min(retained.get(will.topic) ?? index, index));
  script.running.add(client);
  return [...before, `${subCommand(target, listener, plan.unused)} &`, `${script.variables.get(client)}=$!`, 'pause'];
}

function linesFor(script: Script, move: Move, stay?: Stay): string[] {
  const { plan, target, running } = script;
  const { step, version, index } = move;
  if (step.op === 'wait') return [`sleep ${step.ms / 1000}`];
  if (!stay) return [];
  const { client, will } = stay.connect;
  if (step.op === 'connect' && will && !setsWill(stay)) {
    const reason = 'The will is not set. It is never published here, and in 5.0 mosquitto_sub cannot cancel one.';
    plan.gaps.push({ step: index, reason });
  }
  const listener = stay.listeners.get(move);
  if (listener) return start(script, move, stay, listener);
  if (step.op === 'connect') return ['# No command yet: it connects when it subscribes or publishes.'];
  if (step.op === 'subscribe') return ['# The command above has this filter too.'];
  if (step.op === 'publish') {
    // Using the id of a running mosquitto_sub would take over its connection.
    return [pubCommand(target, step, version, running.has(client) ? undefined : client), 'pause'];
  }
  if (step.op === 'unsubscribe' || !running.has(client)) return ['# No command: nothing is running for it.'];
  return [
    ...stop(script, client, step.op === 'drop' ? 'KILL' : 'TERM'),
    ...(borrowsSession(stay) ? [visitCommand(target, version, plan.unused, client)] : []),
  ];
}

/** An interrupted script must not remove what it has not yet touched, so each removal names the step that it follows. */
function removals({ plan, target, sessions, retained }: Script): [from: number, command: string][] {
  const version = plan.moves[0]?.version ?? '3.1.1';
  const clear = (topic: string): string =>
    pubCommand(target, { op: 'publish', client: '', topic, payload: '', qos: 1, retain: true }, version, undefined);
  return [
    ...[...sessions].map(([client, each]): [number, string] => [
      each.from,
      visitCommand(target, each.version, plan.unused, client),
    ]),
    ...[...retained].map(([topic, from]): [number, string] => [from, clear(topic)]),
  ];
}

/** The scenario as a shell script of `mosquitto_sub` and `mosquitto_pub` commands. It prints what each client receives. */
export function exportMosquitto(scenario: Scenario, run: Run, target: Target = LOCALHOST): Export {
  const plan = planExport(scenario, run, mosquittoClients(scenario));
  const stays = planStays(plan.moves);
  const listening = clientsOf([...stays.values()].flatMap((stay) => (stay.listeners.size > 0 ? stay.connect : [])));
  const variables = new Map(listening.map((client, at) => [client, `sub${at + 1}`]));
  const retained = new Map(plan.retained);
  const script: Script = { plan, target, variables, running: new Set(), sessions: new Map(), retained };
  const lines = scenario.steps.map((): string[] => []);
  for (const move of plan.moves) lines[move.index]?.push(...linesFor(script, move, stays.get(move)));

  const toRemove = removals(script);
  for (const from of new Set(toRemove.map(([from]) => from))) lines[from]?.unshift(`reached=${from + 1}`);
  const names = [...variables.values()];
  const cleanUp = [
    'trap - INT TERM HUP',
    ['stop TERM', ...names.map((name) => `$${name}`)].join(' '),
    ...toRemove.map(([from, command]) => `[ $reached -lt ${from + 1} ] || ${command}`),
  ];
  return writeExport(
    plan,
    { comment: '#', quote: shellWord },
    (index) => lines[index] ?? [],
    (warning, steps) => `#!/bin/sh
# Use a test broker: the messages and client identifiers are real. Run: sh scenario.sh
# At the end, or at Ctrl-C, it removes the sessions and retained messages that it made.
${warning}
play() {
  ${['reached=0', ...names.map((name) => `${name}=`)].join(' ')}
  trap 'clean_up; exit 1' INT TERM HUP

${steps}}

clean_up() {
${cleanUp.map((line) => `  ${line}\n`).join('')}}

# The programs cannot say when they are ready. Make this longer for a slow network.
pause() { sleep 1; }

# TERM makes mosquitto_sub send DISCONNECT. KILL drops its connection.
stop() {
  [ $# -gt 1 ] || return 0
  kill -s "$@"
  pause
  # Sometimes it does not exit after TERM.
  shift
  kill -s KILL "$@"
  wait "$@" || true
} 2>/dev/null

# The steps run only if the broker accepts a connection.
${visitCommand(target, plan.moves[0]?.version ?? '3.1.1', plan.unused)} && { play; clean_up; }
`,
  );
}
