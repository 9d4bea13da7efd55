import { fetchChanges } from '@/records/copies/copy-client';
import { ServerCopy } from '@/records/copies/server-copy';
import { copyKeysOf, newKey } from '@/records/copies/teacher-key';
import { packFormat } from '@/records/packs/pack-record';
import { serve, tempFolder } from '../../server/support/serve';
import { connectTo } from '../../support/device';
import { newDevice } from '../../support/documents';
import { packOf, put, putClass } from '../document/support';

/** A teacher whose school laptop has put a pack and a class on a server. */
export async function teacher(options) {
  const [data, clock, keys] = [tempFolder(), { now: Date.now() }, copyKeysOf(newKey())];
  const server = await serve({ data, ...options });
  const network = connectTo(server);
  function device() {
    const one = newDevice(clock);
    const copy = new ServerCopy(keys, one.change);
    return Object.assign(one, { copy, sync: () => copy.sync() });
  }
  const school = device();
  await put(school, packFormat, packOf('otter'));
  await putClass(school, 'Ada', 'Bo');
  await school.sync();
  const pieces = async () =>
    (await fetchChanges(keys, { fetchedTo: 0, sentTo: 0 })).changes.map(({ sealed }) =>
      Buffer.from(sealed, 'base64'),
    );
  const opened = async () => Buffer.concat((await pieces()).map((piece) => keys.open(piece).bytes));
  return { server, data, network, clock, keys, device, school, pieces, opened };
}

export const adding =
  (word) =>
  ({ entries }) => ({ entries: [...entries, { word, hint: '' }] });
