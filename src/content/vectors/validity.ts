// Worked out from the standards. Text that a receiver may accept or refuse, such as a tab, is left out.
import { in5Only, inBoth, type Source } from './source.ts';

type Group = [source: Source, valid: string[], invalid: string[]];

const FOR_NAMES_AND_FILTERS: Group[] = [
  [inBoth('topic-levels', '§4.7.3'), ['a', 'farm/barn/hay', '/', '//', '/farm', 'farm/', 'farm//hay'], []],
  [inBoth('topic-characters', '§4.7.3'), [' ', 'Accounts payable', 'caf\u00e9/温度', '🌡', 'farm/$state'], []],
  [inBoth('topic-characters', 'MQTT-4.7.3-2'), [], ['\0', 'farm\0', 'farm/\0/hay']],
  [inBoth('only-two-wildcards', '§4.7.1'), ['*', 'farm/h*y', 'farm/?', 'farm.>'], []],
  [inBoth('topic-length', 'MQTT-4.7.3-1'), [], ['']],
  // Both have 65,535 characters. The second has one byte more.
  [inBoth('topic-length', 'MQTT-4.7.3-3'), ['a'.repeat(65_535)], [`${'a'.repeat(65_534)}\u00e9`]],
];

const FOR_NAMES: Group[] = [
  [
    inBoth('no-wildcards-in-names', 'MQTT-4.7.0-1', 'MQTT-4.7.1-1'),
    [],
    ['+', '#', 'farm/+', 'farm/#', 'farm/+/hay', 'lamp #2', 'c++'],
  ],
];

const FOR_FILTERS: Group[] = [
  [
    inBoth('wildcard-placement', 'MQTT-4.7.1-1', 'MQTT-4.7.1-2'),
    ['#', '/#', 'sport/tennis/#', 'farm//#', '$SYS/#'],
    ['sport/tennis#', 'sport/tennis/#/ranking', '#/', '##', '#/#', 'farm/#/', 'farm/#hay', 'farm/# '],
  ],
  [
    inBoth('wildcard-placement', 'MQTT-4.7.1-2', 'MQTT-4.7.1-3'),
    ['+', '/+', '+/', '+/+', '+/#', '+/tennis/#', 'sport/+/player1'],
    ['sport+', '+sport', '++', 'farm/+hay', 'farm/b+n/hay', 'farm/+ ', '+#'],
  ],
  [in5Only('shared-filter-syntax', 'MQTT-4.8.2-1'), ['$share/g/jobs', '$share/crew/jobs/+'], ['$share//jobs']],
  [
    in5Only('shared-filter-syntax', 'MQTT-4.8.2-2'),
    ['$share/crew/#', '$share/crew//finance'],
    ['$share/crew', '$share/crew/', '$share/+/jobs', '$share/#/jobs', '$share/a+b/jobs', '$share/crew/jobs#'],
  ],
];

const casesOf = (groups: Group[]) =>
  groups.flatMap(([source, valid, invalid]) =>
    [...valid, ...invalid].map((text) => ({ text, valid: valid.includes(text), ...source })),
  );

export const NAMES = casesOf([...FOR_NAMES, ...FOR_NAMES_AND_FILTERS]).map(({ text, ...rest }) => ({
  name: text,
  ...rest,
}));

export const FILTERS = casesOf([...FOR_FILTERS, ...FOR_NAMES_AND_FILTERS]).map(({ text, ...rest }) => ({
  filter: text,
  ...rest,
}));
