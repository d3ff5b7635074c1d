import { say } from '../../model/phrase.ts';
import { connect, listener, publish } from '../../model/steps.ts';
import { type Evidence, type Finding, type Fix, finding } from '../finding.ts';
import { type Line, periodOf, quote, secondsBetween, type Tally, tally } from '../log/line.ts';
import type { Client, Connection, Ending } from '../log/records.ts';
import { mark } from '../log/timeline.ts';
import type { OtherFiles } from './other-files.ts';
import { extra, PAYLOAD, replayOf, TOPIC } from './replay.ts';
import { code, howOften, named, some, type Watcher } from './watcher.ts';

// A device that lost its network, or slept without a DISCONNECT, also replaces its own connection. Two devices differ
// from that in two ways: the one that was pushed off comes back, and it comes back soon.
const SOON = 120;
const AT_ONCE = 15;
const MOST_DEVICES = 8;
const BY_USERNAME = 'use_username_as_clientid';

interface Takeover {
  old: Connection;
  line: Line;
  next?: Connection;
}

interface Clash {
  /** The connections that were pushed off lately, with no other kind of close between them. */
  run: Ending[];
  /** How often one that was pushed off pushed a different one off in turn, and how often it did so soon. */
  returns: number;
  quickReturns: number;
  cameBackAtOnce: boolean;
  /** How often one that was pushed off came back at once, after the newcomer had left with a DISCONNECT. */
  interruptions: number;
  /** The takeover by such a newcomer, until the next connection. */
  interrupted?: Line | undefined;
  /** The most takeovers in a row that followed each other at once. */
  streak: number;
  longestStreak: number;
  /** The first takeover by something that the log can tell from what it replaced. */
  telling?: Takeover;
}

const differInSettings = ({ login, will }: Connection, other: Connection): boolean =>
  !!login &&
  !!other.login &&
  (will?.topic !== other.will?.topic ||
    login.username !== other.login.username ||
    login.version !== other.login.version ||
    login.keepAlive !== other.login.keepAlive);

const differ = (one: Connection, other: Connection): boolean =>
  differInSettings(one, other) || (!!one.login && !!other.login && one.host !== other.host);

function story(id: string) {
  const sender = extra('sender', id);
  return replayOf(
    (isFixed) => ({
      steps: [
        ...listener(id, TOPIC),
        connect(sender),
        connect(isFixed ? `${id}-b` : id),
        publish(sender, TOPIC, PAYLOAD),
      ],
    }),
    say`The second device connects as ${named({ id })}. The broker closes the first connection, so the message reaches nobody.`,
    say`Each device has its own id. Both stay connected, and the message arrives.`,
  );
}

/** With `use_username_as_clientid`, the broker ignores the identifier that a client sends, so a new one changes nothing. */
function remedy({ client, login }: Connection, others: OtherFiles): { fix: Fix; setting: Evidence[] } {
  const isUsername = login?.username === client.id;
  const setting = isUsername ? others.settings(BY_USERNAME).filter(({ text }) => /\s(?:true|1)$/.test(text)) : [];
  if (setting.length > 0) {
    const advice = say`Give each program its own username. With ${code(BY_USERNAME)}, the broker uses the username in place of the client identifier that a program sends.`;
    return { fix: { advice }, setting };
  }
  const orLogin = isUsername
    ? say` If the broker has ${code(`${BY_USERNAME} true`)}, each needs its own username.`
    : '';
  const advice = say`Give each device its own client identifier, such as its name and its serial number. Also look for a second copy of the same program.${orLogin}`;
  return { fix: { advice }, setting };
}

