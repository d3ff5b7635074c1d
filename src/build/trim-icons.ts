/**
 * Lucide gives each line of an icon a random key, which does not compress. Preact needs none for a fixed list.
 * Each icon also has a statement that does nothing, but that the minifier keeps.
 */
export const trimIcons = {
  name: 'trim-icons',
  transform: {
    filter: { id: /\/lucide-preact\/.*\/icons\// },
    handler: (code: string) => code.replace(/,\s*key: "\w+"|^__iconData\.node;/gm, ''),
  },
};
