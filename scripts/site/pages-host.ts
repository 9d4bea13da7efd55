import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

interface Host {
  /** Ends in a slash. */
  url: string;
  close: () => void;
}

/**
 * Serves a built site on loopback as GitHub Pages would, for tests, benchmarks and screenshots:
 * gzipped, a file, or its name with `.html`, or a folder's index, and otherwise `404.html` with a 404.
 * With `cached`, for a folder that will not change, each file is read once and browsers may keep it.
 */
export async function hostLikePages(
  folder: string,
  base = '/',
  { cached = false } = {},
): Promise<Host> {
  const bodies = new Map<string, Buffer>();
  const server = createServer(({ url = '' }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const path = join(folder, normalize(`/${pathname.slice(base.length)}`));
    const candidates = pathname.startsWith(base)
      ? [path, `${path}.html`, join(path, 'index.html')]
      : [];
    const found = candidates.find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
    const file = found ?? join(folder, '404.html');
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    const isText = /text|json|xml/.test(type);
    const body = bodies.get(file) ?? (isText ? gzipSync(readFileSync(file)) : readFileSync(file));
    if (cached) bodies.set(file, body);
    response.writeHead(found ? 200 : 404, {
      'content-type': type,
      'content-length': body.length,
      ...(isText && { 'content-encoding': 'gzip' }),
      ...(cached && { 'cache-control': 'max-age=600' }),
    });
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
