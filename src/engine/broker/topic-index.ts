// Two indexes narrow a search to what could match, and the scanner then decides. Without them, a run would take time
// in proportion to publishes times subscriptions.

/** Deeper levels are left to the scanner, so that a topic of 30,000 levels costs no more to file than a usual one. */
const DEPTH = 16;

/** Things filed by pattern, to be found by name. */
export interface TopicIndex<Item> {
  items: Set<Item>;
  children: Map<string, TopicIndex<Item>>;
}

export const createIndex = <Item>(): TopicIndex<Item> => ({ items: new Set(), children: new Map() });

/** The set in which things with this pattern are filed. */
export function filedUnder<Item>(index: TopicIndex<Item>, pattern: string): Set<Item> {
  let node = index;
  for (const level of pattern.split('/', DEPTH)) {
    const child = node.children.get(level) ?? createIndex();
    node.children.set(level, child);
    node = child;
  }
  return node.items;
}

/** The things whose pattern could match this name. */
export function candidates<Item>(index: TopicIndex<Item>, name: string): { found: Item[]; visited: number } {
  const levels = name.split('/', DEPTH);
  const found: Item[] = [];
  let visited = 0;
  const visit = (node: TopicIndex<Item> | undefined, depth: number): void => {
    if (!node) return;
    visited++;
    visit(node.children.get('#'), DEPTH);
    const level = levels[depth];
    if (level === undefined) {
      for (const item of node.items) found.push(item);
      return;
    }
    visit(node.children.get(level), depth + 1);
    visit(node.children.get('+'), depth + 1);
  };
  visit(index, 0);
  return { found, visited };
}

/** Things filed by name, to be found by pattern: a set for each text at each depth, in order of filing. */
export type LevelIndex<Item> = Map<string, Set<Item>>;

/** A set for each level that the topic spells out. A name is filed in all of its own, so any one holds every match. */
export function levelSets<Item>(index: LevelIndex<Item>, topic: string): Set<Item>[] {
  return topic.split('/', DEPTH).flatMap((level, depth) => {
    if (level === '+' || level === '#') return [];
    const key = depth + level;
    const items = index.get(key) ?? new Set();
    index.set(key, items);
    return items;
  });
}
