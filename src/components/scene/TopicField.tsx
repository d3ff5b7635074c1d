import type { JSX } from 'preact';
import type { Version } from '../../engine/model/mqtt.ts';
import { LONGEST_TEXT } from '../../engine/scenes/play.ts';
import type { Control } from '../../engine/scenes/scene.ts';
import { checkAs } from '../../engine/topics/check.ts';
import { TopicInput } from '../topic/TopicInput.tsx';
import { Visible } from '../topic/Visible.tsx';

export type FieldControl = Extract<Control, { kind: 'filter' | 'name' }>;

export const isField = (control: Control): control is FieldControl =>
  control.kind === 'filter' || control.kind === 'name';

interface Props {
  control: FieldControl;
  text: string;
  version: Version;
  onType: (text: string) => void;
  onSubmit: (text: string) => void;
}

/** A name or filter that is edited in place. The scene's sentence says what is wrong with an invalid one. */
export function TopicField({ control, text, version, onType, onSubmit }: Props): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit(text);
  }
  return (
    <form class="scene-field" data-control={control.id} onSubmit={submit}>
      <TopicInput
        label={control.label}
        value={text}
        onInput={onType}
        maxLength={LONGEST_TEXT}
        invalid={!checkAs(control.kind, text, version).valid}
      />
      <button type="submit" class="button primary">
        {control.submit}
      </button>
      {control.tries && (
        <div class="row presets">
          <span class="label">Try</span>
          {control.tries.map((each) => (
            <button type="button" class="button mono" onClick={() => onSubmit(each)}>
              <span>
                <Visible text={each} />
              </span>
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
