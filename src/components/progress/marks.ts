// Draws stored progress on any page, without waiting for an island: rings, and the mark on a solved exercise.
import { idsOf } from './ring.ts';
import { rememberLesson, solvedIds, watchProgress } from './store.ts';

function drawRing(ring: HTMLElement, solved: readonly string[]): void {
  const ids = idsOf(ring);
  const total = ids.length;
  const count = ids.filter((id) => solved.includes(id)).length;
  ring.style.setProperty('--done', `${(100 * count) / total}%`);
  ring.role = 'img';
  ring.ariaLabel = `${count} of ${total} solved:`;
  if (count === 0) delete ring.dataset.state;
  else ring.dataset.state = count === total ? 'done' : 'begun';
}

function draw(): void {
  const solved = solvedIds();
  for (const ring of document.querySelectorAll<HTMLElement>('[data-progress]')) drawRing(ring, solved);
  for (const exercise of document.querySelectorAll<HTMLElement>('[data-exercise]')) {
    exercise.toggleAttribute('data-solved', solved.includes(exercise.dataset.exercise ?? ''));
  }
}

export function followProgress(): void {
  watchProgress(draw);
  const lesson = document.querySelector<HTMLMetaElement>('meta[name="lesson"]')?.content;
  if (lesson) rememberLesson(lesson);
}
