import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { openLogStore } from '@/server/rooms/logs/sqlite-log-store';
import { tempFolder } from './support/serve';

test('a released rooms.db opens with its room, and all of its log', async () => {
  const data = tempFolder();
  const file = new Database(join(data, 'rooms.db'));
  file.exec(readFileSync('tests/fixtures/server/rooms-1.sql', 'utf8'));
  file.close();

  const store = await openLogStore(data);
  onTestFinished(() => store.close(false));
  expect(store.found.rooms).toMatchObject([{ code: 'JJQQF', lastSeq: 4 }]);
  expect(await store.read('JJQQF', 0)).toHaveLength(4);
});
