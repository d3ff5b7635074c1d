import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CopyButton } from '../ui/CopyButton.tsx';
import { ask } from './ask.ts';
import { Panel } from './Panel.tsx';
import type { Reading } from './worker.ts';

export function Report({ reading }: { reading: Reading }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState<string>();
  useLayoutEffect(
    () => void ask({ type: 'report', shown: reading.id }).then(setText, ({ message }: Error) => setText(message)),
    [reading],
  );
  return (
    <Panel title="Report for a forum">
      <p class="why">
        Addresses and usernames are replaced, also inside client identifiers and topics. Other client identifiers and
        topics stay, so read the report before you post it. You can edit it here.
      </p>
      <textarea
        ref={field}
        class="field mono report"
        aria-label="The report"
        rows={14}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row">
        <CopyButton label="Copy the report" from={field} />
      </div>
    </Panel>
  );
}
