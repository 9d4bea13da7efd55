import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { SHELL, type Site } from './site';

const COMPRESSIBLE = /^text\/|json|xml|javascript|wasm/;
/**
 * The app's routes have no extension and stay out of the folders of files. A search from one dot
 * stops at the next, or a path of dots would cost by the square of its length.
 */
const NAMES_A_FILE = /^\/(assets|word-lists)\/|\.[^./]*$/;

/**
 * Serves the site as a static host would, except that every route of the app gets a 200.
 * Hono's `serveStatic` would read, hash and compress a file anew for each pupil, and follows links.
 */
export function pages({ files }: Site): Hono {
  const served = new Map([...files].map(([path, bytes]) => [path, prepare(path, bytes)]));

  return new Hono().get('*', async (c) => {
    const path = c.req.path.replace(/\/$/, '') || '/index';
    const file =
      served.get(path) ??
      served.get(`${path}.html`) ??
      (NAMES_A_FILE.test(path) ? undefined : served.get(SHELL));
    if (!file) return c.notFound();

    const { headers } = file;
    if (c.req.header('if-none-match')?.includes(headers.etag)) return c.body(null, 304, headers);
    const encoding = accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: '' });
    return encoding === 'gzip' && COMPRESSIBLE.test(headers['content-type'])
      ? c.body(await file.gzipped(), 200, { ...headers, 'content-encoding': encoding })
      : c.body(file.bytes, 200, headers);
  });
}

function prepare(path: string, content: Buffer) {
  const bytes = new Uint8Array(content);
  let gzipped: Promise<Uint8Array<ArrayBuffer>> | undefined;
  return {
    bytes,
    /** Made on first request, off the main thread, and kept. */
    gzipped: () => (gzipped ??= promisify(gzip)(bytes, { level: 9 })),
    headers: {
      'content-type': getMimeType(path) ?? 'application/octet-stream',
      // Only the names under /assets change with their content.
      'cache-control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      etag: `W/"${createHash('sha256').update(bytes).digest('base64url')}"`,
      vary: 'Accept-Encoding',
    },
  };
}
