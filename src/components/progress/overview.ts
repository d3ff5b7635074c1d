// The course's front page: what is solved, where to go on, and export, import and reset.

import { counted, plural } from '../../engine/model/quantities.ts';
import { download } from '../share/download.ts';
import { exerciseAnchor } from '../site/href.ts';
import { type Progress, ProgressFileError, progressFileName, readProgressFile, writeProgressFile } from './file.ts';
import { lessonToResume } from './resume.ts';
import { idsOf } from './ring.ts';
import {
  clearProgress,
  lastLesson,
  learnerName,
  markSolved,
  rememberLesson,
  rememberName,
  solvedIds,
  watchProgress,
} from './store.ts';

const find = <Found extends HTMLElement>(selector: string, within: ParentNode = document): Found =>
  within.querySelector(selector) as Found;

const resume = find<HTMLAnchorElement>('[data-resume]');
const picker = find<HTMLInputElement>('[data-progress-file]');
const nameField = find<HTMLInputElement>('[data-progress-name]');
const undo = find('[data-progress-undo]');
const course = [...document.querySelectorAll<HTMLElement>('main [data-progress]')].map((ring) => ({
  id: ring.dataset.progress ?? '',
  link: ring.parentElement as HTMLAnchorElement,
  ids: idsOf(ring),
}));
const isInCourse = (id: string): boolean => course.some(({ ids }) => ids.includes(id));
const solvedCount = (): number => solvedIds().filter(isInCourse).length;

const tell = (text: string): void => {
  find('[data-progress-notice]').textContent = text;
};
const exercises = (count: number): string => counted(count, 'solved exercise');
const NOT_SAVED = ' This browser is not saving progress, so it will be gone when you leave this page.';

function draw(): void {
  nameField.value = learnerName() ?? '';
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

const snapshot = (): Progress => ({ solved: solvedIds(), lastLesson: lastLesson(), name: learnerName() });

/** Only ever adds. Returns a warning if the browser will not keep it. */
function merge(progress: Progress): string {
  if (progress.lastLesson && !lastLesson()) rememberLesson(progress.lastLesson);
  if (progress.name && !learnerName()) rememberName(progress.name);
  return markSolved(...progress.solved) ? '' : NOT_SAVED;
}

/** On a shared computer, an import would put one learner's work under the name of another. */
function assertSameLearner(inFile?: string, here = ''): void {
  const name = here.trim();
  if (!inFile || !name || inFile.localeCompare(name, undefined, { sensitivity: 'accent' }) === 0) return;
  throw new ProgressFileError(
    `That file has the name “${inFile}”, but the progress here has the name “${name}”. If that is another person, press Reset and import again. If both are you, empty the name and import again.`,
  );
}

async function importFile(file: File): Promise<void> {
  try {
    const progress = await readProgressFile(file);
    assertSameLearner(progress.name, learnerName());
    const before = solvedCount();
    const warning = merge(progress);
    const unknown = new Set(progress.solved.filter((id) => !isInCourse(id))).size;
    const rest =
      unknown > 0
        ? ` The file has ${unknown} more that this version of the guide does not have. ${plural(unknown, 'It is', 'They are')} kept, but not counted.`
        : '';
    tell(`Added ${exercises(solvedCount() - before)} to the ${before} that you had here.${rest}${warning}`);
  } catch (error) {
    if (!(error instanceof ProgressFileError)) throw error;
    tell(`${error.message} Your progress is unchanged.`);
  }
}

/** Each reset since the page opened, so that pressing Reset twice loses nothing. */
const cleared: Progress[] = [];

// A name can be typed before this script arrives.
if (nameField.value) rememberName(nameField.value);
nameField.addEventListener('input', () => rememberName(nameField.value));

find('[data-progress-export]').addEventListener('click', () => {
  const progress = snapshot();
  download(progressFileName(progress), writeProgressFile(progress), 'application/json');
  tell(`Exported ${exercises(solvedCount())}.`);
});

find('[data-progress-import]').addEventListener('click', () => picker.click());
picker.addEventListener('change', async () => {
  const file = picker.files?.[0];
  if (file) await importFile(file);
  // Otherwise choosing the same file again would do nothing.
  picker.value = '';
});

find('[data-progress-reset]').addEventListener('click', () => {
  cleared.push(snapshot());
  tell(`Removed ${exercises(solvedCount())}. You can undo this until you leave the page.`);
  clearProgress();
  undo.hidden = false;
});

undo.addEventListener('click', () => {
  const warning = cleared.splice(0).map(merge).find(Boolean) ?? '';
  tell(`Your progress is restored.${warning}`);
  undo.hidden = true;
  find('[data-progress-reset]').focus();
});

watchProgress(draw);
