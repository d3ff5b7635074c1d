import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CAUSES } from '../../engine/diagnose/causes.ts';
import type { Timeline, TimelineRow } from '../../engine/diagnose/diagnosis.ts';
import { counted, figure } from '../../engine/model/quantities.ts';
import { TopicInput } from '../topic/TopicInput.tsx';
import { Visible } from '../topic/Visible.tsx';
import { Panel } from './Panel.tsx';
import type { Questions } from './questions.ts';

const ROWS = 12;
const DAY = 86_400;
const COLOURS = 3;

/** The log's own clock, as finely as the length of the log needs. */
function tick({ axis, hasDates, from, to }: Timeline, share: number): string {
  const at = from + (to - from) * share;
  if (axis === 'line') return `line ${figure(Math.round(at))}`;
  const stamp = new Date(at * 1000).toISOString();
  if (to - from <= DAY) return stamp.slice(11, to - from > 600 ? 16 : 19);
  const day = hasDates ? stamp.slice(5, 10) : `day ${Math.floor(at / DAY) - Math.floor(from / DAY) + 1},`;
  return `${day} ${stamp.slice(11, 16)}`;
}

function describe({ username, addresses, connections, marks }: TimelineRow): string {
  const from =
    addresses.length > 0 ? ` from ${addresses.slice(0, 3).join(', ')}${addresses.length > 3 ? ' and others' : ''}` : '';
  const causes = [...new Set(marks.map(({ cause }) => ` ${CAUSES[cause].name}.`))].join('');
  return `${counted(connections, 'connection')}${from}${username ? `, as the user ${username}` : ''}.${causes}`;
}

function Track({ row, timeline: { from, to } }: { row: TimelineRow; timeline: Timeline }): JSX.Element {
  const percent = (length: number): string => `${(100 * length) / (to - from || 1)}%`;
  return (
    <span class="track" aria-hidden="true">
      {row.spans.map((span) => (
        <i
          class={row.addresses.length > 1 && span.address >= 0 ? `address-${span.address % COLOURS}` : undefined}
          style={{ left: percent(span.from - from), width: percent(span.to - span.from) }}
        />
      ))}
      {row.marks.map(
        ({ at, severity }) => severity !== 'note' && <b class={severity} style={{ left: percent(at - from) }} />,
      )}
    </span>
  );
}

function Crowd({ connected }: Timeline): JSX.Element {
  const most = Math.max(1, ...connected);
  const steps = connected.map((count, part) => `V${most - count}H${part + 1}`).join('');
  return (
    <div class="lane crowd">
      <span class="why">At most {figure(most)} at once</span>
      <svg viewBox={`0 0 ${connected.length} ${most}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 ${most}${steps}V${most}Z`} />
      </svg>
    </div>
  );
}

/** A chart of all clients together, then a page of them, worst first. So it reads the same with ten or ten thousand. */
export function TimelinePanel({ timeline, asked, set }: { timeline: Timeline } & Questions): JSX.Element {
  const { search = '' } = asked;
  const [wantedStart, setStart] = useState(0);
  const [chosen, setChosen] = useState<TimelineRow>();
  const rows = useMemo(() => {
    const has = (text = ''): boolean => text.toLowerCase().includes(search.toLowerCase());
    return search
      ? timeline.rows.filter(({ client, username, addresses }) => has(client) || has(username) || addresses.some(has))
      : timeline.rows;
  }, [timeline, search]);
  const start = wantedStart < rows.length ? wantedStart : 0;
  const end = Math.min(start + ROWS, rows.length);
  const isLong = timeline.rows.length > ROWS;

  function choose(row: TimelineRow): void {
    setChosen(row === chosen ? undefined : row);
    set({ client: row.client });
  }
  function find(search: string): void {
    setStart(0);
    set({ search });
  }

  return (
    <Panel title="Who was connected" aside={`${counted(timeline.rows.length, 'client')}, worst first`}>
      {isLong && <TopicInput label="Find a client identifier, username or address" value={search} onInput={find} />}
      <div class="timeline">
        {isLong && <Crowd {...timeline} />}
        <ol class="plain-list">
          {rows.slice(start, end).map((row) => (
            <li key={row.client}>
              <button
                type="button"
                class={`lane ${row.severity === 'fault' ? 'fault' : ''}`}
                aria-expanded={row === chosen}
                onClick={() => choose(row)}
              >
                <span class="mono">
                  <Visible text={row.client} />
                  {row.severity && <span class="visually-hidden">, {row.severity}</span>}
                </span>
                <Track row={row} timeline={timeline} />
              </button>
              {row === chosen && <p class="why">{describe(row)}</p>}
            </li>
          ))}
        </ol>
        <p class="lane why" aria-hidden="true">
          <span />
          <span class="ticks">
            {[0, 0.5, 1].map((share) => (
              <span>{tick(timeline, share)}</span>
            ))}
          </span>
        </p>
      </div>
      <p class="row why legend" aria-hidden="true">
        <span>
          <i /> Connected
        </span>
        {rows.slice(start, end).some(({ addresses }) => addresses.length > 1) && (
          <span>
            <i class="address-0" />
            <i class="address-1" /> Different addresses
          </span>
        )}
        <span>
          <b class="fault" /> Fault
        </span>
        <span>
          <b class="risk" /> Risk
        </span>
      </p>
      {isLong && (
        <div class="row">
          <button
            type="button"
            class="button"
            aria-disabled={start === 0}
            onClick={() => setStart(Math.max(0, start - ROWS))}
          >
            Previous
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={end === rows.length}
            onClick={() => end < rows.length && setStart(end)}
          >
            Next
          </button>
          <span class="why" role="status">
            {rows.length === 0
              ? 'No client has that text.'
              : `${figure(start + 1)} to ${figure(end)} of ${figure(rows.length)}`}
          </span>
        </div>
      )}
    </Panel>
  );
}
