import type { Run } from '../model/events.ts';
import type { Version } from '../model/mqtt.ts';
import { protocolLevel } from '../model/mqtt.ts';
import { type Holder, onTheWire } from '../model/options.ts';
import type { Scenario, Step, Will } from '../model/scenario.ts';
import type { Program } from './moves.ts';
import { HELPERS } from './mqtt-js-helpers.ts';
import { type Export, planExport, writeExport } from './plan.ts';
import { jsString } from './quote.ts';
import { LOCALHOST, PASSWORD_VARIABLE, type Target, TLS_PORT } from './target.ts';

/** A move is up to five round trips, and the broker may be far away. */
const MQTT_JS: Program = { secondsPerMove: 1 };

type Value = string | number | boolean | undefined | string[] | { [key: string]: Value };

/** A value as source code. An object with nothing set in it gives `undefined`, and is left out. */
function source(value: Value): string | undefined {
  if (typeof value === 'string') return jsString(value);
  if (Array.isArray(value)) return `[${value.map(jsString).join(', ')}]`;
  if (typeof value !== 'object') return value?.toString();
  const fields = Object.entries(value).flatMap(([key, field]) => {
    const text = source(field);
    return text === undefined ? [] : `${/^[a-z]\w*$/i.test(key) ? key : `[${jsString(key)}]`}: ${text}`;
  });
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : undefined;
}

const call = (helper: string, ...values: Value[]): string =>
  `await ${helper}(${values.flatMap((value) => source(value) ?? []).join(', ')});`;

function statement(step: Step, version: Version): string | undefined {
  function only5(holder: Holder, given?: object): Record<string, Value> {
    const { fields, properties } = onTheWire(holder, given);
    return version === '5.0' ? { ...fields, properties } : {};
  }
  const message = ({ qos, retain }: Will): Record<string, Value> => ({ qos, retain });

  switch (step.op) {
    case 'connect': {
      const { will } = step;
      return call('connect', step.client, {
        protocolVersion: protocolLevel(version),
        clean: step.clean,
        keepalive: step.keepAlive,
        ...only5('connect', step),
        will: will && { topic: will.topic, payload: will.payload, ...message(will), ...only5('will', will) },
      });
    }
    case 'subscribe':
      return call('subscribe', step.client, step.filter, { qos: step.qos, ...only5('subscribe', step) });
    case 'unsubscribe':
      return call('unsubscribe', step.client, step.filter);
    case 'publish':
      return call('publish', step.client, step.topic, step.payload, { ...message(step), ...only5('publish', step) });
    case 'disconnect':
      return call('disconnect', step.client, only5('disconnect', step));
    case 'drop':
      return call('drop', step.client);
    case 'wait':
      return call('wait', step.ms);
  }
}

function brokerSource({ host, port, user }: Target): string {
  const login = user ? `, username: ${jsString(user)}, password: process.env.${PASSWORD_VARIABLE}` : '';
  return `{ protocol: '${port === TLS_PORT ? 'mqtts' : 'mqtt'}', host: ${jsString(host)}, port: ${port}${login} }`;
}

/** The scenario as a Node.js script with one MQTT.js connection for each client. It prints what each receives. */
export function exportMqttJs(scenario: Scenario, run: Run, target: Target = LOCALHOST): Export {
  const plan = planExport(scenario, run, MQTT_JS);
  const linesOf = (index: number): string[] => [
    ...[...plan.retained].flatMap(([topic, first]) => (first === index ? `retained.add(${jsString(topic)});` : [])),
    ...plan.moves.flatMap((move) => (move.index === index && statement(move.step, move.version)) || []),
  ];
  return writeExport(
    plan,
    { comment: '//', quote: jsString },
    linesOf,
    (warning, steps) => `// Use a test broker: the messages and client identifiers are real. Run:
//   npm install mqtt
//   node scenario.mjs
// At the end, or at Ctrl-C, it removes the sessions and retained messages that it made.
${warning}import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';

const broker = ${brokerSource(target)};
const unusedTopic = ${jsString(plan.unused)};

async function play() {
${steps}}

${HELPERS}`,
  );
}
