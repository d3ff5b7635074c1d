import type { networkInterfaces } from 'node:os';

/** Where other machines can open a server that listens on every address. Any other server gives an empty list. */
export function networkUrls(url: string, interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const { hostname, port, pathname } = new URL(url);
  if (hostname !== '0.0.0.0' && hostname !== '[::]') return [];
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}${port && `:${port}`}${pathname}`);
}
