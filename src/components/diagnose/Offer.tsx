import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { FileKind } from '../../engine/diagnose/diagnosis.ts';
import { recognise, TELLING_LENGTH } from '../../engine/diagnose/recognise.ts';

/** Enough to tell a log or rules, and quick enough for every keystroke. */
const GLANCE = 4000;

const WHAT: Record<Exclude<FileKind, 'unknown'>, string> = {
  'mosquitto-log': 'Mosquitto’s log',
  'mosquitto-conf': 'Mosquitto’s configuration',
  'mosquitto-acl': 'an ACL file',
  'emqx-acl': 'a file of access rules',
  'aws-policy': 'an AWS IoT policy',
};

/** A text that opens with comments may have very many. */
const startOf = (text: string): string => text.slice(0, /^\W?[#%]/.test(text) ? TELLING_LENGTH : GLANCE);

export const isSettings = (text: string): boolean => !['unknown', 'mosquitto-log'].includes(recognise(startOf(text)));

/** For the matcher and search: if Diagnose reads this text, a button that takes it there. */
export function Offer({ text }: { text: string }): JSX.Element | null {
  const start = startOf(text);
  const kind = useMemo(() => (start === '' ? 'unknown' : recognise(start)), [start]);
  const [hasFailed, setFailed] = useState(false);
  if (kind === 'unknown') return null;
  const send = (): unknown =>
    import('./hand-over.ts').then(({ handOver }) => handOver(text)).catch(() => setFailed(true));
  return (
    <div class="diagnose-offer row">
      <p aria-live="polite">
        {hasFailed
          ? 'The text could not be carried over. Open Diagnose from the menu, and paste it there.'
          : `This is ${WHAT[kind]}. Diagnose can look for faults in it.`}
      </p>
      <button type="button" class="button primary" onClick={send}>
        Diagnose it
      </button>
    </div>
  );
}
