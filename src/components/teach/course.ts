import { challengesInOrder, systemOf } from '../../catalog/challenges.ts';
import { exercisesOf, lessonsInOrder } from '../../catalog/lessons.ts';
import type { Plan } from '../../content/teaching/plans.ts';
import { exerciseAnchor, href, lessonHref } from '../site/href.ts';
import { labelIn, type Unit } from './class-list.ts';

/** Every exercise, by lesson, and then the challenges. */
export async function courseUnits(): Promise<Unit[]> {
  const lessons = (await lessonsInOrder()).map((lesson) => ({
    title: lesson.data.title,
    exercises: exercisesOf(lesson).map(({ id }, index) => ({
      id,
      label: `Exercise ${index + 1}`,
      href: `${lessonHref(lesson.id)}#${exerciseAnchor(id)}`,
    })),
  }));
  const challenges = (await challengesInOrder()).map((challenge) => ({
    id: systemOf(challenge).id,
    label: challenge.data.title,
    href: href(`/challenges/${challenge.id}/`),
  }));
  return [...lessons, { title: 'Challenges', exercises: challenges }];
}

/** An exercise or a challenge that a plan names, and its lesson. A wrong id stops the build. */
export function findExercise(course: Unit[], id: string): { unit: Unit; exercise: Unit['exercises'][number] } {
  for (const unit of course) {
    const exercise = unit.exercises.find((each) => each.id === id);
    if (exercise) return { unit, exercise };
  }
  throw new Error(`A class plan names "${id}", which is not an exercise or a challenge`);
}

/** The exercises that a plan sets, so that the table can show only those. */
export function planUnit({ title, activities }: Plan, course: Unit[]): Unit {
  const found = activities.flatMap(({ exercises = [] }) => exercises.map((id) => findExercise(course, id)));
  return { title, exercises: found.map(({ unit, exercise }) => ({ ...exercise, label: labelIn(unit, exercise) })) };
}
