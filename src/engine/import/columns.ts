import { looksLikeName } from './looks.ts';
import { isLevelled, looksRandom, meanOf } from './wording.ts';

/** A line of a table: its cells as written, and without padding or quotes. */
export interface Row {
  index: number;
  raw: string[];
  cells: string[];
}

const TOPIC_HEADING = /^(?:mqtt[ _-]?)?topic(?:[ _-]?name|s)?:?$/i;
const TOPIC_IN_HEADING = /^[\p{L}\d ._()-]{0,30}topic[\p{L}\d ._()-]{0,20}$/iu;
const SECRET_HEADING = /pass|pwd|secret|token|credential|(?:key|auth|psk|pw|hash)$/i;

/** These have a slash too. */
const NOT_NAMES = [
  /^(?:[\d.]+ ?)?(?:[kcmµu]?[mgl]|k?W|[kMG]?B|ft)\/(?:h|s|min|m[23²³]|l)$/i,
  /^(?:n\/a|[ps]ub\/[ps]ub|read\/write|r\/w|on\/off)$/i,
  /^(?:application|text|image)\/[\w.+-]+$/,
  /^(?:Europe|America|Asia|Africa|Australia)\/[A-Z]\w+$/,
  /^[A-Za-z\d+/]{20,}==?$/,
];

export const holdsName = (cell: string): boolean =>
  /[\p{L}\d]/u.test(cell) &&
  isLevelled(cell.replaceAll(' ', '_')) &&
  !NOT_NAMES.some((pattern) => pattern.test(cell)) &&
  looksLikeName(cell);

/** The share of cells that hold a name. A name can look as random as a password, but shares its first level. */
function shareOfNames(cells: readonly string[]): number {
  const firstLevel = (cell: string): string => cell.slice(0, cell.indexOf('/') + 1);
  const counts = new Map<string, number>();
  for (const level of Array.from(new Set(cells), firstLevel)) counts.set(level, (counts.get(level) ?? 0) + 1);
  return meanOf(cells, (cell) => holdsName(cell) && (!looksRandom(cell) || counts.get(firstLevel(cell)) !== 1));
}

/** 1 for `Topic`, less for `state_topic` or `Topic count`, and 0 for any other heading. */
export const headingWeight = (heading: string): number =>
  TOPIC_HEADING.test(heading) ? 1 : TOPIC_IN_HEADING.test(heading) ? 0.5 : 0;

interface Weight {
  column: number;
  byHeading: number;
  /** The share of its cells that hold a name with levels. */
  byContents: number;
}

/** The columns that seem to hold names, by their heading and their contents together. The likeliest is first. */
export function weighColumns(width: number, header: Row | undefined, body: readonly Row[]): Weight[] {
  const full = body.filter(({ cells }) => cells.length > 1 || width === 1);
  const total = ({ byHeading, byContents }: Weight): number => byHeading + byContents;
  return Array.from({ length: width }, (_, column): Weight => {
    const heading = header?.cells[column] ?? '';
    const cells = SECRET_HEADING.test(heading) ? [] : full.flatMap(({ cells }) => cells[column] || []);
    return { column, byHeading: headingWeight(heading), byContents: shareOfNames(cells) };
  })
    .filter((weight) => total(weight) > 0.5)
    .sort((a, b) => total(b) - total(a) || b.byContents - a.byContents);
}
