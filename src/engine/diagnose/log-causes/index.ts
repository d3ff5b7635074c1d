import type { History } from '../log/history.ts';
import { bridgeDown } from './bridge-down.ts';
import { connectionLimit } from './connection-limit.ts';
import { duplicateCopies } from './duplicate-copies.ts';
import { healthCheck } from './health-check.ts';
import { idClash } from './id-clash.ts';
import { keepAliveTimeout } from './keep-alive-timeout.ts';
import { localOnly } from './local-only.ts';
import { loginRefused } from './login-refused.ts';
import { lostWhileOffline } from './lost-while-offline.ts';
import { mountPoint } from './mount-point.ts';
import { nearMiss } from './near-miss.ts';
import { notPersistent } from './not-persistent.ts';
import { notResubscribed } from './not-resubscribed.ts';
import { overQuota } from './over-quota.ts';
import { packetTooLarge } from './packet-too-large.ts';
import { protocolError } from './protocol-error.ts';
import { publishDenied } from './publish-denied.ts';
import { queueOverflow } from './queue-overflow.ts';
import { readDenied } from './read-denied.ts';
import { reconnectLoop } from './reconnect-loop.ts';
import { retainedCommand } from './retained-command.ts';
import { stalledClient } from './stalled-client.ts';
import { startFailed } from './start-failed.ts';
import { subscribedTooLate } from './subscribed-too-late.ts';
import { tlsMismatch } from './tls-mismatch.ts';
import { unfinishedPublish } from './unfinished-publish.ts';
import type { Watcher } from './watcher.ts';

/** `bridgeDown` is first, because it tells the others which clients are the broker's own bridges. */
export const LOG_CAUSES: readonly ((history: () => History) => Watcher)[] = [
  bridgeDown,
  startFailed,
  localOnly,
  idClash,
  loginRefused,
  tlsMismatch,
  connectionLimit,
  keepAliveTimeout,
  protocolError,
  overQuota,
  packetTooLarge,
  reconnectLoop,
  stalledClient,
  queueOverflow,
  publishDenied,
  unfinishedPublish,
  readDenied,
  nearMiss,
  mountPoint,
  notResubscribed,
  retainedCommand,
  lostWhileOffline,
  subscribedTooLate,
  duplicateCopies,
  notPersistent,
  healthCheck,
];
