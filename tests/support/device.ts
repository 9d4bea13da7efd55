import { onTestFinished, vi } from 'vitest';
import { recordsIn } from './documents';

/** Stands in for `storage/database`, over a Map that outlasts a reload. */
export function databaseIn(stored) {
  const transact = (work, onChange) => work(recordsIn(stored, onChange));
  return {
    transact,
    readOr: (_, work) => transact(work),
    recordGoneError: () => new Error('gone'),
  };
}

/** Sends the app's requests to a test's server and lists them. Those that `fails` picks are lost. */
export function connectTo({ url }) {
  const network = { requests: [], fails: () => false };
  const real = fetch;
  vi.stubGlobal('fetch', async (path, init) => {
    if (!path.startsWith('/')) return real(path, init);
    const request = `${init.method} ${path}`;
    network.requests.push(request);
    if (network.fails(request)) throw new TypeError('Failed to fetch');
    return real(url + path, init);
  });
  onTestFinished(() => vi.unstubAllGlobals());
  return network;
}
