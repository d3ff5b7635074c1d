import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Report } from '../../live/check/report.ts';
import { useKept } from '../ui/kept.ts';
import { isText } from '../ui/shapes.ts';
import { Verdict } from '../ui/Verdict.tsx';

type Code = typeof import('./opened.ts');

const LARGEST_FILE = 2_000_000;
const NO_CODE = 'A part of this page did not load. Check your connection, reload the page and try again.';

/** Opens the file that `check --json` made, and adds it to the page's table of brokers. */
export function OwnReport(): JSX.Element {
  const [json, setJson] = useKept('own-report', '', isText);
  const [shown, setShown] = useState<{ report: Report; code: Code }>();
  const [fault, setFault] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  /** A file that cannot be opened leaves the present report in place. */
  async function open(read: (code: Code) => Promise<string> | string): Promise<void> {
    const code = await import('./opened.ts').catch(() => undefined);
    if (!code) return setFault(NO_CODE);
    try {
      const text = await read(code);
      setShown({ report: code.readReport(text), code });
      setJson(text);
      setFault('');
    } catch (error) {
      setFault(error instanceof code.ReportError ? error.message : 'The file could not be read.');
    }
  }

  function pick({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    // The same file can then be chosen again, after another check has replaced it.
    input.value = '';
    if (file && file.size > LARGEST_FILE) setFault('This file is too large to be the report of a check.');
    else if (file) void open(({ fileText }) => fileText(file));
  }

  function remove(): void {
    setJson('');
    setShown(undefined);
    setFault('');
    opener.current?.focus();
  }

  useEffect(() => {
    if (json && !shown) void open(() => json);
  }, [json]);

  useEffect(() => {
    const table = document.querySelector<HTMLTableElement>('[data-broker-table]');
    return shown && table ? shown.code.addColumn(table, shown.report) : undefined;
  }, [shown]);

  return (
    <div class="widget own-report" data-pagefind-ignore>
      <div class="band">
        <div class="row">
          <button type="button" class="button" ref={opener} onClick={() => picker.current?.click()}>
            {shown ? 'Open another report' : 'Open a report'}
          </button>
          {shown && (
            <button type="button" class="button quiet" onClick={remove}>
              Remove
            </button>
          )}
          <input type="file" hidden accept=".json,application/json" ref={picker} onChange={pick} />
          <p class="muted" role="status">
            {shown
              ? 'Your broker is now the first column of the table below.'
              : 'Your broker becomes a column of the table below. The file stays on your machine.'}
          </p>
        </div>
        <p role="alert">{fault && <Verdict tone="invalid">{fault}</Verdict>}</p>
      </div>
      {shown && <shown.code.ReportView report={shown.report} />}
    </div>
  );
}
