import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gradeWriting, TOPIC_WORDS, type WriteTopic } from '../../engine/exercises/topics.ts';
import { plural } from '../../engine/model/quantities.ts';
import { checkAs } from '../../engine/topics/check.ts';
import { CheckMessage } from '../topic/CheckMessage.tsx';
import { Topic } from '../topic/Topic.tsx';
import { TopicInput } from '../topic/TopicInput.tsx';
import { Inline } from '../ui/Inline.tsx';
import { arrayOf, isFlag, isText, objectOf, oneOf, optional } from '../ui/shapes.ts';
import { useAttempt } from './attempt.ts';
import { ExerciseForm } from './ExerciseForm.tsx';
import { GoalRow, WhyWrong } from './GoalRow.tsx';
import { TopicList } from './TopicList.tsx';

interface Props {
  exercise: WriteTopic;
}

interface Writing {
  texts: readonly string[];
  /** The reader has still to find the invalid one among the suspects. */
  hunting: boolean;
  picked?: string;
}

export function WriteTopicIsland({ exercise }: Props): JSX.Element {
  const { write, start, suspects, version } = exercise;
  const isFilter = write === 'filter';
  const attempt = useAttempt<Writing>(exercise, {
    start: { texts: start, hunting: suspects !== undefined },
    shape: objectOf({
      texts: arrayOf(isText, start.length, start.length),
      hunting: suspects ? isFlag : oneOf([false]),
      picked: optional(isText),
    }),
    passes: ({ texts, hunting }) => !hunting && gradeWriting(exercise, texts).passed,
  });
  const { texts: answer, hunting, picked } = attempt.answer;

  // The choice that had the focus gives way to the field. A page that is opened again must not take the focus.
  const justFound = useRef(false);
  useLayoutEffect(() => {
    if (justFound.current) attempt.form.current?.querySelector('input')?.focus();
    justFound.current = false;
  }, [hunting]);

  const grade = gradeWriting(exercise, answer);
  const fault = answer.map((text) => text && checkAs(write, text, version)).find((check) => check && !check.valid);
  const blank = answer.every((text) => text === '');

  function whyWrong(): ComponentChildren {
    if (hunting) {
      const reply = suspects?.find(({ text }) => text === picked)?.reply ?? '';
      return picked === undefined ? 'Pick one first.' : <Inline text={`That one is valid. ${reply}`} />;
    }
    if (blank) return `Type a ${TOPIC_WORDS[write]} first.`;
    const written = String(answer.filter(Boolean).sort());
    const tempting = exercise.tempting.find((wrong) => String(wrong.answer.toSorted()) === written);
    if (tempting) return <Inline text={tempting.reply} />;
    if (fault) return <CheckMessage check={fault} />;
    const row = grade.rows.find(({ right }) => !right);
    return row && <WhyWrong row={row} write={write} />;
  }

  function check(): void {
    justFound.current = hunting && picked !== undefined && !checkAs(write, picked, version).valid;
    if (justFound.current) attempt.change((before) => ({ ...before, hunting: false }));
    else attempt.check();
  }

  const note = grade.passed
    ? 'Press Check to finish.'
    : suspects && 'That is the invalid one. Now correct it in the field above.';

  const solution = (): JSX.Element => (
    <>
      {suspects && (
        <>
          The invalid one is <TopicList texts={start} filter={isFilter} />.{' '}
        </>
      )}
      One answer is <TopicList texts={exercise.solution} filter={isFilter} />.
    </>
  );

  return (
    <ExerciseForm
      exercise={exercise}
      attempt={{ ...attempt, check }}
      wrong={whyWrong}
      note={!hunting && note}
      solution={solution}
    >
      {hunting ? (
        suspects?.map(({ text }) => (
          <div class="band outcome">
            <label class="option">
              <input
                type="radio"
                name="suspect"
                value={text}
                checked={picked === text}
                onChange={() => attempt.change((before) => ({ ...before, picked: text }))}
              />
              <Topic text={text} filter={isFilter} />
            </label>
          </div>
        ))
      ) : (
        <>
          <div class="band">
            <div class="row">
              {answer.map((text, index) => (
                <TopicInput
                  label={answer.length > 1 ? `Your ${TOPIC_WORDS[write]} ${index + 1}` : `Your ${TOPIC_WORDS[write]}`}
                  value={text}
                  invalid={text !== '' && !checkAs(write, text, version).valid}
                  onInput={(value) =>
                    attempt.change((before) => ({ ...before, texts: before.texts.with(index, value) }))
                  }
                />
              ))}
            </div>
            <p class="why tally">
              {fault ? (
                <CheckMessage check={fault} />
              ) : blank ? (
                'As you type, the rows below show the result.'
              ) : (
                <>
                  <TopicList texts={answer.filter(Boolean)} filter={isFilter} />{' '}
                  {plural(answer.filter(Boolean).length, 'gets', 'get')}{' '}
                  {grade.rows.filter(({ right }) => right).length} of {grade.rows.length} right.
                </>
              )}
            </p>
          </div>
          <ul class="plain-list">
            {grade.rows.map((row) => (
              <GoalRow row={row} write={write} judged={!blank && !fault} />
            ))}
          </ul>
        </>
      )}
    </ExerciseForm>
  );
}
