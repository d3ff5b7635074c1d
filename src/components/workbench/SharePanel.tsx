import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { unusedOptions } from '../../engine/scenario/unused-options.ts';
import { EmbedButton } from '../embed/EmbedButton.tsx';
import { downloadJson } from '../share/download.ts';
import { encodeFragment } from '../share/fragment.ts';
import { OnlyHere } from '../share/OnlyHere.tsx';
import { href } from '../site/href.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { explainError, scenarioFileText } from './admit.ts';
import { Tick } from './fields.tsx';
import { mayHoldSecrets, withoutSecrets } from './secrets.ts';
import { linkValue, type Work } from './work.ts';

export function saveAsFile({ title, scenario }: Work): void {
  downloadJson(title, 'scenario', scenarioFileText(scenario));
}

/** What a file of this work would lack, if anything. */
export const fileCaveat = ({ scenario, exercise }: Work): string =>
  [
    unusedOptions(scenario).length > 0 && 'A file leaves out the options that MQTT 3.1.1 does not use.',
    exercise && 'Your exercise is not included. Share or save it under “Set an exercise”.',
  ]
    .filter(Boolean)
    .join(' ');

export function SharePanel({ work }: { work: Work }): JSX.Element {
  const [link, setLink] = useState('');
  const [error, setError] = useState<string>();
  const [hasSecrets, setSecrets] = useState<boolean>();
  const { title, scenario } = work;
  // An embed is published, so it never has the secrets, whatever the link has.
  const [embed, setEmbed] = useState<string>();
  useEffect(() => {
    encodeFragment(linkValue({ title, scenario: withoutSecrets(scenario) })).then(
      (fragment) => setEmbed(href(`/embed/scenario/#${fragment}`)),
      () => setEmbed(undefined),
    );
  }, [scenario, title]);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    encodeFragment(linkValue({ title, scenario: hasSecrets ? scenario : withoutSecrets(scenario) })).then(
      (fragment) => setLink(`${location.origin}${location.pathname}#${fragment}`),
      (problem) => setError(explainError(problem)),
    );
  }, [scenario, title, hasSecrets]);
  return (
    <div class="wb-form">
      <p>
        The link contains the title and the whole scenario, including the payloads. Nothing is uploaded.{' '}
        {fileCaveat(work)}
      </p>
      {mayHoldSecrets(scenario) && (
        <div>
          <Tick label="Put the passwords and comments in the link" value={hasSecrets} onChange={setSecrets} />
          <p class="wb-hint muted">
            Without this, the link has made-up passwords, and no comments in access rules or bridge lines. It runs in
            the same way. A downloaded file always has the passwords and comments, and an embed never has them.
          </p>
        </div>
      )}
      {work.unread && (
        <p class="wb-caution">Text that has a fault is left out. The link has the last text that could be read.</p>
      )}
      {error ? (
        <p class="wb-error" role="alert">
          {error}
        </p>
      ) : (
        <textarea ref={field} class="field mono wb-link" aria-label="Share link" readOnly rows={4} value={link} />
      )}
      {link && <OnlyHere what="link" />}
      <div class="row">
        {link && <CopyButton label="Copy link" from={field} />}
        <button type="button" class="button" onClick={() => saveAsFile(work)}>
          Download as a file
        </button>
        {embed && <EmbedButton address={embed} title={title || 'Scenario'} prominent />}
      </div>
    </div>
  );
}
