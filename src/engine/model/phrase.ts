/** Text taken from the reader or the scenario: a topic, a level, a payload. It is drawn as code and never parsed. */
export interface Literal {
  readonly literal: string;
  /** Spaces are ordinary in a payload, so they are not marked as they are in a topic. */
  readonly isPayload?: true;
  /** A client is drawn as a name, and a scene may put the words for its device in its place. */
  readonly isClient?: true;
}

/** A sentence in parts, so that a page can draw its literals without searching the text for markup. */
export type Phrase = readonly (string | Literal)[];

export const literal = (text: string): Literal => ({ literal: text });
export const payloadLiteral = (text: string): Literal => ({ literal: text, isPayload: true });
export const clientLiteral = (text: string): Literal => ({ literal: text, isClient: true });

/** Builds a phrase from a template. A phrase among the values is spliced in. */
export function say(words: TemplateStringsArray, ...values: readonly (string | number | Literal | Phrase)[]): Phrase {
  const parts: (string | Literal)[] = [];
  for (const [index, text] of words.entries()) {
    const value = values[index] ?? '';
    parts.push(text);
    for (const part of Array.isArray(value) ? value : [value])
      parts.push(typeof part === 'number' ? String(part) : part);
  }
  return parts.filter((part) => part !== '');
}

/** The phrase as one string, for screen readers, exports and error messages. */
export function plainText(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : `“${part.literal}”`)).join('');
}

/** The first characters of a long text, never half of one, and then an ellipsis. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = [...text.slice(0, most * 2)].slice(0, most).join('');
  return start === text ? text : `${start}…`;
}

/** Such as `a, b and c`. */
export const listed = (items: readonly Phrase[]): Phrase =>
  items.flatMap((item, at) => [at === items.length - 1 ? ' and ' : ', ', ...item]).slice(1);
