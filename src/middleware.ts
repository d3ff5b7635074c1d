import type { MiddlewareHandler } from 'astro';

const ISLAND_PROPS = /(<astro-island [^>]*? props=)"([^"']*)"/g;

/** Astro puts an island's JSON between double quotes, so that each of its own is `&quot;`. Single quotes save that. */
const requote = (html: string): string =>
  html.replace(ISLAND_PROPS, (_, start, json) => `${start}'${json.replaceAll('&quot;', '"')}'`);

export const onRequest: MiddlewareHandler = async (_, next) => {
  const response = await next();
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  return isPage ? new Response(requote(await response.text()), response) : response;
};
