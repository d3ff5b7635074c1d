import * as v from 'valibot';
import type { Input } from '../../engine/analysis/matcher/query.ts';
import { recognise, TELLING_LENGTH } from '../../engine/diagnose/recognise.ts';
import { withoutSecrets } from '../../engine/diagnose/settings/secrets.ts';
import { FORMATS, type Format } from '../../engine/import/formats.ts';
import { deleteText, isAgeing, loadText, storeText } from '../share/long-texts.ts';
import { readSessionJson } from '../site/storage.ts';
import type { History } from '../ui/history.ts';
import { SETTINGS } from './open-link.ts';

const KEY = 'mqtt-field-guide:matcher';
const STEPS_KEPT = 20;

/** Session storage is written at once, so all that can be typed goes there. It is small, so little else does. */
const LONGEST_AT_HAND = { present: 300_000, past: 10_000 };

const StoredInput = v.object({
  ...SETTINGS,
  text: v.string(),
  format: v.optional(v.picklist(Object.keys(FORMATS) as Format[])),
  column: v.optional(v.pipe(v.number(), v.integer())),
});
const Settings = v.pipe(v.string(), v.parseJson(), v.omit(StoredInput, ['text']));
const Part = v.union([v.string(), v.object({ key: v.string() })]);
/** A step is its text, and the rest of it as JSON. `open` is set while a matcher page is using the long texts. */
const Draft = v.object({ format: v.literal(2), open: v.boolean(), steps: v.array(v.tuple([Part, Part])) });
const FirstDraft = v.object({ format: v.literal(1), input: StoredInput });
type Part = v.InferOutput<typeof Part>;
type Draft = v.InferOutput<typeof Draft>;

/** The keys of the long texts that this tab has stored, and the texts that are on their way there. */
const keys = new Map<string, string>();
const storing = new Map<string, Promise<unknown>>();
/** The keys of ageing texts, which are deleted once the draft no longer names them. */
const outdated = new Set<string>();
let latest: readonly Input[] = [];

function readDraft(): Draft | undefined {
  const draft = readSessionJson(KEY);
  return v.is(Draft, draft) ? draft : undefined;
}

const writeDraft = (draft: Draft): void => sessionStorage.setItem(KEY, JSON.stringify(draft));

function store(text: string): Promise<unknown> {
  const stored =
    storing.get(text) ??
    storeText(text)
      .then((key) => keys.set(text, key))
      .finally(() => storing.delete(text));
  storing.set(text, stored);
  return stored;
}

/** A broker's configuration that was pasted by mistake is stored without its passwords. */
function storable(text: string): string {
  const isSuspect = text.length <= TELLING_LENGTH && /(?:password|_psk|_opt_\w+)[ \t]+\S/.test(text);
  return isSuspect && recognise(text) === 'mosquitto-conf' ? withoutSecrets(text, 'mosquitto-conf') : text;
}

/** Settles once a text would survive a reload as the present input, or has failed to be stored. */
export const prepareText = async (text: string): Promise<unknown> =>
  text.length > LONGEST_AT_HAND.present && !keys.has(text) && store(text).catch(() => undefined);

export const isStoring = (): boolean => storing.size > 0;

const textsKept = new WeakMap<Input, [string, string]>();

function textsOf(input: Input): [string, string] {
  const texts = textsKept.get(input) ?? [storable(input.text), JSON.stringify({ ...input, text: undefined })];
  textsKept.set(input, texts);
  return texts;
}

/** Writes the steps that are ready, if the present one is. Gives the long texts that all of them need. */
function write(inputs: readonly Input[]): string[] {
  const long: string[] = [];
  const steps = inputs.map((input, index) =>
    textsOf(input).map((text): Part | undefined => {
      if (text.length <= LONGEST_AT_HAND[index === inputs.length - 1 ? 'present' : 'past']) return text;
      long.push(text);
      const key = keys.get(text);
      return key === undefined ? undefined : { key };
    }),
  );
  const isReady = (step: unknown[] | undefined): step is [Part, Part] => step?.includes(undefined) === false;
  if (isReady(steps.at(-1))) writeDraft({ format: 2, open: true, steps: steps.filter(isReady) });
  return long;
}

/** Keeps the input and its last steps of undo for as long as the tab is open. Rejects if the browser will not. */
export async function keepDraft({ past, present }: History<Input>): Promise<void> {
  // Whoever clears a log expects it to be gone from storage too.
  const inputs = [...(present.text === '' ? [] : past.slice(-STEPS_KEPT)), present];
  latest = inputs;
  const long = write(inputs);
  const missing = long.filter((text) => !keys.has(text));
  if (missing.length > 0) {
    await Promise.all(missing.map(store));
    if (latest !== inputs) return;
    write(inputs);
  }
  const unused = [...outdated];
  outdated.clear();
  for (const [text, key] of keys) {
    if (long.includes(text)) continue;
    keys.delete(text);
    unused.push(key);
  }
  await Promise.all(unused.map(deleteText));
}

/** Call as the page goes. A duplicated tab copies a draft that is still open, and so knows not to delete its texts. */
export function closeDraft(): void {
  const draft = readDraft();
  if (draft) writeDraft({ ...draft, open: false });
}

/** The steps that this tab kept, the present one last. `isWhole` is false if the browser has lost that one's text. */
export async function keptDraft(): Promise<{ steps: Input[]; isWhole: boolean }> {
  const draft = readDraft();
  // The first release kept the input in the history entry.
  const first = v.safeParse(FirstDraft, history.state);
  if (!draft) return { steps: first.success ? [first.output.input] : [], isWhole: true };
  keys.clear();
  const loading = new Map<string, Promise<unknown>>();
  async function load(part: Part): Promise<string | undefined> {
    if (typeof part === 'string') return part;
    if (!loading.has(part.key))
      loading.set(
        part.key,
        loadText(part.key).catch(() => undefined),
      );
    const text = await loading.get(part.key);
    if (typeof text !== 'string') return undefined;
    if (draft?.open) return text;
    if (isAgeing(part.key)) outdated.add(part.key);
    else keys.set(text, part.key);
    return text;
  }
  const parts = await Promise.all(draft.steps.map((step) => Promise.all(step.map(load))));
  const steps = parts.flatMap(([text = '', json]) => {
    const settings = v.safeParse(Settings, json);
    return settings.success ? [{ ...settings.output, text }] : [];
  });
  return { steps, isWhole: !parts.at(-1)?.includes(undefined) };
}
