import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { VERSIONS, type Version } from '../../engine/model/mqtt.ts';
import { counted, figure } from '../../engine/model/quantities.ts';
import { duringVisit } from '../../live/check/during-visit.ts';
import type { Problem } from '../../live/check/report.ts';
import { Heard, listen, listenFault } from '../../live/listen.ts';
import { encodeFragment } from '../share/fragment.ts';
import { href } from '../site/href.ts';
import { Topic } from '../topic/Topic.tsx';
import { useKept } from '../ui/kept.ts';
import { arrayOf, isText, objectOf, oneOf, optional, wholeNumber } from '../ui/shapes.ts';
import { Verdict } from '../ui/Verdict.tsx';
import { ProblemView, TaskForm } from './Task.tsx';
import type { Broker } from './use-broker.ts';

const TASK = 'listen';
/** However many messages come, the page is drawn no more often than this. */
const DRAW_EVERY_MS = 250;
const MOST_LISTED = 12;
const ONE_PER_LOGIN =
  'This broker seems to allow one connection for each login. If a device uses this login, we have disconnected it. It had no stored session. After you stop, check that it is connected again.';

/** `retained` has indexes into `names`. */
interface Names {
  filter: string;
  version?: Version;
  messages: number;
  names: readonly string[];
  retained: readonly number[];
}

const isCount = wholeNumber(0, Infinity);
const isNames = objectOf<Names>({
  filter: isText,
  version: optional(oneOf(VERSIONS)),
  messages: isCount,
  names: arrayOf(isText),
  retained: arrayOf(isCount),
});

const namesOf = (filter: string, { version, messages, names }: Heard): Names => ({
  filter,
  version,
  messages,
  names: [...names.keys()],
  retained: [...names.values()].flatMap((isRetained, at) => (isRetained ? at : [])),
});

function MatcherLink({ heard }: { heard: Names }): JSX.Element {
  const [fragment, setFragment] = useState<string>();
  useEffect(() => {
    const { filter, version = '5.0', names, retained } = heard;
    void encodeFragment({ filters: [filter], version, names, retained }).then(setFragment, () => {});
  }, [heard]);
  return (
    <a class="button" href={fragment && `${href('/matcher/')}#${fragment}`}>
      Open in the matcher
    </a>
  );
}

function NameList({ heard, children }: { heard: Names; children?: JSX.Element | false }): JSX.Element {
  const { messages, names, retained } = heard;
  const first = Math.max(0, names.length - MOST_LISTED);
  return (
    <div class="band live-task live-heard">
      <div class="row">
        <p>
          <b>{counted(names.length, 'topic name')}</b> in {counted(messages, 'message')}. Retained:{' '}
          {figure(retained.length)}.{first > 0 && ` These are the newest ${MOST_LISTED}.`}
        </p>
        {children}
      </div>
      <ul class="plain-list">
        {names.slice(first).map((name, at) => (
          <li key={name}>
            <Topic text={name} /> {retained.includes(first + at) && <span class="badge">Retained</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ListenTask({ broker }: { broker: Broker }): JSX.Element {
  const [filter, setFilter] = useKept('filter', '#', isText);
  const [kept, keep] = useKept<Names | undefined>('heard', undefined, isNames);
  const [growing, setGrowing] = useState<Names>();
  const [ending, setEnding] = useState<{ problem?: Problem; isFull: boolean; isSilent: boolean }>();
  const [isOnePerLogin, setOnePerLogin] = useState(false);
  const isRunning = broker.running?.task === TASK;
  const fault = listenFault(filter);

  const start = (): unknown =>
    broker.visit(TASK, async (visit) => {
      const heard = new Heard();
      const draw = (): void => {
        setGrowing(namesOf(filter, heard));
        setOnePerLogin(heard.isOnePerLogin);
      };
      draw();
      const timer = setInterval(draw, DRAW_EVERY_MS);
      const { problem } = await duringVisit(visit, () => listen(visit, filter, heard));
      clearInterval(timer);
      draw();
      setEnding({ problem, isFull: heard.isFull, isSilent: heard.messages === 0 });
      if (heard.version || heard.messages > 0) keep(namesOf(filter, heard));
    });

  function status(): JSX.Element | string | undefined {
    if (isRunning) return growing?.version ? 'Listening. Press Stop when you have enough names.' : 'Connecting…';
    if (fault) return <Verdict tone="invalid">{fault}</Verdict>;
    if (ending?.problem) return <ProblemView problem={ending.problem} />;
    if (ending?.isFull) return 'Stopped, because this page holds no more names. A narrower filter gives fewer.';
    if (ending?.isSilent) {
      return 'Stopped. No message arrived. Perhaps none was published, or access rules do not let this login read it.';
    }
    return ending && 'Stopped.';
  }

  const heard = isRunning ? growing : kept;
  return (
    <>
      <TaskForm
        task={TASK}
        action="Listen"
        isBlocked={Boolean(fault)}
        onStart={start}
        broker={broker}
        status={
          <>
            <p>{status()}</p>
            {isOnePerLogin && (
              <p>
                <Verdict tone="attention">Check your devices.</Verdict> {ONE_PER_LOGIN}
              </p>
            )}
          </>
        }
      >
        <p>
          Subscribes to a filter, and collects the topic names that arrive, for the matcher. It notes which are
          retained. It publishes nothing, and keeps no payloads.
        </p>
        <div class="live-field">
          <label class="label" for="live-filter">
            Topic filter
          </label>
          <input
            id="live-filter"
            class="field mono"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={filter}
            aria-invalid={Boolean(fault)}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        </div>
      </TaskForm>
      {heard && heard.names.length > 0 && (
        <NameList heard={heard}>{!isRunning && <MatcherLink heard={heard} />}</NameList>
      )}
    </>
  );
}
