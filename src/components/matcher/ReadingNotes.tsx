import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unpack } from '../../engine/analysis/matcher/packed.ts';
import { LONGEST_SHOWN } from '../../engine/analysis/matcher/query.ts';
import type { Table } from '../../engine/analysis/matcher/table.ts';
import type { Ambiguity } from '../../engine/import/detect.ts';
import { type Columns, FORMATS, type Format } from '../../engine/import/formats.ts';
import { counted, figure } from '../../engine/model/quantities.ts';
import { Topic } from '../topic/Topic.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { FoundFilters } from './FoundFilters.tsx';
import { Select } from './Select.tsx';
import type { Result } from './use-analysis.ts';
import type { Controls } from './use-input.ts';
import { VirtualTable } from './VirtualTable.tsx';

const READINGS: Partial<Record<Format, string>> = {
  list: 'Each whole line is a name',
  'mosquitto-v': 'A name, then a payload',
  'mosquitto-v-first-space': 'The name ends at the first space',
  'mosquitto-v-spaces': 'The name has spaces in it',
  'mosquitto-f-joined': 'A name, then = or :, then a payload',
  csv: 'A table, with the name in one column',
};

interface ReadingsProps {
  ambiguity: Ambiguity;
  taken: Format;
  onChoose: (format: Format) => void;
}

function Readings({ ambiguity, taken, onChoose }: ReadingsProps): JSX.Element {
  return (
    <fieldset class="readings">
      <legend>
        <Verdict tone="attention">This text can be read in more than one way.</Verdict> Which is the name on line{' '}
        {figure(ambiguity.line)}?
      </legend>
      {ambiguity.readings.map(({ format, topic }) => (
        <label>
          {/* A click, unlike a change, also tells us that the reader agrees with the guess. */}
          <input type="radio" name="reading" checked={format === taken} onClick={() => onChoose(format)} />
          <span>
            <span class="label">{READINGS[format]}</span>
            <Topic text={topic.slice(0, LONGEST_SHOWN)} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function ColumnPicker({ columns, onPick }: { columns: Columns; onPick: (column?: number) => void }): JSX.Element {
  const { headings, taken, others } = columns;
  const titles = headings.map((heading, index) => heading || `Column ${index + 1}`);
  const options = titles.map((title, index): [number | undefined, string] => [index, title]);
  return (
    <>
      <Select<number | undefined>
        label="Column"
        value={taken}
        options={taken === undefined ? [[undefined, 'Pick one'], ...options] : options}
        onChange={onPick}
      />
      {others.length > 0 && (
        <p class="why">
          There seem to be names under{' '}
          {others
            .slice(0, 3)
            .map((index) => `“${titles[index]}”`)
            .join(' and ')}{' '}
          too.
        </p>
      )}
    </>
  );
}

function Skipped({ table: { skippedLines, skippedTexts } }: { table: Table }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{counted(skippedLines.length, 'line')} skipped</summary>
      {open && (
        <VirtualTable
          label="Skipped lines"
          class="skipped"
          headings={['Line', 'Text']}
          count={skippedLines.length}
          rowHeight={48}
          cells={(index) => (
            <>
              <td class="line">{skippedLines[index]}</td>
              <td class="mono">{unpack(skippedTexts, index)}</td>
            </>
          )}
        />
      )}
    </details>
  );
}

/** How the text was read, and the ways to read it otherwise. */
export function ReadingNotes({ controls, result }: { controls: Controls; result: Result }): JSX.Element {
  const { input, edit, replace } = controls;
  const { table } = result;
  const found = table.format === 'unknown' ? FORMATS.unknown : `${FORMATS[table.format]} (detected)`;
  const detected = result.query.format === undefined ? found : 'Detect the format';
  const formats = (Object.entries(FORMATS) as [Format, string][]).filter(([format]) => format !== 'unknown');
  return (
    <>
      <Select<Format | undefined>
        label="Read as"
        value={input.format}
        options={[[undefined, detected], ...formats]}
        onChange={(format) => edit({ format })}
      />
      {table.columns && table.columns.headings.length > 1 && (
        <ColumnPicker columns={table.columns} onPick={(column) => edit({ column })} />
      )}
      <div role="status">{table.problem && <p class="problem">{table.problem}</p>}</div>
      {table.ambiguity && (
        <Readings
          ambiguity={table.ambiguity}
          taken={input.format ?? table.format}
          onChoose={(format) => edit({ format })}
        />
      )}
      <FoundFilters subscribers={table.subscribers} inUse={input.filters} onUse={(filters) => replace({ filters })} />
      {table.skippedLines.length > 0 && <Skipped table={table} />}
    </>
  );
}
