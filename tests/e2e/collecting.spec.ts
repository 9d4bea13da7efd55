import { profileFormat } from '@/games/classmates/profiles/formats';
import { resultFormat } from '@/records/homework/formats';
import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { sealMessage } from '@/shared/boxes/sealing';
import { boxAt } from '../server/support/box';
import { fixture } from '../support/fixtures';
import { link } from './support/actions';
import { downloaded, readStore } from './support/classes';
import { test } from './support/served';
import { restoreSample, writeRecord } from './support/storage';
import { expect } from './support/test';

const HOMEWORKS = 12;

test('For teachers collects every homework and every class’s profiles, for the backup', async ({
  page,
  server,
}) => {
  async function fillBox(seed, kind, format, message) {
    const { token, publicKey } = keysOf(seed);
    const box = boxAt({ get: (path, init) => fetch(`${server.url}/api/${path}`, init) }, token);
    await box.put(kind);
    await box.send(sealMessage(format, message, publicKey));
  }
  await restoreSample(page);
  const homework = fixture('homework').state;
  for (let at = 0; at < HOMEWORKS; at++) {
    const state = {
      ...homework,
      id: `week-${at}`,
      seed: seedOf(homework.seed, `${at}`),
      assignment: { ...homework.assignment, setAt: Date.now(), dueAt: null },
      fetchedTo: 0,
      setAside: [],
    };
    await writeRecord(page, 'homework', state.id, { version: 1, state });
    await fillBox(state.seed, 'homework', resultFormat, {
      ...fixture('result').state,
      name: 'Zoltana',
    });
  }
  const sevenB = fixture('classes', 2).state;
  const collection = { ...sevenB.collection, fetchedTo: 0, onServer: [] };
  await writeRecord(page, 'classes', sevenB.id, {
    version: 2,
    state: { ...sevenB, arrivals: [], collection },
  });
  const profile = { name: 'Bartholo Mew', preferred: '', note: '', photo: null };
  await fillBox(collection.seed, 'profiles', profileFormat, profile);

  await page.goto('teacher');
  await expect(page.getByText('1 pupil has handed in')).toHaveCount(HOMEWORKS);
  await expect(page.getByText('1 profile to review')).toBeVisible();
  await expect.poll(() => readStore(page, 'reports')).toHaveLength(HOMEWORKS);
  await link(page, 'Your data').click();
  const backup = String((await downloaded(page, 'Save a backup')).buffer);
  expect(backup.match(/Zoltana/g)).toHaveLength(HOMEWORKS);
  expect(backup).toContain('Bartholo');
});
