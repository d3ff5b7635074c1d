/** Any one character. */
export const ONE = 1;
/** Any characters, or none. */
export const RUN = 2;
/** Any characters but a slash, or none. */
const LEVEL = 3;

/** A set of texts, as characters and wildcards. It can express both an MQTT filter and a resource of AWS. */
export type Shape = readonly (string | typeof ONE | typeof RUN | typeof LEVEL)[];

/** Shapes one after another, each ended by `undefined`. Reading a text leads to a set of positions on it. */
export type Tape = readonly (Shape[number] | undefined)[];

/** Stands in a filter for a value that is not known. No topic can hold it. */
export const UNKNOWN_VALUE = '\0';

export const startingWith = (text: string): Shape => [...text, RUN];

/** What a filter matches, apart from the rule for `$`. */
export function filterShapes(filter: string): Shape[] {
  const shapeOf = (text: string): Shape =>
    Array.from(text, (mark) => (mark === '+' ? LEVEL : mark === '#' || mark === UNKNOWN_VALUE ? RUN : mark));
  return filter.endsWith('/#') ? [shapeOf(filter), shapeOf(filter.slice(0, -2))] : [shapeOf(filter)];
}

/** Adds the positions that follow a wildcard which takes nothing. Positions are in ascending order, here and after. */
export function settle(tape: Tape, positions: readonly number[]): number[] {
  const settled: number[] = [];
  for (let at of positions) {
    if (at <= (settled.at(-1) ?? -1)) continue;
    settled.push(at);
    while (tape[at] === RUN || tape[at] === LEVEL) settled.push(++at);
  }
  return settled;
}

export function advance(tape: Tape, positions: readonly number[], text: string): readonly number[] {
  let live = positions;
  for (const character of text) {
    if (live.length === 0) break;
    const next: number[] = [];
    for (const at of live) {
      const wanted = tape[at];
      if (wanted === character || wanted === ONE) next.push(at + 1);
      else if (wanted === RUN || (wanted === LEVEL && character !== '/')) next.push(at);
    }
    live = settle(tape, next);
  }
  return live;
}

/** What is left of a shape after this start of a text, in each way that it can take it. */
export const after = (shape: Shape, start: string): Shape[] =>
  advance(shape, settle(shape, [0]), start).map((at) => shape.slice(at));

export const fits = (shape: Shape, text: string): boolean =>
  advance(shape, settle(shape, [0]), text).includes(shape.length);
