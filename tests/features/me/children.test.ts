// @vitest-environment happy-dom
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { entryKey } from '@/engine/study/cards';
import { withSign, withSignMoved } from '@/records/wall/wall-save';
import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { databaseIn } from '../../support/device';
import { fixture } from '../../support/fixtures';

const DAY = 86_400_000;
const SEA = {
  id: 'sea',
  name: 'Sea',
  language: 'en',
  entries: ['otter', 'crab', 'whale'].map((word) => ({ word, hint: '' })),
};

afterEach(() => vi.useRealTimers());

/** A device with one pack on it, and whatever else is in `saves`. */
async function tablet(saves = {}) {
  vi.resetModules();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11, 16) });
  localStorage.clear();
  sessionStorage.clear();
  for (const [key, save] of Object.entries(saves))
    localStorage.setItem(`neon-recess:${key}`, JSON.stringify(save));
  const stored = new Map();
  vi.doMock('@/shared/storage/database', () => databaseIn(stored));
  const app = {
    ...(await import('@/records/document/records')),
    ...(await import('@/records/packs/pack-record')),
    ...(await import('@/records/journal/answers')),
    ...(await import('@/records/journal/journal-store')),
    ...(await import('@/records/pupils/pupils')),
    ...(await import('@/records/pupils/adopt-attempts')),
    ...(await import('@/records/stars/earn')),
    ...(await import('@/records/wall/wall')),
    ...(await import('@/shared/avatars/own-avatar')),
    ...(await import('@/features/me/take-off-device')),
    ...(await import('@/features/data/backup')),
    ...(await import('@/features/data/backup-file')),
    ...(await import('@/features/data/backup-format')),
  };
  await app.changeRecords((document) => document.put(app.packFormat, SEA));
  return {
    ...app,
    async answer(word, right, { kind = 'spell', packId = 'sea', nth = 0 } = {}) {
      await app.noteAnswer(
        packId,
        { word, nth, hint: null, language: 'en' },
        { word: entryKey({ word, nth }), kind, right, wrong: [] },
        [],
        Date.now(),
      );
    },
    sleep: () => vi.setSystemTime(Date.now() + DAY),
    feats: () => app.starsStore.latest().feats.map((key) => key.replace(/ \d+\n.*/, '')),
    missed: () => app.journalStore.latest().notebook.map(({ word }) => word),
    lit: () => app.wallStore.latest().signs.map(({ lit }) => lit),
  };
}

test('a word earns its star on a later day, and only once', async () => {
  const { answer, sleep, feats } = await tablet();
  for (let times = 0; times < 3; times++) await answer('otter', true);
  expect(feats()).toEqual([]);
  for (let days = 0; days < 3; days++) {
    sleep();
    await answer('otter', true);
  }
  expect(feats()).toEqual(['word en otter']);
});

test('a pack that is known earns its stars on a later day, and a miss takes no tube away', async () => {
  const { answer, sleep, feats, lit, missed } = await tablet();
  for (const { word } of [...SEA.entries, ...SEA.entries]) await answer(word, true);
  expect(feats()).toEqual([]);
  sleep();
  await answer('otter', true);
  await answer('crab', false);
  expect([feats(), lit(), missed()]).toEqual([['word en otter', 'pack'], [1], ['crab']]);
});

test('a pack earns its stars once, however it is edited or copied', async () => {
  const { answer, sleep, feats, changeRecords, packFormat } = await tablet();
  const longer = { ...SEA, entries: [...SEA.entries, { word: 'a', hint: '' }] };
  for (const pack of [SEA, longer, { ...SEA, id: 'copy' }]) {
    await changeRecords((document) => document.put(packFormat, pack));
    for (const { word } of [...pack.entries, ...pack.entries])
      await answer(word, true, { packId: pack.id });
    sleep();
    await answer('otter', true, { packId: pack.id });
  }
  expect(feats().filter((feat) => !feat.startsWith('word'))).toEqual(['pack']);
});

test('two questions with one answer each earn a star', async () => {
  const { answer, sleep, feats } = await tablet();
  for (let days = 0; days < 2; days++) {
    for (const nth of [0, 2]) await answer('12', true, { nth });
    sleep();
  }
  expect(feats()).toHaveLength(2);
});

test('a missed word leaves the notebook when it is known unaided, and that counts for its pack', async () => {
  const { answer, missed, lit } = await tablet();
  await answer('crab', false);
  await answer('crab', true, { kind: 'pick', packId: 'notebook' });
  expect([missed(), lit()]).toEqual([['crab'], [1 / 3]]);
  await answer('crab', true, { packId: 'notebook' });
  expect(missed()).toEqual([]);
});

