import { literal, type Phrase, say } from '../model/phrase.ts';
import { isPluginOption, isSetting } from './mosquitto-settings.ts';

export interface Setting {
  line: number;
  name: string;
  /** The rest of the line, with any comment, since each setting has its own rules for those. Absent if it is secret. */
  value?: string;
}

export interface ConfProblem {
  line: number;
  /** It never quotes the line, which could be a password that has slipped onto a line of its own. */
  reason: Phrase;
  /** The fault is in how the file was saved, so it may hide other lines. */
  isEncoding?: true;
}

export interface Conf {
  /** Includes a setting that was only mistyped, such as one after a tab. Its line has a problem too. */
  settings: Setting[];
  problems: ConfProblem[];
}

const ENCODING_FAULTS: readonly [RegExp, Phrase][] = [
  [/\0/, say`This line holds a null character, as text saved as UTF-16 does. Save the file as UTF-8 without a BOM.`],
  [/^\uFEFF/, say`Mosquitto does not start with a byte order mark (BOM) here. Save the file as UTF-8 without a BOM.`],
  [
    /\r[^\r]/,
    say`Mosquitto does not end a line at a carriage return alone. Save the file with LF or CRLF line endings.`,
  ],
];
const UNKNOWN = say`Mosquitto 2.0 and 2.1 have no setting with this name, and do not start. Check its spelling.`;
const INDENTED_COMMENT = say`Mosquitto does not start with an indented comment. Put ${literal('#')} in the first column.`;
const FALSE_BLANK = say`Mosquitto does not start with a tab or a special space on an otherwise empty line. Delete it.`;

const SECRET_NAME = /(?:password|_psk|_kpass_sha1)$/;
/** A password whose line has been joined to the one above. */
const JOINED_SECRET = /(?:remote_password|local_password|bridge_psk|\spassword)\s+\S/;
const JOINED = say`A password or key is in the middle of this line. Give each setting a line of its own.`;

/** A plugin's options may hold a password, and people write `user:password@host` as an address. */
const isSecret = (name: string, value: string): boolean =>
  SECRET_NAME.test(name) || isPluginOption(name) || (name.startsWith('address') && value.includes('@'));

/** The words of a value. Only a space separates them: a tab is part of a word. */
export const wordsOf = (value = ''): string[] => value.split(' ').filter((word) => word !== '');

/** The first word of a setting's value. */
export const wordOf = (setting?: Setting): string | undefined => wordsOf(setting?.value)[0];

/** The whole number that a word starts with, or 0, as C's `atoi` gives it to Mosquitto. */
export const numberIn = (word = ''): number => Number.parseInt(word, 10) || 0;

function readLine(text: string): { setting?: Omit<Setting, 'line'>; reason?: Phrase } {
  if (/^(?:#| *$)/.test(text)) return {};
  const [, indent = '', typed = '', gap = '', value = ''] = /^(\s*)([^\s=:]*)([\s=:]?) *(.*)$/s.exec(text) ?? [];
  const name = typed.toLowerCase();
  if (!isSetting(name)) {
    return { reason: text.trim() === '' ? FALSE_BLANK : name.startsWith('#') ? INDENTED_COMMENT : UNKNOWN };
  }
  const [shown = ''] = value.split(JOINED_SECRET, 1);
  const setting = isSecret(name, value) ? { name } : { name, value: shown };
  if (/^ *$/.test(indent + gap) && (typed === name || isPluginOption(typed))) {
    const isJoined = 'value' in setting && shown !== value && !shown.includes(' #');
    return isJoined ? { setting, reason: JOINED } : { setting };
  }
  const fix = say`Write ${literal(name)} in lower case, with only spaces around it: no tab, ${literal('=')} or ${literal(':')}.`;
  return { setting, reason: say`Mosquitto does not recognise this setting, and does not start. ${fix}` };
}

/** Splits a `mosquitto.conf` into settings as the broker does. It checks their names, and leaves values to the caller. */
export function readConf(text: string): Conf {
  const conf: Conf = { settings: [], problems: [] };
  for (const [index, whole] of text.split('\n').entries()) {
    const line = index + 1;
    const { setting, reason } = readLine(whole.split('\r', 1)[0] ?? '');
    const encoding = ENCODING_FAULTS.find(([sign]) => sign.test(whole));
    if (setting) conf.settings.push({ line, ...setting });
    if (encoding) conf.problems.push({ line, reason: encoding[1], isEncoding: true });
    else if (reason) conf.problems.push({ line, reason });
  }
  return conf;
}

/** A file's settings, read past the faults in how it was saved: a byte order mark, and its line endings. */
export const readTidiedConf = (text: string): Conf => readConf(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
