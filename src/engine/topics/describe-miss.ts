import { literal, type Phrase, say } from '../model/phrase.ts';
import type { Miss } from './compare.ts';

export const levelText = (text = ''): Phrase => (text === '' ? ['an empty level'] : [literal(text)]);

export function describeMiss({ why, level, wanted, found }: Miss): Phrase {
  switch (why) {
    case 'dollar':
      return say`A filter that starts with a wildcard does not match a topic name that starts with ${literal('$')}.`;
    case 'differs':
      return say`Level ${level} differs: the filter has ${levelText(wanted)} and the topic name has ${levelText(found)}.`;
    case 'name-too-short':
      return say`The topic name has no level ${level}, and the filter needs ${wanted === '+' ? say`one for ${literal('+')}` : say`${levelText(wanted)} there`}.`;
    case 'name-too-long':
      return say`The filter stops at level ${level - 1}, but the topic name continues with ${levelText(found)}.`;
  }
}

/** The same, with both topics named. Levels are counted after a share name, so the reader is told where that ends. */
export function describeMismatch(filter: string, name: string, miss: Miss & { share?: string }): Phrase {
  const shared = miss.share ? say` Its share name is ${literal(miss.share)}, and level 1 comes after that.` : '';
  return say`${literal(filter)} does not match ${literal(name)}.${shared} ${describeMiss(miss)}`;
}
