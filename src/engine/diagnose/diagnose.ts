import { isLoopback } from '../model/loopback.ts';
import { say } from '../model/phrase.ts';
import { arrivalOf } from './arrival.ts';
import { logBlindSpots } from './blind-spots.ts';
import type { Diagnoser, Diagnosis, Input, TopicSummary } from './diagnosis.ts';
import { FileReader } from './file-reader.ts';
import type { Finding } from './finding.ts';
import { firstQuestion } from './first-question.ts';
import { joinFindings } from './fold.ts';
import type { LogFacts } from './inputs.ts';
import { DIAGNOSE_LIMITS, DiagnoseLimitError } from './limits.ts';
import { History } from './log/history.ts';
import { quote } from './log/line.ts';
import { TimelineDrawer } from './log/timeline.ts';
import { LOG_CAUSES } from './log-causes/index.ts';
import { OtherFiles } from './log-causes/other-files.ts';
import { settingsBlindSpots, settingsFindings } from './settings/index.ts';

function factsOf({ release, version, connections, traffic }: History): LogFacts {
  let published: LogFacts['published'] | undefined;
  return {
    ...(release !== undefined && { release }),
    ...(version && version !== '1.x' && { version }),
    clients: [...connections.clients.values()].map(({ id, last }) => {
      const username = last?.connection.login?.username;
      return { clientId: id, ...(username !== undefined && { username }) };
    }),
    // Only a configuration with a bridge needs these, and a log can have very many.
    get published() {
      published ??= [...traffic.topics.values()].flatMap(({ name, first, published: count }) =>
        quote([first?.line], name).map((evidence) => ({ topic: name, client: first?.client ?? '', count, evidence })),
      );
      return published;
    },
  };
}

const isLocalOnly = ({ cause }: Finding): boolean => cause === 'local-only';

/** Only IP addresses count: a client on a Unix socket is logged with the socket's path. */
const isOtherMachine = (host = ''): boolean => /^(?:\d+\.|[\da-f]*:)/.test(host) && !isLoopback(host);

const hasRemoteClient = ({ connections }: History): boolean =>
  [...connections.clients.values()].some(({ last }) => isOtherMachine(last?.connection.host));

const topicsOf = ({ traffic }: History): TopicSummary[] =>
  [...traffic.topics.values()]
    .map(({ name, published, refused }) => ({ topic: name, published, refused: refused?.count ?? 0 }))
    .sort((one, other) => other.published + other.refused - one.published - one.refused);

/** Begins a diagnosis of files that come in pieces. */
export function startDiagnosis(): Diagnoser {
  const watchers = LOG_CAUSES.map((watch) => watch(() => history));
  const drawer = new TimelineDrawer();
  const history: History = new History([...watchers, drawer]);
  const readers: FileReader[] = [];
  let done: { diagnosis: Diagnosis; others: OtherFiles; hasLog: boolean } | undefined;

  function open(name?: string): FileReader {
    if (done) throw new Error('This diagnosis is finished. Start another.');
    if (readers.length === DIAGNOSE_LIMITS.files)
      throw new DiagnoseLimitError(`Give at most ${DIAGNOSE_LIMITS.files} files.`);
    readers.at(-1)?.end();
    const reader = new FileReader(readers.length, name, history);
    readers.push(reader);
    return reader;
  }

  function conclude(): NonNullable<typeof done> {
    readers.at(-1)?.end();
    history.finish();
    const files = readers.map((reader) => reader.summary());
    const settings = readers.flatMap((reader) => reader.settings ?? []);
    const logs = readers.filter(({ isLog }) => isLog);
    const hasLog = logs.length > 0 && logs.every(({ isSound }) => isSound);
    const facts = hasLog ? factsOf(history) : undefined;
    const others = new OtherFiles(settings, facts?.version);
    const ofLogs = hasLog ? watchers.flatMap((watcher) => watcher.findings(history, others)) : [];
    // A client from another machine proves that the broker has a listener which these settings do not show.
    const isReached = hasLog && !ofLogs.some(isLocalOnly) && hasRemoteClient(history);
    const ofSettings = settingsFindings(settings, facts).filter((each) => !(isReached && isLocalOnly(each)));
    const findings = joinFindings(ofLogs, ofSettings);

    const { connections, first, last } = history;
    const hasDates = logs.every(({ log }) => log.clock.hasDates);
    const timeline =
      hasLog && first && last && drawer.finish(connections.clients.values(), findings, [first, last], hasDates);
    const question =
      hasLog &&
      firstQuestion(
        history,
        findings.flatMap(({ clients }) => clients),
      );
    const isUnderstood = files.length > 0 && !files.some(({ problem }) => problem);
    const diagnosis: Diagnosis = {
      verdict: findings[0]?.severity === 'fault' ? 'faults' : isUnderstood ? 'no-faults' : 'not-understood',
      files,
      findings,
      blindSpots: [...(hasLog ? logBlindSpots(history, files, findings) : []), ...settingsBlindSpots(settings, facts)],
      ...(facts?.version && { mosquitto: facts.version }),
      ...(timeline && { timeline }),
      topics: hasLog ? topicsOf(history) : [],
      ...(question && { question }),
      identities: { addresses: [...connections.hosts], usernames: [...connections.usernames] },
    };
    return { diagnosis, others, hasLog };
  }

  return {
    open: (name) => void open(name),
    feed: (text) => ((!done && readers.at(-1)) || open()).feed(text),
    finish() {
      done ??= conclude();
      return done.diagnosis;
    },
    whyNotArrived(topic, client) {
      done ??= conclude();
      if (done.hasLog) return arrivalOf(history, done.others, topic, client);
      return { outcome: 'unknown', summary: say`Only the broker’s log can show this.`, parts: [] };
    },
  };
}

/** Finds what is wrong, from Mosquitto's logs and configuration, and from access rules. */
export function diagnose(inputs: readonly Input[]): Diagnosis {
  const diagnoser = startDiagnosis();
  for (const { name, text } of inputs) {
    diagnoser.open(name);
    diagnoser.feed(text);
  }
  return diagnoser.finish();
}
