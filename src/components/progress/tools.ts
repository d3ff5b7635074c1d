// The buttons under “Your progress”: download, open, reset and undo.
import { counted, plural } from '../../engine/model/quantities.ts';
import { download } from '../share/download.ts';
import { type Progress, ProgressFileError, progressFileName, readProgressFile, writeProgressFile } from './file.ts';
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

const part = <Found extends HTMLElement>(name: string): Found =>
  document.querySelector(`[data-progress-${name}]`) as Found;

const picker = part<HTMLInputElement>('file');
const nameField = part<HTMLInputElement>('name');
const question = part<HTMLDialogElement>('question');
const undoButton = part('undo');

const inCourse = new Set([...document.querySelectorAll<HTMLElement>('main [data-progress]')].flatMap(idsOf));
const countOf = ({ solved }: Progress): number => new Set(solved.filter((id) => inCourse.has(id))).size;
const exercises = (count: number): string => counted(count, 'solved exercise');

const NOT_SAVED = ' This browser is not saving progress, so it will be gone when you leave this page.';
const CAN_UNDO = 'You can undo this until you leave the page.';

function tell(text: string): void {
  part('notice').textContent = text;
}

const stored = (): Progress => ({ solved: solvedIds(), lastLesson: lastLesson(), name: learnerName() });
const isEmpty = ({ solved, name }: Progress): boolean => solved.length === 0 && !name?.trim();

function downloadProgress(progress: Progress): void {
  download(progressFileName(progress), writeProgressFile(progress), 'application/json');
}

/** Only ever adds. Returns a warning if the browser will not keep it. */
function add(progress: Progress): string {
  if (progress.lastLesson && !lastLesson()) rememberLesson(progress.lastLesson);
  if (progress.name && !learnerName()?.trim()) rememberName(progress.name);
  return markSolved(...progress.solved) ? '' : NOT_SAVED;
}

function replaceWith(progress: Progress): string {
  clearProgress();
  return add(progress);
}

/** The changes since the page opened, the latest last. */
const changes: { before: Progress; after: Progress }[] = [];

/** Makes a change that Undo can take back. */
function undoably(change: () => void): void {
  const before = stored();
  change();
  const after = stored();
  if (writeProgressFile(before) !== writeProgressFile(after)) changes.push({ before, after });
  undoButton.hidden = changes.length === 0;
}

function undo(): void {
  const { before, after } = changes.pop() as (typeof changes)[number];
  // Another tab may have solved something since.
  const since = solvedIds().filter((id) => !after.solved.includes(id));
  const warning = replaceWith({ ...before, solved: [...before.solved, ...since] });
  tell(`Undone. This browser has ${exercises(countOf(stored()))} again.${warning}`);
  undoButton.hidden = changes.length === 0;
  if (undoButton.hidden) part('reset').focus();
}

const haveOneName = ({ name: one }: Progress, { name: another }: Progress): boolean =>
  Boolean(one && another && one.trim().localeCompare(another.trim(), undefined, { sensitivity: 'accent' }) === 0);

const summarise = (progress: Progress): string =>
  `${exercises(countOf(progress))} and ${progress.name?.trim() ? `the name “${progress.name.trim()}”` : 'no name'}`;

/** On a shared computer, the progress here can be another learner's. Only the reader can tell. */
async function askWhatToDo(file: Progress): Promise<string> {
  const here = stored();
  if (isEmpty(here) || haveOneName(here, file)) return 'add';
  part('owners').textContent = `This browser has ${summarise(here)}. The file has ${summarise(file)}.`;
  question.returnValue = '';
  question.showModal();
  await new Promise((resolve) => question.addEventListener('close', resolve, { once: true }));
  return question.returnValue;
}

function aboutUnknown(file: Progress): string {
  const unknown = new Set(file.solved).size - countOf(file);
  if (unknown === 0) return '';
  return ` The file has ${unknown} more that this version of the guide does not have. ${plural(unknown, 'It is', 'They are')} kept, but not counted.`;
}

function addFile(file: Progress): void {
  const before = countOf(stored());
  const warning = add(file);
  const added = exercises(countOf(stored()) - before);
  tell(`Added ${added} to the ${before} that you had here.${aboutUnknown(file)}${warning}`);
}

function switchToFile(file: Progress): void {
  const other = stored();
  downloadProgress(other);
  const warning = replaceWith(file);
  tell(
    `This browser now has your ${exercises(countOf(file))}. The progress that was here is in your downloads, as ${progressFileName(other)}.${aboutUnknown(file)}${warning}`,
  );
}

async function open(chosen: File): Promise<void> {
  try {
    const file = await readProgressFile(chosen);
    const answer = await askWhatToDo(file);
    if (answer === 'add') undoably(() => addFile(file));
    else if (answer === 'replace') undoably(() => switchToFile(file));
    else tell('The file was not opened. Your progress is unchanged.');
  } catch (error) {
    if (!(error instanceof ProgressFileError)) throw error;
    tell(`${error.message} Your progress is unchanged.`);
  }
}

// A name can be typed before this script arrives.
if (nameField.value) rememberName(nameField.value);
nameField.addEventListener('input', () => rememberName(nameField.value));
watchProgress(() => {
  nameField.value = learnerName() ?? '';
});

part('download').addEventListener('click', () => {
  const progress = stored();
  downloadProgress(progress);
  tell(`Downloaded a file with ${summarise(progress)}.`);
});

part('open').addEventListener('click', () => picker.click());
picker.addEventListener('change', () => {
  const [file] = picker.files ?? [];
  // Otherwise choosing the same file again would do nothing.
  picker.value = '';
  if (file) void open(file);
});

part('reset').addEventListener('click', () => {
  const removed = exercises(countOf(stored()));
  undoably(clearProgress);
  tell(`Removed ${removed}.${changes.length > 0 ? ` ${CAN_UNDO}` : ''}`);
});

undoButton.addEventListener('click', undo);
