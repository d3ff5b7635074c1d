import type { Setting } from '../import/mosquitto-conf.ts';
import { literal, say } from '../model/phrase.ts';
import { ConfError } from './bridge.ts';

const OLD_NAMES = new Set(['clientid', 'username', 'password']);
const GIVEN_ONCE =
  /^(?:(?:local|remote)_(?:clientid|username|password)|bridge_(?:cafile|capath|certfile|keyfile|identity|psk|tls_version))$/;
const DOES_NOT_START = 'Mosquitto does not start';

/** A bridge's settings by their present names. Throws a `ConfError` if one that it may have only once is repeated. */
function byName(settings: readonly Setting[]): Map<string, Setting> {
  const named = new Map<string, Setting>();
  for (const setting of settings) {
    const name = OLD_NAMES.has(setting.name) ? `remote_${setting.name}` : setting.name;
    const earlier = named.get(name);
    if (earlier && GIVEN_ONCE.test(name)) {
      throw new ConfError(setting.line, say`Line ${earlier.line} already sets ${literal(name)}, so ${DOES_NOT_START}.`);
    }
    named.set(name, setting);
  }
  return named;
}

function checkPartners(named: Map<string, Setting>): void {
  const needs = (name: string, partner: string, effect: string): void => {
    const setting = named.get(name);
    if (!setting || named.has(partner)) return;
    throw new ConfError(setting.line, say`${literal(setting.name)} needs ${literal(partner)}. Without it, ${effect}.`);
  };
  needs('bridge_psk', 'bridge_identity', DOES_NOT_START);
  needs('bridge_identity', 'bridge_psk', DOES_NOT_START);
  // Only MQTT 5.0 allows a password with no username.
  if (!named.get('bridge_protocol_version')?.value?.startsWith('mqttv50')) {
    needs('remote_password', 'remote_username', 'the bridge never connects');
  }
}

/** Throws a `ConfError` if the client ids or logins of these bridges stop Mosquitto, or keep a bridge from connecting. */
export function checkLogins(bridges: Iterable<{ settings: readonly Setting[] }>): void {
  const lineOfId = new Map<string, number>();
  for (const { settings } of bridges) {
    const named = byName(settings);
    checkPartners(named);
    // With neither, the id is made from the bridge's name, which no other bridge has.
    const source = named.get('local_clientid') ?? named.get('remote_clientid');
    if (!source?.value) continue;
    const id = (source.name === 'local_clientid' ? '' : 'local.') + source.value.trim();
    const earlier = lineOfId.get(id);
    if (earlier) {
      throw new ConfError(
        source.line,
        say`This line and line ${earlier} give two bridges the same client identifier on the local broker, so ${DOES_NOT_START}. Give each its own ${literal('local_clientid')}.`,
      );
    }
    lineOfId.set(id, source.line);
  }
}
