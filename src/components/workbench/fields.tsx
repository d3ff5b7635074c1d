import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shorten } from '../../engine/model/phrase.ts';
import { type Check, checkFilter, checkName } from '../../engine/topics/check.ts';
import { CheckMessage } from '../topic/CheckMessage.tsx';
import { Topic } from '../topic/Topic.tsx';
import { TopicInput } from '../topic/TopicInput.tsx';
import { Segments } from '../ui/Segments.tsx';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

const LONGEST_OPTION = 70;

export function Select<Value>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: Options<Value> }): JSX.Element {
  const id = useId();
  const choose = (option?: readonly [Value, string]): void => option && onChange(option[0]);
  return (
    <div class="wb-field">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="field"
        value={options.findIndex(([each]) => each === value)}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex])}
      >
        {options.map(([, text], index) => (
          <option value={index}>{shorten(text, LONGEST_OPTION)}</option>
        ))}
      </select>
    </div>
  );
}

/** A few choices side by side, under a label. */
export function SegmentsField<Value>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: Options<Value> }): JSX.Element {
  const id = useId();
  return (
    <div class="wb-field">
      <span class="label" id={id}>
        {label}
      </span>
      <Segments
        name={id}
        aria-labelledby={id}
        value={value}
        options={options.map(([value, label]) => ({ value, label }))}
        onPick={onChange}
      />
    </div>
  );
}

export function Tick({ label, value, onChange }: FieldProps<boolean | undefined>): JSX.Element {
  return (
    <label class="wb-tick">
      <input
        type="checkbox"
        checked={!!value}
        onChange={(event) => onChange(event.currentTarget.checked || undefined)}
      />
      {label}
    </label>
  );
}

interface NumberProps extends FieldProps<number | undefined> {
  max: number;
  min?: number;
  step?: number;
  /** What an empty field means. Without this, a number is required. */
  placeholder?: string;
}

/** Reports the number as it is typed. The form around it refuses one that is out of range. */
export function NumberField({ label, value, onChange, min = 0, ...limits }: NumberProps): JSX.Element {
  return (
    <label class="wb-field">
      <span class="label">{label}</span>
      <input
        class="field"
        type="number"
        min={min}
        {...limits}
        required={limits.placeholder === undefined}
        defaultValue={value}
        onInput={({ currentTarget: input }) => onChange(input.value === '' ? undefined : input.valueAsNumber)}
      />
    </label>
  );
}

const VERBATIM = { autocapitalize: 'none', autocomplete: 'off', autocorrect: 'off', spellcheck: false } as const;

interface TextProps extends FieldProps<string | undefined> {
  /** What an empty field means. Without this, text is required. */
  placeholder?: string;
  onFocus?: () => void;
}

/** One line of text. An empty field gives `undefined`. */
export function TextField({ label, value = '', onChange, ...rest }: TextProps): JSX.Element {
  return (
    <label class="wb-field">
      <span class="label">{label}</span>
      <input
        class="field"
        required={rest.placeholder === undefined}
        {...VERBATIM}
        {...rest}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value || undefined)}
      />
    </label>
  );
}

export function PayloadField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  const id = useId();
  return (
    <div class="wb-field">
      <label class="label" for={id}>
        {label}
      </label>
      <textarea
        id={id}
        class="field mono"
        rows={1}
        {...VERBATIM}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

interface TopicProps extends FieldProps<string> {
  check: Check;
  filter?: boolean;
}

/** A name or filter, drawn level by level and checked as it is typed. */
export function TopicField({ label, value, onChange, check, filter }: TopicProps): JSX.Element {
  return (
    <div class="wb-field">
      <TopicInput label={label} value={value} onInput={onChange} invalid={!check.valid} />
      {value && <Topic text={value} filter={filter} badColumn={check.valid ? undefined : check.column} />}
      <p class="wb-hint" aria-live="polite">
        <CheckMessage check={check} onFix={onChange} />
      </p>
    </div>
  );
}

/** The same where empty means none. A filter here is never a shared one, which is how 3.1.1 reads every filter. */
export function OptionalTopic({
  value,
  onChange,
  ...rest
}: FieldProps<string | undefined> & { filter?: boolean }): JSX.Element {
  const check: Check = !value ? { valid: true } : rest.filter ? checkFilter(value, '3.1.1') : checkName(value);
  return <TopicField {...rest} value={value ?? ''} check={check} onChange={(text) => onChange(text || undefined)} />;
}

interface FoldProps {
  summary: ComponentChildren;
  class: string;
  startOpen?: boolean;
  children: ComponentChildren;
}

/** A folded section, whose contents cost nothing while it is shut. */
export function Fold({ summary, class: className, startOpen = false, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(startOpen);
  const details = useRef<HTMLDetailsElement>(null);
  // What the reader unfolds is often at the foot of the screen, or behind a form's Save button.
  useLayoutEffect(() => {
    if (open && details.current?.matches(':focus-within')) details.current.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <details ref={details} class={className} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div>{children}</div>}
    </details>
  );
}
