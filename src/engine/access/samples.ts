import { SHARE_PREFIX } from '../topics/share.ts';
import type { Judge } from './decision.ts';
import { advance, type Shape, settle, startingWith, type Tape } from './shape.ts';

/** A topic name, and a filter that matches it. */
export interface Sample {
  topic: string;
  filter: string;
}

export interface FittedSample extends Sample {
  /** The shapes that the topic fits, and those that the filter fits. */
  fits: Record<keyof Sample, Shape[]>;
}

interface Search extends Pick<Judge, 'hashNeedsLevel' | 'seesShareName'> {
  topicShapes: readonly Shape[];
  /** With none, each filter is the topic itself. */
  filterShapes: readonly Shape[];
  /** Varies only the filter. */
  onlyTopic?: string;
}

/** Where in the filter the search is. */
type Mode = 'share-start' | 'share-name' | 'level-start' | 'level' | 'plus' | 'hash' | 'end';
type Move = readonly [toTopic: string, toFilter: string, mode: Mode];

interface Place extends Sample {
  mode: Mode;
  inTopic: readonly number[];
  inFilter: readonly number[];
}

/** Many shapes with several stars each can be combined in exponentially many ways. This is about a second's work. */
const MOST_WORK = 5_000_000;

const ALWAYS_TOLD_APART: Shape[] = [startingWith('$'), startingWith(SHARE_PREFIX)];

function tapeOf(own: readonly Shape[]): [tape: Tape, starts: number[], fitted: (at: readonly number[]) => Shape[]] {
  const shapes = [...ALWAYS_TOLD_APART, ...own];
  const tape = shapes.flatMap((shape) => [...shape, undefined]);
  const starts = [...tape.keys()].filter((at) => tape[at - 1] === undefined);
  const endingAt = new Map([...tape.keys()].filter((at) => !tape[at]).map((at, index) => [at, shapes[index]]));
  return [
    tape,
    settle(tape, starts),
    (positions) => positions.map((at) => endingAt.get(at)).filter((shape) => !!shape),
  ];
}

/** The characters that some shape waits for, after one that stands for all the others. */
function charactersFor(wanted: Tape): string[] {
  const spelt = new Set(wanted.filter((mark) => typeof mark === 'string'));
  let other = 'x';
  for (let code = 0xc0; spelt.has(other); code++) other = String.fromCodePoint(code);
  return [other, ...[...spelt].filter((mark) => !'/+#\0'.includes(mark))];
}

function* movesFrom({ mode, topic }: Place, characters: readonly string[], search: Search): Generator<Move> {
  if (mode === 'end') return;
  if (mode === 'share-start' || mode === 'share-name') {
    for (const character of characters) yield ['', character, 'share-name'];
    if (mode === 'share-name') yield ['', '/', 'level-start'];
    return;
  }
  const inWildcard = mode === 'plus' || mode === 'hash';
  for (const character of characters) {
    if (!inWildcard) yield [character, character, 'level'];
    else if (topic !== '' || character !== '$') yield [character, '', mode];
  }
  yield mode === 'hash' ? ['/', '', mode] : ['/', '/', 'level-start'];
  if (search.filterShapes.length === 0 || mode === 'hash') return;
  if (mode === 'level-start') {
    yield ['', '+', 'plus'];
    yield ['', '#', 'hash'];
  }
  if (!search.hashNeedsLevel) yield ['', '/#', 'end'];
}

/**
 * One sample for each combination of shapes that a topic and its filter can fit, the shortest first. Judging these
 * settles a question about all topics. It ends with `undefined` if there were too many to go through.
 */
export function* samples(search: Search): Generator<FittedSample | undefined> {
  const { onlyTopic } = search;
  const [topics, inTopic, topicFits] = tapeOf(onlyTopic === undefined ? search.topicShapes : [[...onlyTopic]]);
  const [filters, inFilter, filterFits] = tapeOf(search.filterShapes);
  const places = new Map<string, Place>();
  const visit = (from: Place, [toTopic, toFilter, mode]: Move): void => {
    const topic = from.topic + toTopic;
    if (onlyTopic !== undefined && !onlyTopic.startsWith(toTopic, from.topic.length)) return;
    const inTopic = advance(topics, from.inTopic, toTopic);
    const inFilter = advance(filters, from.inFilter, toFilter);
    const key = `${mode} ${topic === ''} ${inTopic} ${inFilter}`;
    if (!places.has(key)) places.set(key, { topic, filter: from.filter + toFilter, mode, inTopic, inFilter });
  };
  const start: Place = { topic: '', filter: '', mode: 'level-start', inTopic, inFilter };
  visit(start, ['', '', 'level-start']);
  if (search.seesShareName) visit(start, ['', SHARE_PREFIX, 'share-start']);

  const combinations = new Set<string>();
  let work = 0;
  for (const place of places.values()) {
    const { topic, filter, inTopic, inFilter } = place;
    const combination = `${inTopic.filter((at) => !topics[at])} ${inFilter.filter((at) => !filters[at])}`;
    // No filter matches a name that starts like a shared subscription.
    if (topic !== '' && !combinations.has(combination) && !topic.startsWith(SHARE_PREFIX)) {
      combinations.add(combination);
      if (topic === (onlyTopic ?? topic))
        yield { topic, filter, fits: { topic: topicFits(inTopic), filter: filterFits(inFilter) } };
    }
    const characters = charactersFor([...inTopic.map((at) => topics[at]), ...inFilter.map((at) => filters[at])]);
    work += characters.length * (inTopic.length + inFilter.length);
    if (work > MOST_WORK) return yield undefined;
    for (const move of movesFrom(place, characters, search)) visit(place, move);
  }
}
