/** Lucide gives each line of an icon a random key. Preact needs none for a fixed list, and they do not compress. */
export const dropIconKeys = {
  name: 'drop-icon-keys',
  transform: {
    filter: { id: /\/lucide-preact\/.*\/icons\// },
    handler: (code: string) => code.replace(/,\s*key: "\w+"/g, ''),
  },
};
