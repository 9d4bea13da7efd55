import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { serve, SITE, tempFolder, writeFiles } from '../support/serve';

/** Unlike `fetch`, it sends the path as written and asks for no compression. */
async function getAsWritten(url, path) {
  const response = await new Promise((resolve) => get(url, { path }, resolve));
  return { status: response.statusCode, body: await text(response) };
}

test.each([
  ['/', 'home'],
  ['/classmates', 'classes'],
  ['/classmates/?from=qr', 'classes'],
  ['/classmates/new', 'new class'],
  ['/classmates/x/hangman', 'shell'],
  ['/rooms/ABCD', 'shell'],
  ['/v1.2.3/words', 'shell'],
  ['/classmates/5%2FB', 'shell'],
])('%s is the %s page, marked as from the server', async (path, page) => {
  const { status, body } = await getAsWritten((await serve()).url, path);
  expect(status).toBe(200);
  expect(body).toContain(`<meta name="neon-recess-server" content="1"></head><body>${page}<`);
});

test.each([
  ['/assets/app-1a2b.js', 'text/javascript', 'max-age=31536000, immutable'],
  ['/', 'text/html', 'no-cache'],
  ['/sw.js', 'text/javascript', 'no-cache'],
  ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['/word-lists/en/animals-easy.json', 'application/json', 'no-cache'],
])('%s is compressed %s, cached as %s', async (path, type, caching) => {
  const address = (await serve()).url + path;
  const response = await fetch(address, { headers: { 'accept-encoding': 'gzip, br, zstd' } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': expect.stringContaining(type),
    'content-encoding': 'gzip',
    'cache-control': caching,
  });
  expect(await response.text()).toContain(SITE[path.slice(1)] ?? 'home');
  const headers = { 'if-none-match': response.headers.get('etag') };
  const again = await fetch(address, { headers });
  expect([again.status, again.headers.get('cache-control')]).toEqual([304, caching]);
});

test.each([
  ['/sw.js', 'gzip;q=0'],
  ['/icon.png', 'gzip'],
])('%s is sent as it is to a browser that accepts %s', async (path, accepted) => {
  const site = writeFiles(tempFolder(), { ...SITE, [path]: 'as it is' });
  const headers = { 'accept-encoding': accepted };
  const response = await fetch((await serve({ site })).url + path, { headers });
  expect(response.headers.get('content-encoding')).toBe(null);
  expect(response.headers.get('vary')).toBe('Accept-Encoding');
  expect(await response.text()).toBe('as it is');
});

test.each(['/', '/api/health', '/gone.png'])(
  '%s has security headers fit for http',
  async (path) => {
    const headers = Object.fromEntries((await fetch((await serve()).url + path)).headers);
    expect(headers).toMatchObject({
      'content-security-policy': "frame-ancestors 'self'",
      'x-content-type-options': 'nosniff',
      'permissions-policy': expect.stringContaining('camera=(self), microphone=(self)'),
    });
    expect(headers).not.toHaveProperty('strict-transport-security');
  },
);

test('a missing file is a 404, and no path leaves the folder', async () => {
  const outside = writeFiles(tempFolder(), { 'key.txt': 'private', 'site/.env': 'private' });
  const site = writeFiles(join(outside, 'site'), SITE);
  symlinkSync(join(outside, 'key.txt'), join(site, 'link.txt'));
  const { url } = await serve({ site });
  const missing = '/assets/old.js /assets/x /word-lists/xx /api/nothing /sw.js.gz /.env /link.txt';
  const escapes =
    '/../key.txt /%2e%2e/key.txt /..%2fkey.txt /assets/..\\..\\key.txt /%00.txt /%.txt';
  for (const path of [...`${missing} ${escapes}`.split(' '), `/${outside}/key.txt`]) {
    const { status, body } = await getAsWritten(url, path);
    expect(missing.includes(path) ? [404] : [400, 404], path).toContain(status);
    expect(body).not.toContain('private');
  }
});

test('a site built for a sub-path is refused', async () => {
  const site = writeFiles(tempFolder(), { '404.html': '<script src="/arcade/assets/a.js">' });
  await expect(serve({ site })).rejects.toThrow('BASE_PATH');
});
