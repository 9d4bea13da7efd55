import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { log } from '@/server/log';

/** Gathers all that the test's own server could learn: requests, its log and its files. */
export function eavesdrop(server) {
  const stream = log[pino.symbols.streamSym];
  const seen = [];
  const { write } = stream;
  stream.write = (line) => seen.push(line);
  return {
    watch: (page) =>
      page.on('request', (request) => seen.push(request.url().split('#')[0], request.postData())),
    stop() {
      stream.write = write;
      const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
      const sent = seen.join('\n');
      const unwrapped = [...sent.matchAll(/"sealed":"(.*?)"/g)].map(([, text]) => atob(text));
      return { sent, unwrapped, stored: files.join() };
    },
  };
}
