import { ACL_LINE, dialectOf } from '../access/dialect.ts';
import { readConf } from '../import/mosquitto-conf.ts';
import { isBrokerLine } from '../import/mosquitto-log.ts';
import { isSetting, SETTING_NAMES } from '../import/mosquitto-settings.ts';
import { type Phrase, say } from '../model/phrase.ts';
import type { FileKind } from './diagnosis.ts';
import { WRAPPING } from './log/log-file.ts';
import { meantWord } from './settings/spelling.ts';

/** How much of a file's start decides its kind. Mosquitto's own configuration has 40,000 characters of comments. */
export const TELLING_LENGTH = 200_000;

/** `topic` and `user` are words of both files, and a bridge's `topic` comes only after its `connection`. */
const IN_BOTH = new Set(['topic', 'user']);
const ACL_WORD = /^\s*(?:user|topic|pattern)\s/;

const isForOtherService = (policy: string): boolean =>
  /"Action"\s*:\s*\[?\s*"[\w-]+:/.test(policy) && !/iot:|"Action"\s*:\s*"\*"/i.test(policy);

const isMisspeltSetting = (line: string): boolean => {
  const word = /^\s*([a-z]+_\w{1,40}) \S/i.exec(line)?.[1];
  return word !== undefined && !isSetting(word) && meantWord(word, SETTING_NAMES) !== undefined;
};

/** What a file is, going by its start. A log may open with any amount of other text, so `unknown` can still be one. */
export function recognise(start: string): FileKind {
  const text = start.replace(/^\uFEFF/, '');
  const lines = text.split(/\r\n?|\n/).filter((line) => !/^\s*(?:[#%…]|$)/.test(line) && !WRAPPING.test(line));
  const count = (test: (line: string) => boolean): number => lines.filter(test).length;

  const logLines = count(isBrokerLine);
  const settings = readConf(lines.join('\n')).settings.filter(({ name }) => !IN_BOTH.has(name)).length;
  const rules = count((line) => ACL_LINE.test(line));
  if (logLines > 0 && (logLines >= 3 || logLines >= settings + rules)) return 'mosquitto-log';

  // The configuration that comes with Mosquitto has every setting as a comment.
  const unused = [...text.matchAll(/^#(\w+)/gm)].filter(([, name = '']) => isSetting(name));
  if (lines.length === 0 && unused.length >= 3) return 'mosquitto-conf';

  const dialect = dialectOf(text.replace(/^```.*|^\$ .*/gm, ''));
  if (dialect === 'aws')
    return /"(?:Statement|Effect)\\?"/.test(text) && !isForOtherService(text) ? 'aws-policy' : 'unknown';
  if (dialect === 'emqx') return /\{\s*(?:allow|deny)\s*,/i.test(text) ? 'emqx-acl' : 'unknown';

  const shared = count((line) => ACL_WORD.test(line));
  const misspelt = lines.slice(0, 50).filter(isMisspeltSetting).length;
  if ((settings + shared + misspelt) * 2 < lines.length) return 'unknown';
  if (settings > 0 && (settings >= rules || lines.some((line) => /^\s*connection\s/.test(line))))
    return 'mosquitto-conf';
  return rules > 0 ? 'mosquitto-acl' : 'unknown';
}

const STRANGERS: readonly (readonly [RegExp, Phrase])[] = [
  [/^\s*$/, say`This is empty.`],
  [
    /^[^\s:]+:\$(?:6|7|argon2id)\$/m,
    say`This is a password file. It was not read, and it is not needed. Do not post it anywhere.`,
  ],
  [/^-----BEGIN /m, say`This is a certificate or a key. It was not read, and it is not needed. Never post a key.`],
  [/\0/, say`This is not UTF-8 text. If it is compressed, unpack it first. If it is UTF-16, save it as UTF-8.`],
];

/** The debug output of Paho for Python and of MQTT.js. */
const LIBRARY_LOG = /Sending CONNECT \(u\d, p\d|\bmqttjs(?::\w+)? /;

/** What to say of a text that is neither a log nor settings. It never quotes the text. */
export function whyUnknown(start: string, hasClientLines: boolean): Phrase {
  if (hasClientLines || LIBRARY_LOG.test(start))
    return say`This is what a client printed. Give the log of the broker itself.`;
  return (
    STRANGERS.find(([sign]) => sign.test(start))?.[1] ??
    say`This is not a Mosquitto log, a mosquitto.conf, a Mosquitto ACL file, an EMQX acl.conf or an AWS IoT policy. Nothing in it was checked.`
  );
}
