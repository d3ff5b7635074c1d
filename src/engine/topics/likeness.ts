export type Likeness = 'case' | 'space' | 'invisible' | 'look-alike' | 'quotes' | 'glob';

const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

// Cyrillic and Greek letters, dashes and digits that pass for Latin text, and what each passes for.
const LOOK_ALIKES = 'аеорсухіјѕԁһοναρικАВЕКМНОРСТХІΑΒΕΖΗΙΚΜΝΟΡΤΥΧ‐‑‒–—−’‘0I1';
const LOOKS_LIKE = "aeopcyxijsdhovapikABEKMHOPCTXlABEZHlKMNOPTYX------''Oll";
const LOOK_ALIKE = new RegExp(`[${LOOK_ALIKES}]`, 'g');

const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, '');
const withoutQuotes = (text: string): string => text.replace(/["']/g, '');
const skeleton = (text: string): string =>
  text.normalize('NFKC').replace(LOOK_ALIKE, (character) => LOOKS_LIKE.charAt(LOOK_ALIKES.indexOf(character)));

/** The same for texts that differ only in case, spaces, quotes, or characters that are invisible or look alike. */
export const folded = (text: string): string =>
  withoutQuotes(skeleton(withoutInvisibles(text).replace(/\s/g, '')))
    .toLowerCase()
    .replaceAll('i', 'l');

/** Whether `found` fits `glob` with `*` and `?` read as a shell would read them. Keeps one place to back up to. */
function fitsGlob(glob: string, found: string): boolean {
  let star = -1;
  let resume = 0;
  let index = 0;
  for (let at = 0; at < found.length; ) {
    if (glob[index] === '*') {
      star = index++;
      resume = at;
    } else if (glob[index] === '?' || glob[index] === found[at]) {
      index++;
      at++;
    } else if (star < 0) {
      return false;
    } else {
      index = star + 1;
      at = ++resume;
    }
  }
  return /^\**$/.test(glob.slice(index));
}

/** Backing up makes a glob quadratic at worst, and nobody types one this long. */
const LONGEST_GLOB = 100;

/** How two different levels could be taken for the same one, if they could. */
export function likeness(wanted: string, found: string): Likeness | undefined {
  const sameAs = (fold: (text: string) => string): boolean => fold(wanted) === fold(found);
  if (sameAs((text) => text.toLowerCase())) return 'case';
  if (sameAs((text) => text.replaceAll(' ', ''))) return 'space';
  if (sameAs(withoutInvisibles)) return 'invisible';
  if (sameAs(skeleton)) return 'look-alike';
  if (sameAs(withoutQuotes)) return 'quotes';
  if (sameAs((text) => withoutInvisibles(text).replace(/\s/g, '').toLowerCase())) return 'space';
  if (wanted === '?' || (wanted.length <= LONGEST_GLOB && fitsGlob(wanted, found))) return 'glob';
}
