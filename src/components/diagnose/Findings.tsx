import { Circle, Info, Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FileKind } from '../../engine/diagnose/diagnosis.ts';
import type { Finding } from '../../engine/diagnose/finding.ts';
import { listed, plainText } from '../../engine/model/phrase.ts';
import { href } from '../site/href.ts';
import { ShowMore } from '../ui/ShowMore.tsx';
import { FixView } from './FixView.tsx';
import { Lines } from './Lines.tsx';
import type { Watch } from './Watch.tsx';
import { Words } from './Words.tsx';
import type { Reading } from './worker.ts';

const AT_A_TIME = 15;
const LOOKS = { fault: [TriangleAlert, 'Fault'], risk: [Circle, 'Risk'], note: [Info, 'Note'] } as const;
const SOURCES: Record<FileKind, string> = {
  'mosquitto-log': 'the log',
  'mosquitto-conf': 'the configuration',
  'mosquitto-acl': 'the rules',
  'emqx-acl': 'the rules',
  'aws-policy': 'the policy',
  unknown: 'the file',
};

function Actions({ finding: { replay, guide, cause } }: { finding: Finding }): JSX.Element {
  const [player, setPlayer] = useState<{ Watch: typeof Watch } | 'failed'>();
  const isOpen = typeof player === 'object';
  const toggle = (): unknown =>
    isOpen ? setPlayer(undefined) : import('./Watch.tsx').then(setPlayer, () => setPlayer('failed'));
  return (
    <>
      <div class="row">
        {replay && (
          <button type="button" class="button primary" aria-expanded={isOpen} onClick={toggle}>
            <Play /> Watch it happen
          </button>
        )}
        <a class="button" href={href(guide as `/${string}`)}>
          {guide.startsWith('/learn/') ? 'Lesson' : 'Troubleshooting guide'}
        </a>
        <a class="button quiet" href={href(`/diagnose/${cause}/`)}>
          About this cause
        </a>
      </div>
      {player === 'failed' && (
        <p class="load-failure" role="alert">
          The simulation did not load. Check your connection, and reload the page.
        </p>
      )}
      {isOpen && replay && <player.Watch replay={replay} cause={cause} />}
    </>
  );
}

/** The finding from which the reader followed a link. After Back, findings come too late for the browser to scroll. */
const leftFrom = (): number | undefined => history.state?.finding;

function Card({ finding, reading, index }: { finding: Finding; reading: Reading; index: number }): JSX.Element {
  const { severity, certainty, cause, title, detail, evidence, fix } = finding;
  const [isOpen, setOpen] = useState(index === leftFrom() || (index === 0 && severity !== 'note'));
  const summary = useRef<HTMLElement>(null);
  useEffect(() => {
    if (index !== leftFrom()) return;
    history.replaceState(null, '');
    summary.current?.closest('li')?.scrollIntoView();
    summary.current?.focus();
  }, []);
  function noteLeaving({ target }: MouseEvent): void {
    if ((target as Element).closest('a')) history.replaceState({ finding: index }, '');
  }
  const [Icon, word] = LOOKS[severity];
  const sources = new Set(evidence.map(({ file }) => SOURCES[reading.diagnosis.files[file]?.kind ?? 'unknown']));
  return (
    <li class="finding card" data-severity={severity} data-cause={cause}>
      <p class="standing">
        <Icon /> <b>{word}</b> {certainty} by {plainText(listed([...sources].map((source) => [source])))}
      </p>
      <h3>
        <Words phrase={title} />
      </h3>
      <p class="detail">
        <Words phrase={detail} />
      </p>
      <details open={isOpen} onClickCapture={noteLeaving} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary ref={summary}>The lines and the fix</summary>
        {isOpen && (
          <div class="stack">
            <Lines evidence={evidence} names={reading.files.map(({ name }) => name)} />
            <FixView fix={fix} lead={severity === 'note' ? undefined : 'Fix.'} />
            <Actions finding={finding} />
          </div>
        )}
      </details>
    </li>
  );
}

export function Findings({ reading }: { reading: Reading }): JSX.Element {
  const { findings } = reading.diagnosis;
  const [most, setMost] = useState(Math.max(AT_A_TIME, (leftFrom() ?? 0) + 1));
  return (
    <>
      <ol class="findings plain-list" aria-label="Findings, worst first">
        {findings.slice(0, most).map((finding, index) => (
          <Card key={index} finding={finding} reading={reading} index={index} />
        ))}
      </ol>
      <ShowMore left={findings.length - most} onClick={() => setMost(most + AT_A_TIME)} />
    </>
  );
}
