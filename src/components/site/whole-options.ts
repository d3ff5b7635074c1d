import type { ShikiTransformer } from 'shiki';

/** An option of a command, with its value if it has one: `-v`, `-q 1`, `--will-topic 'oven/status'`. */
const OPTION = /(?<= )--?[a-z][\w-]*(?: (?:'[^'\n]*'|"[^"\n]*"|\w\S*))?(?!\S)/gi;

/** Marks each option of a shell command, so that a narrow screen does not break the line at its hyphen or before its value. */
export const wholeOptions: ShikiTransformer = {
  name: 'whole-options',
  preprocess(code, options) {
    if (options.lang !== 'sh') return;
    options.decorations = [...code.matchAll(OPTION)].map(({ index, 0: option }) => ({
      start: index,
      end: index + option.length,
      properties: { class: 'whole' },
    }));
  },
};
