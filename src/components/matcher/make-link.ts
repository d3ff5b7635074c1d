import type { Corpus } from '../../engine/analysis/matcher/corpus.ts';
import { type Input, LONGEST_SHOWN, type Query } from '../../engine/analysis/matcher/query.ts';
import type { Table } from '../../engine/analysis/matcher/table.ts';
import { holdsCommand } from '../../engine/import/commands.ts';
import { lookOf, looksLikeName } from '../../engine/import/looks.ts';
import {
  hasInnerSpace,
  isValue,
  lastLevel,
  lastWord,
  looksRandom,
  MARKED_PAYLOAD,
} from '../../engine/import/wording.ts';
import { encodeFragment, LinkError } from '../share/fragment.ts';

/** What a link holds. Its names are distinct. */
interface Contents extends Pick<Input, 'filters' | 'version' | 'profile' | 'moment' | 'retainHandling'> {
  names: readonly string[];
}

export interface MadeLink {
  fragment: string;
  contents: Contents;
  /** The first few names that were left out as guesses. The reader may look at each and add it. */
  guesses: string[];
  /** Why some or all of the names are not in the link. */
  leftOut?: string;
}

const MOST_GUESSES_OFFERED = 30;

/** Whether a line of a list may be more than a name: a message, a line of a log, or a piece of a payload. */
const mayHoldMore = (line: string): boolean =>
  MARKED_PAYLOAD.test(line) ||
  (hasInnerSpace(line) && isValue(lastWord(line)) && /\D/.test(lastWord(line))) ||
  /["']\s*:|[:=] /.test(line) ||
  (/^\s*[{[<"]/.test(line) && !looksLikeName(line));

/** Whether nothing in the text marks this out as a name and no more, so that it may hold a payload or a password. */
function isGuess(name: string, { format, ambiguity, columns }: Table): boolean {
  if (!/^(?:list|csv|mosquitto-[vf])/.test(format)) return false;
  // A word without levels may be a payload, or a cell of another table further down the sheet.
  if (!name.includes('/')) return true;
  if (columns) return !/topic/i.test(columns.headings[columns.taken ?? 0] ?? '') && !looksLikeName(name);
  if (format === 'list' && looksRandom(name)) return true;
  // What follows a space may be a payload. In a list, choosing a reading vouches for one line only.
  if (hasInnerSpace(name) && (format !== 'list' || ambiguity || lookOf(name) === 'either')) return true;
  // So may what follows a colon or an equals sign, as in the output of `-F '%t=%p'`.
  if (format === 'mosquitto-f-joined') return /[=:]/.test(name);
  return format === 'list' && (/[=:]/.test(lastLevel(name)) || (/[\s,;|=:]/.test(name) && !looksLikeName(name)));
}

/** A link to the filters and the distinct names. Nothing that could be a payload or a password goes in. */
export async function makeLink({ table, names }: Corpus, query: Query): Promise<MadeLink> {
  const { version, profile, moment, retainHandling } = query;
  const filters = query.filters.filter((filter) => filter !== '' && !holdsCommand(filter));
  async function link(names: readonly string[], guesses: string[], leftOut?: string): Promise<MadeLink> {
    const contents = { filters, names, version, ...(profile && { profile }), moment, retainHandling };
    return { fragment: await encodeFragment(contents), contents, guesses, leftOut };
  }

  const { sure = [], guessed = [] } = Object.groupBy(names, (name) => {
    if (holdsCommand(name) || (table.format === 'list' && mayHoldMore(name))) return 'unsafe';
    return isGuess(name, table) ? 'guessed' : 'sure';
  });
  const leftOut = sure.length < names.length ? 'What may hold a payload or a password was left out.' : undefined;
  try {
    const offered = guessed.filter(({ length }) => length <= LONGEST_SHOWN).slice(0, MOST_GUESSES_OFFERED);
    return await link(sure, offered, leftOut);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return link([], [], 'There are too many names for a link. Download them instead.');
  }
}
