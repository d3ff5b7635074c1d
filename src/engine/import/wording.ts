const NOT_LEVELS = new RegExp(
  [
    /^["'`[(]|^[{<](?![\w-]+[}>]\/)|\(["']|^\/\*|^\/\/$/, // code, but not `{site}/temp`
    /:\/\//, // an address
    /[:,;]$/, // a label
    /^[\d/:.,TZ+-]{3,}$/, // a date
    /^[\w.-]+=[^=]*$/, // a setting
    /^[^/]*:\$/, // a password's hash
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Whether a word has the levels of a topic name. */
export const isLevelled = (word: string): boolean => word.includes('/') && !NOT_LEVELS.test(word);

export const firstWord = (line: string): string => line.split(' ', 1)[0] ?? '';
export const lastWord = (line: string): string => line.slice(line.lastIndexOf(' ') + 1);
export const lastLevel = (name: string): string => name.slice(name.lastIndexOf('/') + 1);
export const startsWithName = (line: string): boolean => isLevelled(firstWord(line));
export const hasInnerSpace = (line: string): boolean => /\S +\S/.test(line);
export const isTitled = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

const WORD = /^(?:[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{2,})*|[A-Z]{3,})\d*$/;

/** Whether text mixes capitals, small letters and digits with no word among them, as a generated password does. */
export const looksRandom = (text: string): boolean =>
  text.length >= 8 &&
  [/[A-Z]/, /[a-z]/, /\d/].every((kind) => kind.test(text)) &&
  !text.split(/[/_. -]/).some((piece) => WORD.test(piece));

/** Where a payload starts that no name could be mistaken for: JSON, XML, Python's bytes, or the marks for none. */
export const MARKED_PAYLOAD = / (?:\{\s{0,8}(?:["'}]|$)|\[|<[?\w]|b['"]|\(null\)$)/;

const SWITCH = /^(?:on|off|true|false|online|offline|open|closed)$/i;
const NUMBER = /^[+-]?\d{1,20}(?:[.,]\d{1,20})?$/;
export const isValue = (word: string): boolean => NUMBER.test(word) || SWITCH.test(word);

/** Whether these lines are what a subscriber prints when it is not asked for names. Digits alone could be names. */
export const arePayloads = (lines: readonly string[]): boolean =>
  lines.length > 1 &&
  meanOf(lines, startsWithName) < 0.1 &&
  meanOf(lines, isValue) >= 0.25 &&
  lines.some((line) => /\D/.test(line));

/** Last levels whose payloads are often sentences. */
export const TEXT_LEVEL =
  /^(?:status|state|logs?|logging|messages?|msg|errors?|events?|text|info|debug|alerts?|result)$/;
const VALUE_LEVEL =
  /^(?:temp(?:erature)?|hum(?:idity)?|pressure|power|energy|voltage|battery|level|value|mode|count|version|uptime|[sg]et|cmd|command|config|availability|lwt)\d?$/;

/** Whether names often end with this level, so that words after it are likely to be a payload. */
export const isUsualEnd = (level: string): boolean => {
  const lower = level.toLowerCase();
  return TEXT_LEVEL.test(lower) || VALUE_LEVEL.test(lower);
};

export const opensJson = (line: string): boolean =>
  /^\{\s{0,8}(?:["}]|$)|^\[\s{0,8}(?:["{[\]]|(?:-?[\d.]{1,20}|null|true|false)\s{0,8}(?:,|\]$)|$)/.test(line);

/** The part of a line before any JSON. Zigbee2MQTT publishes its own log, so a payload can quote a log line. */
export function beforeJson(line: string): string {
  const json = line.indexOf('{"');
  return json < 0 ? line : line.slice(0, json);
}

export const meanOf = <Item>(items: readonly Item[], score: (item: Item) => number | boolean): number =>
  items.reduce((sum, item) => sum + Number(score(item)), 0) / Math.max(items.length, 1);
