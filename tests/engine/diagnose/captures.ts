import { readFileSync } from 'node:fs';

const CAPTURES = new URL('../../../src/content/diagnose/captures/', import.meta.url);
export const RELEASES = ['1.6.15', '2.0.11', '2.1.2'];

export const captured = (key: string, release = '2.0.11', ending = 'log'): string =>
  readFileSync(new URL(`${release}/${key}.${ending}`, CAPTURES), 'utf8');
