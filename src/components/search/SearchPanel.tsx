import { Search } from 'lucide-preact';
import type { JSX, TargetedInputEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../engine/model/quantities.ts';
import { isSettings, Offer } from '../diagnose/Offer.tsx';
import { href } from '../site/href.ts';
import { keepInAddress, readAddress } from './address.ts';
import { FilterVerdict } from './FilterVerdict.tsx';
import { Kinds, Results } from './Results.tsx';
import { type Request, type ResultPage, useResults } from './use-results.ts';

interface Props {
  /** Otherwise this is the search page, which keeps the query in its address. */
  inDialog?: boolean;
}

const PAGE_OF_RESULTS = 10;
const LONGEST_QUERY = 100_000;
/** What the arrow keys move through. */
const CHOICES = '[data-result], [data-example]';

const EXAMPLES = [
  ['A symptom', 'every message arrives twice'],
  ['A term', 'retained message'],
  ['A log line', 'already connected, closing old connection'],
  ['A filter', 'home/#/temp'],
  ['A reason code', '0x87'],
  ['A statement', 'MQTT-4.7.1-2'],
] as const;

const NO_INDEX = import.meta.env.DEV
  ? 'There is no search index yet. Run “npm run build” once, and search will use the index of that build.'
  : 'The search index did not load. Check your connection, then press Enter to try again.';

function statusOf({ answer, total }: ResultPage): string {
  if (!answer) return NO_INDEX;
  if (total === 0) return 'Nothing found.';
  if (answer.log) {
    const found = counted(total, 'result');
    return answer.log.isExplained
      ? `This looks like a client’s error or Mosquitto’s log. ${found}`
      : `This looks like Mosquitto’s log, but no page explains it. ${found} with some of the same words`;
  }
  const corrections = answer.corrections.map(({ misspelt, word }) => `“${misspelt}” as “${word}”`).join(', ');
  return `${counted(total, 'result')}${corrections && `, reading ${corrections}`}`;
}

export function SearchPanel({ inDialog }: Props): JSX.Element {
  const [request, setRequest] = useState<Request>({ query: '', kind: '', limit: PAGE_OF_RESULTS });
  const page = useResults(request);
  /** The field holds one line, so a pasted file is kept here with its line breaks. */
  const [pasted, setPasted] = useState('');
  const root = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  /** What to do with the links once this request's results are drawn. */
  const whenDrawn = useRef<(links: HTMLElement[]) => void>();
  const isBusy = request.query.trim() !== '' && page?.request !== request;

  const all = (selector: string): HTMLElement[] => [...(root.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const ask = (change: Partial<Request>, then?: (links: HTMLElement[]) => void): void => {
    whenDrawn.current = then;
    setRequest((last) => ({ ...last, limit: PAGE_OF_RESULTS, ...change }));
  };
  const askAfresh = (query: string): void => {
    ask({ query, kind: '' });
    field.current?.focus();
  };

  useLayoutEffect(() => {
    if (inDialog) return;
    const follow = (): void => {
      const asked = readAddress(location);
      if (asked) ask(asked);
    };
    follow();
    if (!readAddress(location)) field.current?.focus();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    if (inDialog) return;
    // Safari throws if the address changes with every key.
    const timer = setTimeout(keepInAddress, 300, request);
    return () => clearTimeout(timer);
  }, [request]);
  useLayoutEffect(() => {
    if (page?.request !== request) return;
    if (request.limit === PAGE_OF_RESULTS) body.current?.scrollTo(0, 0);
    whenDrawn.current?.(all('[data-result]'));
    whenDrawn.current = undefined;
  }, [page]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = [field.current, ...all(CHOICES)];
    const at = stops.indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((Math.max(at, 0) + step) % stops.length)?.focus();
    } else if (at > 0 && /^(\S|Backspace)$/.test(event.key)) field.current?.focus();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    // Results can come late, and a reader who has closed the dialog by then has gone back to the page.
    ask({}, ([first]) => (inDialog ? first?.closest('dialog')?.open && first.click() : first?.focus()));
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!text.trim().includes('\n')) return;
    setPasted(text);
    // A configuration can hold a password, and the search page keeps its query in the address.
    if (isSettings(text) || text.length > LONGEST_QUERY) event.preventDefault();
  }

  function onInput({ currentTarget, inputType }: TargetedInputEvent<HTMLInputElement>): void {
    if (inputType !== 'insertFromPaste') setPasted('');
    ask({ query: currentTarget.value, kind: '' });
  }

  function onClick({ target }: MouseEvent): void {
    if (!inDialog && (target as Element).closest('a')) keepInAddress(request);
  }

  const answer = page?.answer;
  return (
    <search ref={root} class="search" onKeyDown={onKeyDown} onClick={onClick}>
      <form class="search-form" action={href('/search/')} onSubmit={onSubmit}>
        <Search />
        <input
          ref={field}
          type="search"
          aria-label="Search the guide"
          placeholder="Term, problem or log"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          value={request.query}
          onInput={onInput}
          onPaste={onPaste}
          data-search-field
        />
        {inDialog && (
          <button type="button" class="button quiet" data-close-search>
            Close
          </button>
        )}
      </form>

      <div ref={body} class="search-body" aria-busy={isBusy}>
        <Offer text={pasted || (answer?.log ? request.query : '')} />
        {answer?.filter !== undefined && <FilterVerdict filter={answer.filter} onFix={askAfresh} />}
        {page && answer && answer.hits.length > 0 && (
          <Kinds hits={answer.hits} chosen={page.kind} onChoose={(kind) => ask({ kind })} />
        )}
        <p class="search-status" role="status">
          {page ? statusOf(page) : isBusy && 'Loading the index…'}
        </p>
        {page && page.total > 0 && <Results results={page.results} />}
        {page && page.total > page.results.length && (
          <button
            type="button"
            class="button search-more"
            onClick={() => ask({ limit: request.limit + PAGE_OF_RESULTS }, (links) => links[request.limit]?.focus())}
          >
            Show more
          </button>
        )}
        {(page ? answer?.hits.length === 0 : !isBusy) && (
          <div class="search-examples needs-script">
            <p class="label">Type or paste any of these</p>
            {EXAMPLES.map(([what, query]) => (
              <button type="button" data-example onClick={() => askAfresh(query)}>
                <span class="muted">{what}</span> {query}
              </button>
            ))}
            <p>
              No words for it? <a href={href('/troubleshoot/')}>Answer a few questions</a>.
            </p>
          </div>
        )}
      </div>
      {inDialog && (
        <p class="search-keys">
          <span>
            <kbd>↑</kbd> <kbd>↓</kbd> move
          </span>
          <span>
            <kbd>Enter</kbd> open
          </span>
          <span>
            <kbd>Esc</kbd> close
          </span>
        </p>
      )}
    </search>
  );
}
