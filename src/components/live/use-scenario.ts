import { useEffect, useState } from 'preact/hooks';
import type { Preset } from '../../content/presets/preset.ts';
import '../../engine/two-brokers/install.ts';
import { explainError, readScenarioFile } from '../workbench/admit.ts';
import { linkedWork, type Piece } from '../workbench/work.ts';

export interface Chosen {
  /** Absent while a link is being opened, and after a link or file that could not be. */
  piece?: Piece & { preset?: string };
  fault?: string;
}

export interface Choosing extends Chosen {
  pick(id: string): void;
  open(file: File): void;
}

/**
 * The scenario to play. The address names it just as the workbench's does, and gives nothing but the scenario and its
 * title. `onLink` is called when the address first names one.
 */
export function useScenario(presets: readonly Preset[], onLink: () => void): Choosing {
  const [chosen, choose] = useState<Chosen>({ piece: presets[0] && { ...presets[0], preset: presets[0].id } });
  const rename = (fragment: string): void => history.replaceState(null, '', location.pathname + fragment);

  async function followAddress(): Promise<void> {
    const { hash } = location;
    const linked = await linkedWork(hash, presets).then(
      (piece): Chosen | undefined => piece && { piece },
      (error): Chosen => ({ fault: `The link was not opened. ${explainError(error)}` }),
    );
    if (!linked || hash !== location.hash) return;
    choose(linked);
    // After Back or a reload, the reader may have gone on to another task.
    if (!history.state?.isOpened) onLink();
    history.replaceState({ isOpened: true }, '');
  }

  useEffect(() => {
    void followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, []);

  return {
    ...chosen,
    pick(id) {
      rename(`#preset=${id}`);
      void followAddress();
    },
    open(file) {
      rename('');
      readScenarioFile(file).then(
        ({ scenario }) => choose({ piece: { scenario, title: file.name } }),
        (error) => choose({ fault: `The file was not opened. ${explainError(error)}` }),
      );
    },
  };
}
