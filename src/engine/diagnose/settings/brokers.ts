// Puts configuration files together into brokers, and reads their listeners.

import { type Bridge, ConfError } from '../../bridges/bridge.ts';
import { readBridges } from '../../bridges/read-bridges.ts';
import { numberIn, readTidiedConf, type Setting, wordOf, wordsOf } from '../../import/mosquitto-conf.ts';
import { isBridgeSetting } from '../../import/mosquitto-settings.ts';
import { isLoopback } from '../../model/loopback.ts';
import type { LogFacts } from '../inputs.ts';
import type { Place, Source } from './cite.ts';

export type Placed = Setting & Place;

export interface Listener {
  /** The `listener` line or, for the default listener, the first line that makes it. */
  at: Placed;
  /** 0 for a Unix socket. */
  port: number;
  host?: string;
  settings: Placed[];
}

export interface PlacedBridge extends Bridge, Place {
  settings: Placed[];
}

export interface Broker {
  sources: Source[];
  settings: Placed[];
  /** The last line with each name, in order. Each listener looks here, and so does not go through the whole file. */
  latest: Placed[];
  listeners: Listener[];
  bridges: PlacedBridge[];
  /** An `include_dir` line, if none of the files can have come from it. */
  unseen?: Placed;
  /** Only a bridge's settings were given, so nothing is known of the rest. */
  isOnlyBridges: boolean;
  /** The log shows Mosquitto 1.x, whose defaults let anyone connect from anywhere. */
  isOld: boolean;
  perListener: boolean;
}

export const isOn = (setting?: Setting): boolean => ['true', '1'].includes(wordOf(setting) ?? '');
export const last = (settings: readonly Placed[], ...names: string[]): Placed | undefined =>
  settings.findLast(({ name }) => names.includes(name));
export const isLocal = ({ port, host, settings }: Listener): boolean =>
  port === 0 || isLoopback(host) || wordOf(last(settings, 'bind_interface')) === 'lo';

export const PLUGINS = ['plugin', 'auth_plugin', 'global_plugin', 'plugin_load'];

/** The settings on logins and access that hold for a listener. */
export const securityOf = (broker: Broker, listener: Listener): Placed[] =>
  broker.perListener ? listener.settings : broker.latest;

/** The line that says whether a listener takes clients with no username. Without one, it takes none. */
export const anonymousLine = (broker: Broker, listener: Listener): Placed | undefined =>
  last(listener.settings, 'listener_allow_anonymous') ?? last(securityOf(broker, listener), 'allow_anonymous');

/** Whether every listener is known to refuse clients with no username. */
export const needsUsername = (broker: Broker): boolean =>
  !broker.unseen &&
  !broker.isOld &&
  broker.listeners.length > 0 &&
  !broker.listeners.some((each) => isOn(anonymousLine(broker, each)));

/** Above the first `listener` line, these open a listener of their own, on port 1883 unless `port` gives another. */
const opensDefault = (setting: Placed, perListener: boolean): boolean =>
  /^(?:port|bind_address|bind_interface|cafile|capath|certfile|keyfile|psk_hint|mount_point)$/.test(setting.name) ||
  (setting.name === 'protocol' && wordOf(setting) === 'websockets') ||
  (setting.name === 'max_connections' && wordOf(setting) !== '-1') ||
  (setting.name === 'password_file' && perListener);

function listenersOf(settings: readonly Placed[], perListener: boolean): Listener[] {
  const listeners: Listener[] = [];
  const above: Placed[] = [];
  for (const setting of settings) {
    if (setting.name === 'listener') {
      const [port, host] = wordsOf(setting.value);
      listeners.push({
        at: setting,
        port: numberIn(port),
        host: host?.startsWith('#') ? undefined : host,
        settings: [],
      });
    } else {
      const isOfDefault = setting.name === 'port' || setting.name === 'bind_address';
      ((!isOfDefault && listeners.at(-1)?.settings) || above).push(setting);
    }
  }
  const port = last(above, 'port');
  const at = port ?? above.find((setting) => opensDefault(setting, perListener));
  if (!at) return listeners;
  const host = wordOf(last(above, 'bind_address'));
  return [{ at, port: port ? numberIn(port.value) : 1883, host, settings: above }, ...listeners];
}

function bridgesOf(source: Source, settings: Placed[], log?: LogFacts): PlacedBridge[] {
  try {
    const bridges = readBridges({ settings, problems: [] }, log?.version);
    const own = new Map<number, Placed[]>();
    let block: Placed[] = [];
    for (const setting of settings) {
      if (isBridgeSetting(setting.name)) block.push(setting);
      if (setting.name !== 'connection') continue;
      block = [];
      own.set(setting.line, block);
    }
    return bridges.map((bridge) => ({ ...bridge, source, settings: own.get(bridge.line) ?? [] }));
  } catch (error) {
    if (error instanceof ConfError) return [];
    throw error;
  }
}

interface Part {
  source: Source;
  settings: Placed[];
}

const has = (parts: readonly Part[], ...names: string[]): boolean =>
  parts.some(({ settings }) => last(settings, ...names));

/** What one broker would not say in two files. */
const claimsOf = ({ settings }: Part): string[] =>
  settings.flatMap(({ name, value }) => {
    if (name === 'listener' || name === 'port') return `port ${numberIn(value)}`;
    if (name === 'connection') return `bridge ${value}`;
    return ['include_dir', 'pid_file', 'persistence_location'].includes(name) ? name : [];
  });

function belongs(part: Part, group: readonly Part[]): boolean {
  const taken = new Set(group.flatMap(claimsOf));
  if (claimsOf(part).some((claim) => taken.has(claim))) return false;
  if (has(group, 'include_dir')) return true;
  const bothHave = (...names: string[]): boolean => has(group, ...names) && has([part], ...names);
  return !(bothHave('listener', 'port') && bothHave('allow_anonymous', 'password_file')) && !bothHave('connection');
}

/** Files are taken as parts of one broker unless they contradict each other, each has bridges, or each has listeners and logins. */
export function brokersOf(sources: readonly Source[], log?: LogFacts): Broker[] {
  const parts = sources.map((source) => ({
    source,
    settings: readTidiedConf(source.text).settings.map((setting) => ({ ...setting, source })),
  }));
  const rank = (part: Part): number => (has([part], 'include_dir') ? 0 : has([part], 'per_listener_settings') ? 1 : 2);
  const groups: Part[][] = [];
  for (const part of parts.toSorted((one, other) => rank(one) - rank(other))) {
    const group = groups.find((each) => belongs(part, each));
    if (group) group.push(part);
    else groups.push([part]);
  }
  return groups.map((group) => {
    const settings = group.flatMap((part) => part.settings);
    const perListener = isOn(last(settings, 'per_listener_settings'));
    const lastByName = new Map(settings.map((setting) => [setting.name, setting]));
    return {
      sources: group.map(({ source }) => source),
      settings,
      latest: settings.filter((setting) => lastByName.get(setting.name) === setting),
      listeners: listenersOf(settings, perListener),
      bridges: group.flatMap((part) => bridgesOf(part.source, part.settings, log)),
      unseen: group.length === 1 ? last(settings, 'include_dir') : undefined,
      isOnlyBridges:
        settings.length > 0 && settings.every(({ name }) => name === 'connection' || isBridgeSetting(name)),
      isOld: log?.release?.startsWith('1.') ?? false,
      perListener,
    };
  });
}
