import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { networkUrls } from '../../src/cli/network-urls.ts';
import { serve } from '../../src/cli/serve.ts';

const PAGE = '0123456789'.repeat(500);

test('only a server on every address is given addresses for other machines', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: '192.0.2.20', family: 'IPv4', internal: false },
      { address: 'fe80::1', family: 'IPv6', internal: false },
    ],
  };
  expect(networkUrls('http://0.0.0.0:8080/mqtt/', interfaces)).toEqual(['http://192.0.2.20:8080/mqtt/']);
  expect(networkUrls('http://[::]:80/', interfaces)).toEqual(['http://192.0.2.20/']);
  expect(networkUrls('http://127.0.0.1:8080/', interfaces)).toEqual([]);
});

describe.each(['/', '/teach/mqtt/'])('a site built for %s', async (base) => {
  // npx keeps packages under a hidden folder.
  const home = mkdtempSync(join(tmpdir(), '.serve-'));
  const folder = join(home, 'dist');
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  write('manifest.webmanifest', JSON.stringify({ scope: base }));
  write('404.html', 'No such page');
  write('index.html', 'Home');
  write('learn/qos/index.html', PAGE);
  for (const page of ['embed/widget', 'live', 'diagnose']) write(`${page}/index.html`, page);
  write('_astro/large.Ab12.js', randomBytes(8_000_000).toString('hex'));
  write('../package.json', '{}');
  const { url, close } = await serve({ folder });
  afterAll(() => {
    close();
    rmSync(home, { recursive: true });
  });

  /** Sends the path as it is, which `fetch` would tidy first. */
  const ask = async (path, headers = {}) => (await once(request(url, { path, headers }).end(), 'response'))[0];
  const lesson = `${base}learn/qos/`;

  test.each([
    ['embed/widget/?id=learn/qos/stage', undefined],
    ['live/', "frame-ancestors 'none'"],
    ['diagnose/', "frame-ancestors 'none'"],
    ['diagnose/index.html?from=mail', "frame-ancestors 'none'"],
  ])('says whether another site may frame %s', async (page, policy) => {
    const { statusCode, headers } = (await ask(base + page)).resume();
    expect([statusCode, headers['content-security-policy']]).toEqual([200, policy]);
    expect(headers).not.toHaveProperty('x-frame-options');
  });

  // RFC 9110, section 14.
  test.each([
    ['bytes=0-0', '0-0', '0'],
    ['bytes=3-9', '3-9', '3456789'],
    ['bytes=-4', '4996-4999', '6789'],
    ['bytes=4998-', '4998-4999', '89'],
    ['bytes=4998-9999', '4998-4999', '89'],
    ['bytes=10-3009', '10-3009', PAGE.slice(0, 3000)],
  ])('%s gives those bytes of the file', async (range, span, body) => {
    const response = await ask(lesson, { range, 'accept-encoding': 'gzip' });
    expect([response.statusCode, response.headers['content-range']]).toEqual([206, `bytes ${span}/5000`]);
    expect(await text(response)).toBe(body);
  });

  test.each(['bytes=9-3', 'bytes=5000-'])('%s is refused, and shows nothing of this machine', async (range) => {
    const response = await ask(lesson, { range });
    expect([response.statusCode, response.headers['content-range']]).toEqual([416, 'bytes */5000']);
    expect(await text(response)).not.toContain('node_modules');
  });

  test.each([{ range: 'lines=1-2' }, { range: 'bytes=0-1,8-9' }, { range: 'bytes=0-1', 'if-range': '"older"' }])(
    '%o gives the whole file',
    async (headers) => {
      const response = await ask(lesson, headers);
      expect([response.statusCode, await text(response)]).toEqual([200, PAGE]);
    },
  );

  test('pages are compressed and checked again, and hashed files are kept', async () => {
    const response = await ask(lesson, { 'accept-encoding': 'gzip' });
    expect(String(gunzipSync(Buffer.concat(await response.toArray())))).toBe(PAGE);
    expect(response.headers['cache-control']).toBe('no-cache');
    expect((await ask(lesson, { 'if-none-match': response.headers.etag })).statusCode).toBe(304);
    const script = await fetch(`${url}_astro/large.Ab12.js`, { method: 'HEAD' });
    expect(script.headers.get('cache-control')).toContain('immutable');
  });

  test('an address without its last slash leads to the page', async () => {
    expect((await fetch(`${url}learn/qos?from=mail`)).url).toBe(`${url}learn/qos/?from=mail`);
    for (const address of [url.slice(0, -1), new URL('/', url)]) expect((await fetch(address)).url).toBe(url);
  });

  test.each(['nowhere/', 'learn/', '../package.json', '%2e%2e/package.json', '%', '%00', '/a@[b#'])(
    '%s is no page',
    async (path) => {
      const response = await ask(base + path);
      expect([response.statusCode, await text(response)]).toEqual([404, 'No such page']);
    },
  );

  test('a file that is built again is served afresh', async () => {
    expect(await (await fetch(url)).text()).toBe('Home');
    write('index.html', 'A longer home page');
    expect(await (await fetch(url)).text()).toBe('A longer home page');
  });

  test.runIf(existsSync('/proc/self/fd')).each(['identity', 'gzip'])(
    'a download that is given up leaves no file open (%s)',
    async (encoding) => {
      const isTheFile = (link) => {
        try {
          return readlinkSync(`/proc/self/fd/${link}`).endsWith('large.Ab12.js');
        } catch {
          return false;
        }
      };
      const openFiles = () => readdirSync('/proc/self/fd').filter(isTheFile).length;
      const start = () => ask(`${base}_astro/large.Ab12.js`, { 'accept-encoding': encoding });
      const downloads = await Promise.all([start(), start(), start()]);
      expect(openFiles()).toBe(3);
      for (const download of downloads) download.destroy();
      await expect.poll(openFiles, { timeout: 15_000 }).toBe(0);
    },
  );
});
