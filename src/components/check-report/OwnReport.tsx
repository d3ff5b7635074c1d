import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Report } from '../../live/check/report.ts';
import { useKept } from '../ui/kept.ts';
import { OpenButton } from '../ui/OpenButton.tsx';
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

  function pick([file]: [File, ...File[]]): void {
    if (file.size > LARGEST_FILE) setFault('This file is too large to be the report of a check.');
    else void open(({ fileText }) => fileText(file));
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
          <OpenButton json buttonRef={opener} onOpen={pick}>
            {shown ? 'Open another report' : 'Open a report'}
          </OpenButton>
          {shown && (
            <button type="button" class="button quiet" onClick={remove}>
              Remove
            </button>
          )}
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
