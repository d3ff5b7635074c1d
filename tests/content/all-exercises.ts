import '../../src/engine/two-brokers/install.ts';
import '../../src/engine/scenario/gate.ts';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Exercise } from '../../src/engine/exercises/index.ts';
import type { Repair } from '../../src/engine/exercises/repair.ts';

async function load<Kind>(folder: string, file: string) {
  const slugs = existsSync(folder)
    ? readdirSync(folder).filter((slug) => existsSync(`${folder}/${slug}/index.mdx`))
    : [];
  return Promise.all(
    slugs.map(async (slug) => {
      const path = `${folder}/${slug}/${file}`;
      const exports: Record<string, Kind> = existsSync(path) ? { ...(await import(pathToFileURL(path).href)) } : {};
      return { slug, exports, text: readFileSync(`${folder}/${slug}/index.mdx`, 'utf8') };
    }),
  );
}

export const lessons = await load<Exercise>('src/content/lessons', 'exercises.ts');
export const challenges = await load<Repair>('src/content/challenges', 'system.ts');

export const exercises: Exercise[] = [...lessons, ...challenges].flatMap(({ exports }) => Object.values(exports));