function describe(
  client: Client,
  takeovers: Tally<Takeover>,
  clash: Clash,
  end: Line,
  others: OtherFiles,
): Finding | undefined {
  const { count } = takeovers;
  const { old, line, next } = clash.telling ?? takeovers.first;
  const period = periodOf(takeovers);
  const isUntimed = Number.isNaN(line.time);
  const hosts = [...new Set([old.host, next?.host, ...client.hosts])].filter((host) => host !== undefined);
  const { fix, setting } = remedy(next ?? old, others);
  const base = {
    cause: 'id-clash' as const,
    clients: [client.id],
    count,
    evidence: quote(
      [old.opened, line, next?.opened, takeovers.last, ...(hosts.length < 2 ? [old.will?.line, next?.will?.line] : [])],
      ...(hosts.length > 1 ? hosts : [old.will?.topic, next?.will?.topic]),
      'already connected, closing old connection',
      'session taken over',
    ).concat(setting),
    fix,
    ...story(client.id),
  };
  const source =
    hosts.length > 1
      ? say`They connect from ${some(hosts)}`
      : say`They share one address but differ in their will or their login,`;

  // A phone that moves between two networks also comes back, and now and then it comes back soon.
  const isHabit =
    clash.returns > 1 && (isUntimed || (clash.quickReturns > 1 && clash.quickReturns * 3 >= clash.returns));
  // Two devices go on pushing each other off. A phone that left its Wi-Fi for a moment stays once it is back.
  const hasSettled =
    clash.returns === 1 && !(next && differInSettings(old, next)) && secondsBetween(takeovers.last, end) > SOON;
  if (isHabit || (clash.cameBackAtOnce && !hasSettled)) {
    return finding({
      ...base,
      severity: 'fault',
      certainty: isHabit ? 'shown' : 'suggested',
      title: say`${hosts.length > 2 ? 'Several' : 'Two'} devices ${isHabit ? 'use' : 'seem to use'} the client identifier ${named(client)}`,
      detail: say`${source} and have pushed each other off ${howOften(takeovers)}.`,
    });
  }
  if (clash.longestStreak >= 3) {
    return finding({
      ...base,
      severity: 'fault',
      certainty: 'suggested',
      title: say`Two programs seem to use the client identifier ${named(client)}`,
      detail: say`A new connection has replaced the old one ${howOften(takeovers)}. Two programs on one machine, or behind one router, look like this. So does one program that connects again while it is still connected.`,
    });
  }
  if (clash.interruptions >= 2) {
    return finding({
      ...base,
      severity: 'fault',
      certainty: 'suggested',
      title: say`Two programs seem to use the client identifier ${named(client)}`,
      detail: say`A short connection has pushed a long one off ${howOften(takeovers)}, and the long one came back at once. A script that publishes with the id of a subscriber does this.`,
    });
  }
  if (clash.telling) {
    return finding({
      ...base,
      severity: clash.returns > 2 || clash.quickReturns > 0 || count === 1 || !(period > 10 * SOON) ? 'risk' : 'note',
      certainty: 'suggested',
      title: say`Two devices may use the client identifier ${named(client)}`,
      detail: say`A connection with another address, will or login has replaced the old one ${howOften(takeovers)}. One device that changes its network or its settings does this too.`,
    });
  }
  if (count < 3) return undefined;
  return finding({
    ...base,
    severity: period > 60 ? 'note' : 'risk',
    certainty: 'suggested',
    title: say`${named(client)} keeps replacing its own connection`,
    detail: say`It has happened ${howOften(takeovers)}. A device that sleeps or restarts without a DISCONNECT does this, and that is harmless. If this one should stay connected, look for a second program with its id.`,
  });
}

export function idClash(): Watcher {
  const takeovers = new Map<Client, Tally<Takeover>>();
  const clashes = new Map<Client, Clash>();

  /** A connection is judged when it ends, since its will is logged after it opens. */
  function judge(clash: Clash, connection: Connection): void {
    const pushed = clash.run.at(-1);
    if (!pushed || !differ(pushed.connection, connection)) return;
    clash.telling ??= { old: pushed.connection, line: pushed.line, next: connection };
    const own = clash.run.findLast((each) => each.connection.login && !differ(each.connection, connection));
    if (!own) return;
    clash.returns++;
    const away = secondsBetween(own.line, connection.opened);
    if (away <= SOON) clash.quickReturns++;
    clash.cameBackAtOnce ||= away <= AT_ONCE;
  }

  return {
    opened(connection, previous) {
      const first = takeovers.get(connection.client)?.first;
      if (first && first.old === previous?.connection) first.next = connection;
      const clash = first && clashes.get(connection.client);
      if (!clash?.interrupted) return;
      if (secondsBetween(clash.interrupted, connection.opened) <= AT_ONCE) clash.interruptions++;
      clash.interrupted = undefined;
    },
    ended(ending) {
      const { connection, line, reason } = ending;
      const { client } = connection;
      let clash = clashes.get(client);
      if (clash) judge(clash, connection);
      if (reason !== 'taken-over') {
        if (clash)
          Object.assign(clash, {
            run: [],
            streak: 0,
            interrupted: reason === 'normal' ? clash.run.at(-1)?.line : undefined,
          });
        return;
      }
      clash ??= {
        run: [],
        returns: 0,
        quickReturns: 0,
        cameBackAtOnce: false,
        interruptions: 0,
        streak: 0,
        longestStreak: 0,
      };
      clashes.set(client, clash);
      const since = connection.login ? connection.opened : clash.run.at(-1)?.line;
      clash.streak = since && secondsBetween(since, line) <= AT_ONCE ? clash.streak + 1 : 0;
      clash.longestStreak = Math.max(clash.longestStreak, clash.streak);
      if (clash.run.push(ending) > MOST_DEVICES) clash.run.shift();
      tally(takeovers, client, { old: connection, line }, line);
      mark(client, 'id-clash', line);
    },
    findings: ({ last }, others) =>
      [...takeovers].flatMap(([client, own]) => {
        const clash = clashes.get(client);
        return (clash && describe(client, own, clash, last ?? own.last, others)) ?? [];
      }),
  };
}
