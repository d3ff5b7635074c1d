// The whole `check` command with its default options, on a broker on loopback.

import { spawn } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { startAedes } from '../../scripts/brokers/start/aedes.ts';
import { startMosquitto } from '../../scripts/brokers/start/mosquitto.ts';
import { findProgram, LOOPBACK } from '../../scripts/brokers/start/process.ts';
import { playedCount } from '../../src/live/check/report.ts';

const rows = [];
for (const [name, start] of Object.entries({
  ...(findProgram('mosquitto') && { Mosquitto: startMosquitto }),
  Aedes: startAedes,
})) {
  const broker = await start();
  const began = performance.now();
  const args = ['bin/mqtt-field-guide.js', 'check', `mqtt://${LOOPBACK}:${broker.port}`, '--json'];
  const report = await json(spawn(process.execPath, args).stdout).finally(broker.stop);
  if (report.problem || report.leftBehind.length > 0) throw new Error(`The check of ${name} did not end well.`);
  rows.push({
    broker: `${name} ${broker.version}`,
    MQTT: report.versions.join(', '),
    runs: playedCount(report),
    seconds: Math.round((performance.now() - began) / 100) / 10,
  });
}
console.log('The goal is at least 200 runs in 30 s, on a broker that has both versions of MQTT.');
console.table(rows);
