import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Citations } from '../../engine/model/rules.ts';
import { EmbedButton } from '../embed/EmbedButton.tsx';
import { downloadJson } from '../share/download.ts';
import { encodeFragment } from '../share/fragment.ts';
import { OnlyHere } from '../share/OnlyHere.tsx';
import { href } from '../site/href.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { explainError } from '../workbench/admit.ts';
import { Dialog } from '../workbench/Dialog.tsx';
import { mayHoldSecrets } from '../workbench/secrets.ts';
import { type Authored, fromShared, toShared } from './format.ts';
import { LearnerView, type Opened } from './LearnerView.tsx';
import { Part } from './Part.tsx';
import type { Review } from './review.ts';

interface Props extends Authored {
  citations: Citations;
}

/** The exercise as a learner will get it: through JSON and the same gate. */
async function pack(authored: Authored): Promise<Opened> {
  const shared = toShared(authored);
  return { ...fromShared(JSON.parse(JSON.stringify(shared))), fragment: await encodeFragment(shared) };
}

function Ways({ opened }: { opened: Opened }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const { fragment, draft } = opened;
  const page = location.origin + href('/exercise/');
  const saveFile = (): void => downloadJson(draft.title, 'exercise', `${JSON.stringify(toShared(opened), null, 2)}\n`);
  return (
    <div class="wb-form">
      <p>
        The link contains the whole exercise. Nothing is uploaded, so a link that you have sent does not change when you
        edit the exercise.
      </p>
      <textarea
        ref={field}
        class="field mono wb-link"
        aria-label="Link to the exercise"
        readOnly
        rows={4}
        value={`${page}#${fragment}`}
      />
      <OnlyHere what="link" />
      <div class="row">
        <CopyButton label="Copy link" from={field} />
        <button type="button" class="button" onClick={saveFile}>
          Download as a file
        </button>
        <EmbedButton address={href(`/embed/exercise/#${fragment}`)} title={draft.title} prominent />
      </div>
      <p class="wb-hint muted">
        Learners open the file at {page}. To edit it, open it in the workbench. Learners can see the solution after the
        last hint, so this is for practice and not for exams.
      </p>
    </div>
  );
}

/** The dialog of the preview, or of the link, file and embed. */
function Packed({ purpose, citations, draft, scenario }: Props & { purpose: Purpose }): JSX.Element | null {
  const [opened, setOpened] = useState<Opened>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    pack({ draft, scenario }).then(setOpened, (error) => setProblem(explainError(error)));
  }, [draft, scenario]);
  if (problem) {
    return (
      <p class="wb-error" role="alert">
        {problem}
      </p>
    );
  }
  if (!opened) return null;
  if (purpose === 'Share the exercise') return <Ways opened={opened} />;
  return <LearnerView key={opened.fragment} {...opened} citations={citations} />;
}

const PURPOSES = ['Preview as the learner', 'Share the exercise'] as const;
type Purpose = (typeof PURPOSES)[number];

export function Sharing({ review, ...props }: Props & { review: Review }): JSX.Element {
  const [purpose, setPurpose] = useState<Purpose>();
  const { problems, hasCheapWin } = review;
  const isReady = problems.length === 0;
  return (
    <Part title="Try it and share it">
      <div class="set-status" role="status">
        <Verdict tone={isReady ? 'match' : 'attention'}>{isReady ? 'Ready to share.' : 'Not ready to share.'}</Verdict>{' '}
        {isReady && props.draft.type === 'repair' && 'The start fails, and your solution passes.'}
        {!isReady && (
          <ul>
            {problems.map((problem) => (
              <li>{problem}</li>
            ))}
          </ul>
        )}
      </div>
      {hasCheapWin && (
        <p class="wb-caution">
          The learner can also pass with the filter <code>#</code>. To stop that, add a message that the client must not
          get.
        </p>
      )}
      {mayHoldSecrets(props.scenario) && (
        <p class="wb-hint muted">
          The learner gets made-up passwords, and no comments in access rules or bridge lines.
        </p>
      )}
      <div class="row">
        {PURPOSES.map((name) => (
          <button
            type="button"
            class={isReady && name === 'Share the exercise' ? 'button primary' : 'button'}
            aria-haspopup="dialog"
            aria-disabled={!isReady}
            onClick={() => isReady && setPurpose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      {purpose && (
        <Dialog key={purpose} title={purpose} onClose={() => setPurpose((now) => (now === purpose ? undefined : now))}>
          {() => <Packed {...props} purpose={purpose} />}
        </Dialog>
      )}
    </Part>
  );
}
