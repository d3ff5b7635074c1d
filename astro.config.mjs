import { createHash } from 'node:crypto';
import { satteri, satteriHeadingIdsPlugin } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { checkLinks } from './src/build/check-links.ts';
import { chunkGroups } from './src/build/chunks.ts';
import { offline } from './src/build/offline.ts';
import { prosePlugin } from './src/build/prose-plugin.ts';
import { searchIndex } from './src/build/search-index.ts';
import { wakeDirective } from './src/build/wake-directive.ts';
import { APPLY_SAVED_THEME } from './src/components/site/theme.ts';
import { wholeOptions } from './src/components/site/whole-options.ts';

const site = process.env.SITE_URL || undefined;
const base = `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/');
const isListed = (page) => !new URL(page).pathname.startsWith(`${base}embed/`);

export default defineConfig({
  site,
  base,
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  integrations: [
    mdx(),
    preact(),
    wakeDirective(),
    site && sitemap({ filter: isListed }),
    searchIndex(base),
    offline(),
    checkLinks(base),
  ],
  markdown: {
    processor: satteri({
      features: { headingAttributes: true },
      hastPlugins: [satteriHeadingIdsPlugin(), prosePlugin(base)],
    }),
    shikiConfig: { theme: 'css-variables', wrap: true, transformers: [wholeOptions] },
  },
  security: {
    csp: {
      directives: ["default-src 'self'", "img-src 'self' data:", "base-uri 'none'", "form-action 'self'"],
      scriptDirective: {
        // Pagefind runs as WebAssembly.
        resources: ["'self'", "'wasm-unsafe-eval'"],
        hashes: [`sha256-${createHash('sha256').update(APPLY_SAVED_THEME).digest('base64')}`],
      },
      // Shiki colours its tokens with style attributes.
      styleDirective: { resources: ["'self'", { resource: "'unsafe-inline'", kind: 'attribute' }] },
    },
  },
  vite: {
    build: {
      // The oldest browsers with light-dark(), which every colour token uses.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      // The hash of an inline script goes into the security policy of every page.
      assetsInlineLimit: (file) => (file.endsWith('.js') ? false : undefined),
    },
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } } } } },
  },
});
