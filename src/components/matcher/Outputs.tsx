import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ExportKind } from '../../engine/analysis/matcher/exports.ts';
import { counted } from '../../engine/model/quantities.ts';
import { encodeFragment } from '../share/fragment.ts';
import { OnlyHere } from '../share/OnlyHere.tsx';
import { href } from '../site/href.ts';
import { Topic } from '../topic/Topic.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import type { MadeLink } from './make-link.ts';
import type { Analysed } from './use-analysis.ts';

const EXPORTS: readonly [ExportKind, string][] = [
  ['csv', 'CSV'],
  ['json', 'JSON'],
  ['md', 'Markdown'],
];

function LinkPanel({ link }: { link: MadeLink }): JSX.Element {
  const { contents, guesses, leftOut } = link;
  const [added, setAdded] = useState<readonly string[]>([]);
  const [fragment, setFragment] = useState(link.fragment);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.setSelectionRange(0, field.current.value.length, 'backward');
    field.current?.scrollTo(0, 0);
  }, [link]);

  useLayoutEffect(() => {
    let isLatest = true;
    const show = (made: string): unknown => isLatest && setFragment(made);
    if (added.length === 0) show(link.fragment);
    // A name that would overfill the link is unticked again.
    else encodeFragment({ ...contents, names: [...contents.names, ...added] }).then(show, () => setAdded([]));
    return () => {
      isLatest = false;
    };
  }, [link, added]);

  const toggle = (name: string): void =>
    setAdded(added.includes(name) ? added.filter((each) => each !== name) : [...added, name]);

  return (
    <div class="band link-panel">
      <div class="row">
        <textarea
          rows={1}
          wrap="off"
          class="field mono"
          aria-label="Link"
          aria-describedby="matcher-link-holds"
          readOnly
          value={`${location.origin}${href('/matcher/')}#${fragment}`}
          ref={field}
        />
        <CopyButton label="Copy link" from={field} />
      </div>
      <p class="why" id="matcher-link-holds">
        It holds {counted(contents.filters.length, 'filter')} and{' '}
        {counted(contents.names.length + added.length, 'distinct name')}, and nothing else of what you pasted. {leftOut}
      </p>
      <OnlyHere what="link" />
      {guesses.length > 0 && (
        <fieldset class="why">
          <legend>Tick those that hold no payload or password, to add them.</legend>
          {guesses.map((name) => (
            <label>
              <input type="checkbox" checked={added.includes(name)} onChange={() => toggle(name)} />
              <Topic text={name} />
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}

/** The ways to take a result away. */
export function Outputs({ analysed: { result, link, start } }: { analysed: Analysed }): JSX.Element {
  const rows = result.query.tab === 'names' ? result.shown.length : 0;
  return (
    <>
      <div class="band row spread">
        <div class="row tight">
          {rows > 0 && <span class="label">Download {counted(rows, 'row')}</span>}
          {rows > 0 &&
            EXPORTS.map(([kind, words]) => (
              <button type="button" class="button quiet" aria-label={`Download ${words}`} onClick={() => start(kind)}>
                {words}
              </button>
            ))}
        </div>
        <button type="button" class="button" onClick={() => start('link')}>
          Share
        </button>
      </div>
      {link && <LinkPanel link={link} />}
    </>
  );
}
