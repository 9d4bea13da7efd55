import { onTestFinished, vi } from 'vitest';

/** Stands in for `storage/database`, over a Map that outlasts a reload. */
export function databaseIn(stored) {
  async function transact(work, onChange) {
    const get = async ({ key }, id) => structuredClone(stored.get(`${key}/${id}`) ?? null);
    const some = (format, ids) => Promise.all(ids.map((id) => get(format, id)));
    return work({
      get,
      some,
      all: async ({ key }) =>
        [...stored].flatMap(([at, one]) => (at.startsWith(`${key}/`) ? structuredClone(one) : [])),
      async put({ key }, record) {
        onChange?.(key);
        stored.set(`${key}/${record.id}`, structuredClone(record));
      },
    });
  }
  return { transact, readOr: (_, work) => transact(work), goneError: () => new Error('gone') };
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
