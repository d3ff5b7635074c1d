// Worked out from the standards. The `sport`, `finance` and `Accounts` topics are their own examples.
import { in5Only, inBoth, type Source } from './source.ts';

export interface MatchCase extends Source {
  filter: string;
  name: string;
  matches: boolean;
}

type Row = [filter: string, matched: string[], missed: string[]];

const casesOf = (source: Source, ...rows: Row[]): MatchCase[] =>
  rows.flatMap(([filter, matched, missed]) =>
    [...matched, ...missed].map((name) => ({ filter, name, matches: matched.includes(name), ...source })),
  );

export const MATCHES: MatchCase[] = [
  ...casesOf(
    inBoth('exact-comparison', 'MQTT-4.7.3-4'),
    ['farm/barn', ['farm/barn'], ['farm', 'farm/barn/hay', 'farm/barns', 'farm/Barn', 'farm/barn ', ' farm/barn']],
    ['ACCOUNTS', ['ACCOUNTS'], ['Accounts']],
    ['Accounts payable', ['Accounts payable'], ['Accounts%20payable', 'Accountspayable']],
    ['caf\u00e9/🌡', ['caf\u00e9/🌡'], ['cafe\u0301/🌡', 'cafe/🌡']],
    ['__proto__/constructor', ['__proto__/constructor'], ['__proto__/toString']],
  ),
  ...casesOf(inBoth('exact-comparison', 'MQTT-1.5.4-3', 'MQTT-1.5.3-3'), ['farm', [], ['\ufefffarm']]),
  ...casesOf(
    inBoth('topic-levels', '§4.7.3'),
    ['/finance', ['/finance'], ['finance']],
    ['farm/hay', [], ['/farm/hay', 'farm/hay/', 'farm//hay']],
    ['farm/', ['farm/'], ['farm', 'farm//']],
    ['farm//hay', ['farm//hay'], ['farm/hay', 'farm/barn/hay']],
    ['/', ['/'], ['//']],
  ),
  ...casesOf(
    inBoth('single-level-wildcard', '§4.7.1.3'),
    ['sport/tennis/+', ['sport/tennis/player1', 'sport/tennis/player2'], ['sport/tennis/player1/ranking']],
    ['sport/+', ['sport/'], ['sport']],
    ['+', ['finance', 'v1.2', 'living room', '🌡'], ['/finance', 'finance/', '/']],
    ['+/+', ['/finance', 'farm/barn', '/'], ['farm', 'farm/barn/hay']],
    ['/+', ['/finance'], ['finance', 'farm/barn']],
    ['farm/+/hay', ['farm/barn/hay', 'farm//hay'], ['farm/hay', 'farm/barn/loft/hay', 'farm/barn/straw']],
  ),
  ...casesOf(
    inBoth('multi-level-wildcard', '§4.7.1.2'),
    [
      'sport/tennis/player1/#',
      ['sport/tennis/player1', 'sport/tennis/player1/ranking', 'sport/tennis/player1/score/wimbledon'],
      ['sport/tennis', 'sport/tennis/player2', 'sport/tennis/player10'],
    ],
    ['sport/#', ['sport', 'sport/', 'sport//'], ['sports', '/sport']],
    ['#', ['farm', 'farm/barn/hay', '/farm', '/'], []],
    ['/#', ['/farm', '/'], ['farm']],
    ['farm/+/#', ['farm/barn', 'farm/barn/hay', 'farm/'], ['farm']],
    ['+/#', ['farm', 'farm/barn', '/farm'], []],
    ['farm//#', ['farm/', 'farm//hay'], ['farm', 'farm/barn']],
  ),
  ...casesOf(
    inBoth('only-two-wildcards', '§4.7.1'),
    ['farm/*', ['farm/*'], ['farm/barn']],
    ['farm/>', ['farm/>'], ['farm/barn/hay']],
    ['bay?', ['bay?'], ['bay1', 'ba']],
    ['v1.2/+', ['v1.2/state'], ['v1x2/state', 'v1/2/state']],
    ['bay[1]/(a|b)', ['bay[1]/(a|b)'], ['bay1/a']],
  ),
  ...casesOf(
    inBoth('dollar-topics', 'MQTT-4.7.2-1'),
    ['#', ['farm/$state', '/$SYS'], ['$SYS/monitor/Clients', '$app']],
    ['+/monitor/Clients', [], ['$SYS/monitor/Clients']],
    ['+/#', [], ['$SYS/uptime']],
    ['+', ['a$'], ['$app']],
    ['$SYS/#', ['$SYS/monitor/Clients'], ['SYS/monitor/Clients']],
    ['$SYS/monitor/+', ['$SYS/monitor/Clients'], []],
    ['farm/+', ['farm/$state'], []],
  ),
  ...casesOf(
    in5Only('shared-filter-syntax', '§4.8.2'),
    ['$share/consumer1/sport/tennis/+', ['sport/tennis/player1'], ['sport/tennis', 'consumer1/sport/tennis/player1']],
    ['$share/consumer1//finance', ['/finance'], ['finance']],
    ['$share/crew/jobs/#', ['jobs', 'jobs/7'], ['crew/jobs/7']],
  ),
];
