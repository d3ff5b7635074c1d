import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Citations } from '../../engine/model/rules.ts';
import { encodeFragment } from '../share/fragment.ts';
import { href } from '../site/href.ts';
import { useFileDrop } from '../ui/file-drop.ts';
import { OpenButton } from '../ui/OpenButton.tsx';
import { explainError, readJsonFile } from '../workbench/admit.ts';
import { fromShared } from './format.ts';
import { LearnerView } from './LearnerView.tsx';
import { useLinkedExercise } from './use-linked-exercise.ts';

/** Where a learner opens an exercise's link or file. */
export function ExercisePage({ citations }: { citations: Citations }): JSX.Element {
  const linked = useLinkedExercise();
  const { opened, problem } = linked ?? {};
  const [fileProblem, setFileProblem] = useState<string>();
  useEffect(() => setFileProblem(undefined), [linked]);

  /** A file goes into the address, so that a reload brings it back. */
  async function openFile([file]: File[]): Promise<void> {
    if (!file) return;
    try {
      const value = await readJsonFile(file);
      fromShared(value);
      location.hash = await encodeFragment(value);
      setFileProblem(undefined);
    } catch (error) {
      setFileProblem(`The file was not opened. ${explainError(error)}`);
    }
  }
  useFileDrop(openFile);

  const failure = fileProblem ?? (problem && `The link was not opened. ${problem}`);
  return (
    <div class="shared-page">
      {opened && <LearnerView key={opened.fragment} {...opened} citations={citations} />}
      {failure && (
        <p class="load-failure" role="alert">
          {failure}
        </p>
      )}
      {linked && (
        <>
          <p class={opened && 'muted'}>
            {opened
              ? 'Your answers stay in this tab. Nobody else sees them, and they are no part of your progress in the course.'
              : 'Did someone set an exercise for you? Follow their link, or open their file here. Nothing is uploaded.'}
          </p>
          <div class="row">
            <OpenButton json onOpen={openFile}>
              Open an exercise file…
            </OpenButton>
            <a href={href('/workbench/')}>Set your own exercise in the workbench</a>
          </div>
        </>
      )}
    </div>
  );
}
