import type { Version } from '../../model/mqtt.ts';
import { narrowestFilter } from '../../topics/narrowest.ts';
import { matches } from '../../topics/scan.ts';
import type { Tick, View } from './query.ts';

export const CHILDREN_AT_A_TIME = 50;
const ROWS_OPEN_AT_FIRST = 40;
const MOST_CHILDREN_SORTED = 10_000;
const MOST_OTHERS_LISTED = 12;

/** A path and the names at or under it. Children are worked out only when someone looks. */
interface Node {
  path: string | null;
  level: string;
  ids: number[];
  /** The id of the name that is exactly this path. */
  own?: number;
  children?: Map<string, Node>;
  openAtFirst?: boolean;
}

export interface Tally {
  total: number;
  matched: number;
  ticked: number;
}

/** The visible part of the tree, as plain data. */
export interface Branch extends Tally {
  path: string | null;
  /** The last level of the path and, where only one name lies under it, the rest of that name. */
  label: string;
  hasChildren: boolean;
  children: Branch[];
  /** How many more children there are after those shown. */
  more: number;
  /** Set when the path is a name in itself and has children too. */
  own?: Tally;
}

export interface Selection {
  count: number;
  filter?: string;
  /** The unticked names that the filter takes as well: how many, and the first few. */
  otherCount: number;
  others: string[];
}

export interface TreeResult {
  root: Branch;
  selection: Selection;
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** A branch that holds one name is drawn as one row, however many levels are left. */
const hasChildren = (node: Node): boolean => node.path === null || node.ids.length > 1;

export class TopicTree {
  readonly #names: readonly string[];
  readonly #root: Node;

  /** `ids` picks out the valid names. */
  constructor(names: readonly string[], ids: number[]) {
    this.#names = names;
    this.#root = { path: null, level: '', ids };
    const rows = [this.#root];
    for (const node of rows) {
      const room = ROWS_OPEN_AT_FIRST - rows.length;
      if (room <= 0) break;
      if (!hasChildren(node)) continue;
      const fits = this.#hasAtMost(node, room);
      node.openAtFirst = node === this.#root || fits;
      if (fits) rows.push(...this.#childrenOf(node).values());
    }
  }

  /** The level of a name that comes just under this node. */
  #levelOf(id: number, { path }: Node): string {
    const name = this.#names[id] ?? '';
    const start = path === null ? 0 : path.length + 1;
    const slash = name.indexOf('/', start);
    return name.slice(start, slash < 0 ? name.length : slash);
  }

  /** Stops at the first child too many, so a branch that stays closed costs almost nothing. */
  #hasAtMost(node: Node, children: number): boolean {
    const levels = new Set<string>();
    return node.ids.every((id) => id === node.own || levels.add(this.#levelOf(id, node)).size <= children);
  }

  #childrenOf(node: Node): Map<string, Node> {
    if (node.children) return node.children;
    const above = node.path === null ? '' : `${node.path}/`;
    const children = new Map<string, Node>();
    for (const id of node.ids) {
      if (id === node.own) continue;
      const level = this.#levelOf(id, node);
      const child: Node = children.get(level) ?? { path: above + level, level, ids: [] };
      if (child.ids.push(id) === 1) children.set(level, child);
      if (this.#names[id]?.length === above.length + level.length) child.own = id;
    }
    const sortable = children.size <= MOST_CHILDREN_SORTED;
    node.children = sortable ? new Map([...children].sort(([a], [b]) => inOrder(a, b))) : children;
    return node.children;
  }

  #tickedIds(ticks: readonly Tick[]): Uint8Array {
    const ticked = new Uint8Array(this.#names.length);
    for (const { path, branch, on } of ticks) {
      let node: Node | undefined = this.#root;
      for (const level of path.split('/')) node &&= this.#childrenOf(node).get(level);
      for (const id of node?.ids ?? []) if (branch || id === node?.own) ticked[id] = Number(on);
    }
    return ticked;
  }

  #select(ticked: Uint8Array, version: Version): Selection {
    const chosen = this.#names.filter((_, id) => ticked[id]);
    const filter = narrowestFilter(chosen, version);
    const nameOf = (id: number): string => this.#names[id] ?? '';
    const others = filter ? this.#root.ids.filter((id) => !ticked[id] && matches(filter, nameOf(id))) : [];
    const listed = others.slice(0, MOST_OTHERS_LISTED).map(nameOf);
    return { count: chosen.length, filter, otherCount: others.length, others: listed };
  }

  /** `takers` holds, for each name, how many filters match it. */
  view({ opened, ticks }: View, takers: Uint8Array, version: Version): TreeResult {
    const ticked = this.#tickedIds(ticks);
    const tally = (ids: readonly number[]): Tally => ({
      total: ids.length,
      matched: ids.reduce((sum, id) => sum + (takers[id] ? 1 : 0), 0),
      ticked: ids.reduce((sum, id) => sum + (ticked[id] ?? 0), 0),
    });
    const draw = (node: Node): Branch => {
      const limit = opened.get(node.path) ?? (node.openAtFirst ? CHILDREN_AT_A_TIME : 0);
      const rest = hasChildren(node) ? '' : this.#names[node.ids[0] ?? 0]?.slice(node.path?.length);
      const all = limit > 0 && hasChildren(node) ? this.#childrenOf(node) : new Map<string, Node>();
      const children: Branch[] = [];
      for (const child of all.values()) if (children.push(draw(child)) >= limit) break;
      return {
        ...tally(node.ids),
        path: node.path,
        label: node.level + rest,
        hasChildren: hasChildren(node),
        children,
        more: all.size - children.length,
        own: node.own !== undefined && hasChildren(node) ? tally([node.own]) : undefined,
      };
    };
    return { root: draw(this.#root), selection: this.#select(ticked, version) };
  }
}
