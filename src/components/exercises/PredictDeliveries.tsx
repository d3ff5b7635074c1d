import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeMistakes } from '../../engine/exercises/base.ts';
import { causeOfOutcome } from '../../engine/exercises/causes.ts';
import {
  describeAnswer,
  type GradedQuestion,
  type Guess,
  gradeDeliveries,
  type PredictDeliveries,
  type Question,
  questionsOf,
} from '../../engine/exercises/deliveries.ts';
import { conceptsIn, showing } from '../../engine/explain/shown.ts';
import { listed } from '../../engine/model/phrase.ts';
import { simulate } from '../../engine/scenario/simulate.ts';
import { Pill } from '../stage/Pill.tsx';
import { Stage, type StageSetting } from '../stage/Stage.tsx';
import { Sentence } from '../topic/Sentence.tsx';
import { Topic } from '../topic/Topic.tsx';
import { Inline } from '../ui/Inline.tsx';
import { objectOf, optional } from '../ui/shapes.ts';
import { Verdict } from '../ui/Verdict.tsx';
import { useAttempt } from './attempt.ts';
import { Because } from './Because.tsx';
import { ExerciseForm } from './ExerciseForm.tsx';
import { GuessFields, shapeOfGuess } from './GuessFields.tsx';
import { OpeningPicture } from './OpeningPicture.tsx';

/** By the index of the question. */
type Guesses = Record<number, Guess | undefined>;

interface Props extends StageSetting {
  exercise: PredictDeliveries;
}

export function PredictDeliveriesIsland({ exercise, ...setting }: Props): JSX.Element {
  const { scenario, counts } = exercise;
  const run = useMemo(() => simulate(scenario), [scenario]);
  const shown = useMemo(() => showing(conceptsIn(scenario, setting.taught)), [scenario]);
  const questions = questionsOf(exercise);
  const grade = (guesses: Guesses): ReturnType<typeof gradeDeliveries> =>
    gradeDeliveries(
      exercise,
      run,
      questions.map((_, index) => guesses[index]),
    );
  const attempt = useAttempt<Guesses>(exercise, {
    start: {},
    shape: objectOf(Object.fromEntries(questions.map((_, index) => [index, optional(shapeOfGuess(exercise))]))),
    passes: (guesses) => grade(guesses).passed,
  });
  const { rows: checked = [], passed } = attempt.checked ? grade(attempt.checked) : {};
  const incomplete = checked.some(({ mistake }) => mistake === 'unanswered');
  const isGraded = checked.length > 0 && !incomplete;
  // The stage costs more to draw than the verdict above it, so it follows just after the verdict has been painted.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(isGraded), [isGraded]);
  const told = incomplete ? [] : checked.filter(({ mistake }) => passed || mistake);
  /** A payload alone names a message, unless it is sent to several topics. */
  const needsTopic = ({ payload, topic }: Question): boolean =>
    questions.some((other) => other.payload === payload && other.topic !== topic);

  function mark(index: number): JSX.Element | false | undefined {
    const row = checked[index];
    // A mark is about the answer that was checked, so it goes when that answer changes.
    if (!row || JSON.stringify(attempt.checked?.[index]) !== JSON.stringify(attempt.answer[index])) return;
    if (incomplete) return row.mistake === 'unanswered' && <Verdict tone="attention">Not answered</Verdict>;
    return <Verdict tone={row.mistake ? 'attention' : 'match'}>{row.mistake ? 'Wrong' : 'Right'}</Verdict>;
  }

  function ask(question: Question, index: number): JSX.Element {
    const { clients, payload, topic } = question;
    const who = listed(clients.map((client) => [client])).join('');
    const message = `${payload || 'the empty message'} on ${topic}`;
    const label = (
      <>
        {counts ? 'Copies of' : 'Gets'} <Pill payload={payload} />
        {needsTopic(question) && [' on ', <Topic text={topic} />]}
        {clients.length > 1 && [' for ', <b>{who}</b>, ' together']}
        {counts ? ':' : '?'}
      </>
    );
    return (
      <div class="guess">
        <GuessFields
          {...{ exercise, index, label }}
          spoken={counts ? `Copies of ${message} for ${who}` : `Does ${who} get ${message}?`}
          guess={attempt.answer[index]}
          onChange={(change) => attempt.change((before) => ({ ...before, [index]: change(before[index] ?? []) }))}
        />
        {mark(index)}
      </div>
    );
  }

  function askAbout(fits: (clients: Question['clients']) => boolean): JSX.Element[] | undefined {
    const asked = questions.flatMap((question, index) => (fits(question.clients) ? ask(question, index) : []));
    return asked.length > 0 ? asked : undefined;
  }

  const answer = (row: GradedQuestion): JSX.Element => (
    <Sentence phrase={describeAnswer(exercise, row, needsTopic(row))} />
  );

  const ofGroups = askAbout(({ length }) => length > 1);
  return (
    <ExerciseForm
      exercise={exercise}
      attempt={attempt}
      wrong={() =>
        incomplete
          ? `Answer every question first.${counts ? ' If nothing arrives, pick 0.' : ''}`
          : `${describeMistakes(told.length, questions.length)} Read why above, or watch it run below.`
      }
      solution={() => grade({}).rows.map((row) => <span class="solution-line">{answer(row)}</span>)}
      stage={isGraded && isPainted && <Stage {...{ scenario, run, ...setting }} caption="Now watch it run." />}
    >
      <OpeningPicture
        {...{ scenario, run, shown }}
        extras={(client) => askAbout((clients) => clients.length === 1 && clients[0] === client)}
      />
      {ofGroups && <div class="band extras">{ofGroups}</div>}
      {told.map((row) => (
        <p class="band why answer">
          <Verdict tone={passed ? 'match' : 'attention'}>
            <span class="visually-hidden">{passed ? 'Right:' : 'In fact:'}</span>
          </Verdict>
          <span>
            <strong>{answer(row)}</strong> {row.reply && <Inline text={`${row.reply} `} />}
            <Because cause={causeOfOutcome(run, row, shown)} />
          </span>
        </p>
      ))}
    </ExerciseForm>
  );
}
