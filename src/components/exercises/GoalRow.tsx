import type { JSX } from 'preact';
import { type GradedRow, TOPIC_WORDS } from '../../engine/exercises/topics.ts';
import type { TopicKind } from '../../engine/topics/check.ts';
import { describeExplanation } from '../../engine/topics/describe.ts';
import { comparisonOf, Reason } from '../topic/Reason.tsx';
import { Sentence } from '../topic/Sentence.tsx';
import { Topic } from '../topic/Topic.tsx';
import { Verdict } from '../ui/Verdict.tsx';

const WORDS = {
  filter: {
    take: { goal: 'Receive', met: 'Received', unmet: 'Not received.' },
    leave: { goal: 'Do not receive', met: 'Not received', unmet: 'Received.' },
  },
  name: {
    take: { goal: 'Must match', met: 'Match', unmet: 'No match.' },
    leave: { goal: 'Must not match', met: 'No match', unmet: 'Match.' },
  },
};

interface Props {
  row: GradedRow;
  /** What the reader is writing. The row holds the other kind of topic. */
  write: TopicKind;
}

export function GoalRow({ row, write, judged }: Props & { judged: boolean }): JSX.Element {
  const { goal, met, unmet } = WORDS[write][row.wanted ? 'take' : 'leave'];
  return (
    <li class="band outcome">
      <div class="goal">
        <span class="label">{goal}</span>
        <Topic
          text={row.text}
          filter={write === 'name'}
          comparison={row.right ? undefined : comparisonOf(row.explanation)}
        />
      </div>
      {judged && (
        <p class="why">
          <Verdict tone={row.right ? 'match' : 'attention'}>{row.right ? met : unmet}</Verdict>{' '}
          {!row.right && <Reason explanation={row.explanation} />}
        </p>
      )}
    </li>
  );
}

/** One unmet goal as a sentence that stands alone. */
export function WhyWrong({ row, write }: Props): JSX.Element {
  return (
    <>
      Your {TOPIC_WORDS[write]} {row.wanted ? 'does not match' : 'also matches'}{' '}
      <Topic text={row.text} filter={write === 'name'} />. <Sentence phrase={describeExplanation(row.explanation)} />
    </>
  );
}
