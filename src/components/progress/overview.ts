// The course's front page: what is solved, and where to go on.
import { exerciseAnchor } from '../site/href.ts';
import { lessonToResume } from './resume.ts';
import { idsOf } from './ring.ts';
import { lastLesson, solvedIds, watchProgress } from './store.ts';

const find = <Found extends HTMLElement>(selector: string, within: ParentNode = document): Found =>
  within.querySelector(selector) as Found;

const resume = find<HTMLAnchorElement>('[data-resume]');
const course = [...document.querySelectorAll<HTMLElement>('main [data-progress]')].map((ring) => ({
  id: ring.dataset.progress ?? '',
  link: ring.parentElement as HTMLAnchorElement,
  ids: idsOf(ring),
}));

function draw(): void {
  const solvedNow = solvedIds();
  const stops = course.map(({ id, link, ids }) => ({
    id,
    link,
    next: ids.find((exercise) => !solvedNow.includes(exercise)),
    solved: ids.filter((exercise) => solvedNow.includes(exercise)).length,
    total: ids.length,
  }));
  for (const { link, solved, total } of stops) {
    const count = link.querySelector('[data-stop-count]');
    if (count) count.textContent = solved > 0 ? `${solved} of ${total} solved` : `${total} exercises`;
  }

  const solved = stops.reduce((sum, stop) => sum + stop.solved, 0);
  const lessons = stops.filter(({ id }) => id !== 'challenges');
  const lesson = lessonToResume(lessons, lastLesson());
  const stop = lesson ?? stops.at(-1);
  if (!stop) return;
  const begun = solved > 0 || lessons.some(({ id }) => id === lastLesson());
  const place = lesson?.solved && lesson.next ? `#${exerciseAnchor(lesson.next)}` : '';
  resume.href = stop.link.href + place;
  find('[data-resume-label]', resume).textContent = !stop.next
    ? 'You have solved everything'
    : begun
      ? 'Continue learning'
      : 'Start here';
  find('[data-resume-title]', resume).textContent = find('[data-stop-title]', stop.link).textContent;
  find<HTMLProgressElement>('progress', resume).value = solved;
  find('[data-resume-count]', resume).textContent = String(solved);
}

watchProgress(draw);
