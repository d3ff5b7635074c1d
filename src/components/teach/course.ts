import { challengesInOrder, systemOf } from '../../catalog/challenges.ts';
import { exercisesOf, lessonsInOrder } from '../../catalog/lessons.ts';
import { exerciseAnchor, href, lessonHref } from '../site/href.ts';
import type { Unit } from './class-list.ts';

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