test('what the device held is the first child’s, and the second starts with nothing', async () => {
  const { answer, sleep, feats, missed, lit, addPupil, choosePupil } = await tablet();
  await answer('otter', true);
  await answer('crab', false);
  const [ada, bo] = [addPupil('Sam'), addPupil('Sam')];
  sleep();
  choosePupil(bo);
  expect([feats(), missed(), lit()]).toEqual([[], [], []]);
  await answer('otter', true);
  expect(feats()).toEqual([]);
  choosePupil(ada);
  await answer('otter', true);
  expect([feats(), missed(), lit()]).toEqual([['word en otter'], ['crab'], [1 / 3]]);
});

test('a child who is taken off the device leaves nothing to the next', async () => {
  const { answer, sleep, earnStars, feats, lit, addPupil, choosePupil, takeOffDevice } =
    await tablet();
  await answer('otter', true);
  await answer('crab', true);
  const ada = addPupil('Ada');
  earnStars('run', 'a');
  await takeOffDevice(ada);
  sleep();
  await answer('otter', true);
  choosePupil(addPupil('Bo'));
  await answer('whale', true);
  expect([feats(), lit()]).toEqual([[], [2 / 3]]);
});

test('a child who is taken off a teacher’s device leaves the teacher her schedule', async () => {
  const { answer, lit, addPupil, takeOffDevice } = await tablet({ secrets: fixture('secrets') });
  await answer('otter', true);
  await takeOffDevice(addPupil('Ada'));
  await answer('crab', true);
  expect(lit()).toEqual([2 / 3]);
});

test('a new child has a face of her own, also after another has left', async () => {
  const { addPupil, removePupil, allOwners, avatarOf } = await tablet();
  removePupil(['Ada', 'Bo', 'Sam'].map((name) => addPupil(name))[1]);
  addPupil('Sam');
  expect(new Set(allOwners().map(avatarOf)).size).toBe(3);
});

test('the leaderboard does not offer a child the name of the one before her', async () => {
  const scores = fixture('scores');
  const { addPupil, choosePupil } = await tablet({ scores });
  const offered = ['Ada', 'Bo'].map((name) => {
    choosePupil(addPupil(name));
    return JSON.parse(localStorage.getItem('neon-recess:scores')).state.lastName;
  });
  expect(offered).toEqual([expect.stringMatching(/./), '']);
});

test('a name under which a teacher tried her own homework does not become a child', async () => {
  const [work, secrets] = [fixture('pupil-work', 1), fixture('secrets')];
  const { assignment } = work.state.given[0];
  assignment.publicKey = keysOf(seedOf(secrets.state.secrets[0], assignment.label)).publicKey;
  const { adoptAttempts, allPupils } = await tablet({ 'pupil-work': work, secrets });
  adoptAttempts();
  expect(allPupils()).toEqual([]);
});

test('homework of an earlier release stays with the name that it was done under', async () => {
  const work = fixture('pupil-work', 1);
  const [attempt] = work.state.goes;
  const goes = ['Ada', 'Bo', 'ada'].map((name, at) => ({ ...attempt, id: `go${at}`, name }));
  const { adoptAttempts, allPupils } = await tablet({
    'pupil-work': { ...work, state: { ...work.state, goes } },
  });
  adoptAttempts();
  adoptAttempts();
  const [ada, bo, ...more] = allPupils();
  const adopted = JSON.parse(localStorage.getItem('neon-recess:pupil-work')).state.goes;
  expect([ada.name, bo.name, more]).toEqual(['Ada', 'Bo', []]);
  expect(adopted).toEqual(goes.map((one, at) => ({ ...one, pupilId: [ada, bo, ada][at].id })));
});

test('a backup gives each child her own, on a device that has another first child', async () => {
  const from = await tablet();
  const children = ['Ada', 'Bo'].map((name) => from.addPupil(name));
  for (const child of children) {
    from.choosePupil(child);
    from.earnStars('run', child.name);
  }
  const file = from.makeBackup(from.contentOf(await from.changeRecords(from.backUp)));

  const to = await tablet();
  to.addPupil('Cy');
  to.earnStars('run', 'Cy');
  for (let times = 0; times < 2; times++)
    await to.restoreBackup(await to.readBackup(file), [], false);
  const featsOf = (pupil) => (to.choosePupil(pupil), to.feats());
  expect(to.allPupils().map(featsOf)).toEqual([['run Cy'], ['run Ada'], ['run Bo']]);
});

test('however signs are hung and moved, each has a place of its own', () => {
  const step = fc.tuple(fc.boolean(), fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(5));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const signs = steps.reduce(
        (wall, [isNew, packId, place]) =>
          isNew ? withSign(wall, { packId, place }) : withSignMoved(wall, packId, place),
        [],
      );
      const hung = new Set(steps.filter(([isNew]) => isNew).map(([, packId]) => packId));
      expect([signs.length, new Set(signs.map(({ place }) => place)).size]).toEqual([
        hung.size,
        hung.size,
      ]);
    }),
  );
});
