import { readTidiedConf, wordsOf } from '../../import/mosquitto-conf.ts';
import type { SettingsKind } from '../diagnosis.ts';
import type { Identities } from './disguise.ts';

const captured = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, part = '']) => part);

function inConf(text: string): Identities {
  const { settings } = readTidiedConf(text);
  const valuesOf = (names: RegExp): string[] =>
    settings.filter(({ name }) => names.test(name)).map(({ value = '' }) => value.replace(/\s#.*/s, '').trim());
  const hosts = [
    ...captured(text, /^\uFEFF?[ \t]*address(?:es)?\b(?:.*@)?(.*)/gim).flatMap((value) =>
      wordsOf(value.replace(/\s#.*/, '').replace(/[\t=]/g, ' ')),
    ),
    ...valuesOf(/^listener$/).flatMap((value) => wordsOf(value).slice(1, 2)),
    ...valuesOf(/bind_address$/),
  ];
  return {
    addresses: hosts.map((host) => host.replace(/^\w+:\/\/|:\d+$/g, '')).filter((host) => /\w/.test(host)),
    usernames: valuesOf(/username$|^bridge_identity$/).filter((name) => !/^(?:true|false|0|1)$/.test(name)),
  };
}

/** The addresses and usernames in configuration or rules. Lines that the broker would refuse count too. */
export function identitiesIn(text: string, kind: SettingsKind): Identities {
  switch (kind) {
    case 'mosquitto-conf':
      return inConf(text);
    case 'mosquitto-acl': {
      const names = captured(text, /^\uFEFF?[ \t]*user[ \t]+(.*)/gim).map((name) =>
        name.replace(/\s#.*|["'“”]/g, '').trim(),
      );
      return { addresses: [], usernames: names.filter((name) => !/^(?:[*#+]|%[uc])$/.test(name)) };
    }
    case 'emqx-acl':
      return {
        addresses: [],
        usernames: captured(text, /\{\s*user(?:name)?\s*,\s*(?:\{\s*re\s*,\s*)?"\^?([^"]*?)\$?"/g),
      };
    case 'aws-policy':
      return { addresses: [], usernames: captured(text, /(?<!\d)(\d{12})(?!\d)/g) };
  }
}
