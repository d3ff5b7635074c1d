// The listeners on which the guide's failures are brought about. All of them are on the loopback interface.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { startAedes } from '../../../scripts/brokers/start/aedes.ts';
import { startMosquitto } from '../../../scripts/brokers/start/mosquitto.ts';
import { LOOPBACK, launch } from '../../../scripts/brokers/start/process.ts';
import type { Listener } from '../../../src/content/troubleshooting/cannot-connect/failures.ts';
import { listen } from '../../live/support/servers.ts';

/** A folder with a password file, two certificate authorities, and the broker's certificates from the first. */
export function makeSecrets() {
  const folder = mkdtempSync(join(tmpdir(), 'secrets-'));
  const run = (line: string) => {
    const [program, ...args] = line.split(' ');
    execFileSync(program, args, { cwd: folder, stdio: 'pipe' });
  };
  const NEW_KEY = 'openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes';
  for (const ca of ['ca', 'other-ca'])
    run(`${NEW_KEY} -x509 -subj /CN=${ca} -addext keyUsage=keyCertSign -keyout ${ca}.key -out ${ca}.crt`);
  const certify = (name: string, host: string, days: number) => {
    run(`${NEW_KEY} -subj /CN=${name} -addext subjectAltName=${host} -keyout ${name}.key -out request`);
    run(`openssl x509 -req -in request -CA ca.crt -CAkey ca.key -copy_extensions copy -days ${days} -out ${name}.crt`);
  };
  certify('tls', `IP:${LOOPBACK}`, 1);
  certify('other-name', 'DNS:broker.example', 1);
  certify('expired', `IP:${LOOPBACK}`, -1);
  run('mosquitto_passwd -c -b passwords oven rye');
  return { path: (name: string) => join(folder, name), remove: () => rmSync(folder, { recursive: true }) };
}

type Secrets = ReturnType<typeof makeSecrets>;

function settingsOf(listener: Listener, { path }: Secrets): string[] {
  const tls = (name: string) => [`certfile ${path(`${name}.crt`)}`, `keyfile ${path(`${name}.key`)}`];
  switch (listener) {
    case 'login':
      return ['allow_anonymous false', `password_file ${path('passwords')}`];
    case 'tls':
    case 'other-name':
    case 'expired':
      return tls(listener);
    case 'client-certificate':
      return [...tls('tls'), `cafile ${path('ca.crt')}`, 'require_certificate true'];
    case 'needs-id':
      return ['allow_zero_length_clientid false'];
    default:
      return [];
  }
}

/** It accepts connections, and never answers. */
async function startSilent() {
  return { ...(await listen(createServer((socket) => socket.resume()))), version: '', log: () => '' };
}

const startWithoutListener = (settings: string[]) =>
  launch((port) => ({
    program: 'mosquitto',
    args: ['-c', 'mosquitto.conf', '-p', String(port)],
    files: { 'mosquitto.conf': [`user ${userInfo().username}`, ...settings, ''].join('\n') },
    ready: /mosquitto version (\S+) running/,
  }));

let logs = 0;

export async function startListener(listener: Listener, secrets: Secrets) {
  if (listener === 'silent') return startSilent();
  if (listener === 'aedes') return { ...(await startAedes()), log: () => '' };
  const log = secrets.path(`${++logs}.log`);
  const settings = ['log_type all', 'log_dest stderr', `log_dest file ${log}`, ...settingsOf(listener, secrets)];
  const broker = await (listener === 'none' ? startWithoutListener(settings) : startMosquitto({ settings }));
  if (listener === 'stopped') await broker.stop();
  return { ...broker, log: () => readFileSync(log, 'utf8') };
}
