import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono, type MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';
import { serveStatic } from 'hono/serve-static';
import { digestOf } from '../signing';
import { SHELL, type Site } from './site';

/**
 * The app's routes have no extension and stay out of the folders of files. A search from one dot
 * stops at the next, or a path of dots would cost by the square of its length.
 */
const NAMES_A_FILE = /^\/(assets|word-lists)\/|\.[^./]*$/;

/** Serves the site as a static host would, except that every route of the app gets a 200. */
export function pages({ files }: Site): Hono {
  const handlers = new Map([...files].map(([path, bytes]) => [path, serveFile(path, bytes)]));

  return new Hono().get('*', etag(), (c, next) => {
    const path = c.req.path.replace(/\/$/, '') || '/index';
    const handler =
      handlers.get(path) ??
      handlers.get(`${path}.html`) ??
      (NAMES_A_FILE.test(path) ? undefined : handlers.get(SHELL));
    return handler ? handler(c, next) : next();
  });
}

/** The hash and the gzip are kept: made anew for each pupil, they cost several times the CPU. */
function serveFile(path: string, bytes: Buffer<ArrayBuffer>): MiddlewareHandler {
  const tag = `W/"${digestOf(bytes)}"`;
  // Only the names under /assets change with their content.
  const caching = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
  let gzipped: Promise<Buffer<ArrayBuffer>> | undefined;
  return serveStatic({
    root: '/',
    path,
    precompressed: true,
    getContent: async (name) => {
      if (name === `${path}.gz`) return (gzipped ??= promisify(gzip)(bytes, { level: 9 }));
      return name === path ? bytes : null;
    },
    onFound: (_, c) => {
      c.header('cache-control', caching);
      c.header('etag', tag);
      c.header('vary', 'Accept-Encoding');
    },
  });
}
