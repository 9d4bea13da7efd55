import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packFormat } from '@/records/packs/pack-record';
import { serve, tempFolder } from '../../server/support/serve';
import { connectTo } from '../../support/device';
import { edit, wordsOn } from '../document/support';
import { adding, teacher } from './support';

test('a server that is restored from last week is given back what it lost', async () => {
  const { data, school, device } = await teacher();
  const lastWeek = tempFolder();
  cpSync(join(data, 'neon-recess.db'), join(lastWeek, 'neon-recess.db'));
  await edit(school, packFormat, 'p', adding('badger'));
  await school.sync();

  connectTo(await serve({ data: lastWeek }));
  const home = device();
  await home.sync();
  await edit(home, packFormat, 'p', adding('stoat'));
  for (const one of [home, school, home]) await one.sync();
  expect((await wordsOn(home)).sort()).toEqual(['badger', 'otter', 'stoat']);
});
