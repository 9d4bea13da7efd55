import { expect, test, vi } from 'vitest';
import { profileFormat } from '@/games/classmates/profiles/formats';
import { keysOf } from '@/shared/boxes/box-keys';
import { sealMessage } from '@/shared/boxes/sealing';
import { boxAt } from '../../server/support/box';
import { serve } from '../../server/support/serve';
import { connectTo, databaseIn } from '../../support/device';
import { fixture } from '../../support/fixtures';

async function load() {
  vi.resetModules();
  return (await import('@/games/classmates/profiles/collecting')).collectProfiles;
}

test('junk is deleted as it is collected, and a later version’s profile waits for the update', async () => {
  const [server, stored] = [await serve(), new Map()];
  vi.doMock('@/shared/storage/database', () => databaseIn(stored));
  connectTo(server);
  const { state } = fixture('classes', 2);
  const collection = { ...state.collection, fetchedTo: 0, onServer: [], unread: 0 };
  stored.set(`classes/${state.id}`, { version: 2, state: { ...state, arrivals: [], collection } });
  const now = () => stored.get(`classes/${state.id}`).state;
  const { token, publicKey } = keysOf(collection.seed);
  const box = boxAt(server, token);
  const send = (name, format) =>
    box.send(sealMessage(format, { name, preferred: '', note: '', photo: null }, publicKey));
  const later = {
    ...profileFormat,
    migrations: [...profileFormat.migrations, (profile) => profile],
  };
  await box.put('profiles');
  await send('Lou Later', later);
  await box.send('bm9uc2Vuc2U=');
  await send('Nat Now', profileFormat);

  const collect = await load();
  for (let time = 0; time < 2; time++) {
    await collect(state.id);
    expect((await box.read()).body.count).toBe(2);
    expect(now().collection).toMatchObject({ unread: 1, newer: [expect.any(Number)] });
  }

  const updated = await load();
  Object.assign((await import('@/games/classmates/profiles/formats')).profileFormat, later);
  await updated(state.id);
  expect(now().arrivals.map(({ given }) => given)).toEqual(['Nat', 'Lou']);
  expect(now().collection).toMatchObject({ unread: 1, newer: [] });
});
