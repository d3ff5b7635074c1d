import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { figure } from '../../engine/model/quantities.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { ShowMore } from '../ui/ShowMore.tsx';
import { NO_NAME, notesOn, solvedIn, type Unit } from './class-list.ts';
import type { StoredEntry } from './class-store.ts';

interface Props {
  entries: StoredEntry[];
  course: Unit[];
  /** Its exercises are the columns. Without it, each unit that someone has begun is a column. */
  unit?: Unit;
  onRemove: (entry: StoredEntry) => void;
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** More than most classes. The last row and the CSV always count every file. */
const ROWS_AT_A_TIME = 50;

/** The total and then the other columns, each with its count for every row. */
function columnsOf(solved: Set<string>[], course: Unit[], unit?: Unit) {
  const parts: (Unit & { href?: string })[] =
    unit?.exercises.map((exercise) => ({ title: exercise.label, href: exercise.href, exercises: [exercise] })) ??
    course;
  const counted = parts.map(({ title, href, exercises }) => ({
    title,
    href,
    size: exercises.length,
    counts: solved.map((ids) => solvedIn(ids, exercises)),
  }));
  const total = {
    size: counted.reduce((sum, { size }) => sum + size, 0),
    counts: solved.map((_, row) => counted.reduce((sum, { counts }) => sum + (counts[row] ?? 0), 0)),
  };
  return { total, columns: unit ? counted : counted.filter(({ counts }) => counts.some(Boolean)) };
}

export function ClassTable({ entries, course, unit, onRemove }: Props): JSX.Element {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const notes = useMemo(() => notesOn(entries, course), [entries]);
  const solved = useMemo(() => entries.map((entry) => new Set(entry.solved)), [entries]);
  const { total, columns } = useMemo(() => columnsOf(solved, course, unit), [solved, unit]);

  function cell(size: number, count = 0): JSX.Element {
    const state = count === size ? 'done' : count > 0 ? 'begun' : 'none';
    return <td data-state={state}>{unit ? (count ? '✓ Solved' : 'Not yet') : `${count} of ${size}`}</td>;
  }

  return (
    <>
      <div class="table-scroll class-table">
        <table aria-label="Who has solved what">
          <thead>
            <tr>
              <th scope="col">Learner</th>
              <th scope="col">Total</th>
              {columns.map(({ title, href }) => (
                <th scope="col">{href ? <a href={href}>{title}</a> : title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.slice(0, most).map((entry, row) => (
              <tr key={entry.key}>
                <th scope="row">
                  <div class="learner">
                    <div>
                      <bdi>{entry.name ?? NO_NAME}</bdi>
                      {(notes[row] || !entry.name) && (
                        <small>
                          {notes[row]} <bdi>{entry.file}</bdi>, {DATE.format(entry.modified)}
                        </small>
                      )}
                    </div>
                    <IconButton icon="close" label={`Remove ${entry.file}`} onClick={() => onRemove(entry)} />
                  </div>
                </th>
                <td>{`${total.counts[row]} of ${total.size}`}</td>
                {columns.map(({ size, counts }) => cell(size, counts[row]))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{unit ? 'Solved by' : 'Finished by'}</th>
              {[total, ...columns].map(({ size, counts }) => (
                <td>{`${figure(counts.filter((count) => count === size).length)} of ${figure(entries.length)}`}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <ShowMore class="button class-more" left={entries.length - most} onClick={() => setMost(most + ROWS_AT_A_TIME)} />
    </>
  );
}
