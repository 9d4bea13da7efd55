import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newPerson } from '@/engine/people/people';
import { lessonGame } from '@/engine/wake-up/lesson-view';
import { backupFormat, makeBackup, readBackup } from '@/features/backup/backup-file';
import { byRecordKey, gatherSaves, SAVE_FORMATS } from '@/features/backup/everything';
import { gamesLeftOut, mergeEverything } from '@/features/backup/merge';
import { lessonsIn } from '@/games/wake-up/term-save';
import { Refusal } from '@/shared/files/refusal';
import { makeUserFile } from '@/shared/files/user-file';
import { defaultsOf } from '@/shared/storage/save-format';
import { mutated } from '../../shared/tables/mutated';
import { damaged, fixture, fixturePath } from '../../support/fixtures';

const text = readFileSync(fixturePath('backup'), 'utf8');
const { savedAt, ...full } = await readBackup(new Blob([text]));
const [sevenB] = full.classes;
const [ada, jose] = sevenB.people;
const EMPTY = {
  saves: gatherSaves((key) => defaultsOf(SAVE_FORMATS[key])),
  photos: [],
  ...byRecordKey(() => []),
};
const withClass = (change, rest) => ({ ...EMPTY, classes: [{ ...sevenB, ...change }], ...rest });
const namesIn = ({ classes }) => classes.map(({ people }) => people.map(({ given }) => given));

const word = fc.string({ unit: 'grapheme' }).map((rest) => `a${rest}`);
const devices = fc
  .record({
    names: fc.array(fc.tuple(word, fc.uint8Array())),
    words: fc.uniqueArray(word, { selector: (one) => one.toLowerCase() }),
    points: fc.array(fc.integer({ min: 1, max: 999 })),
  })
  .map(({ names, words, points }) => ({
    ...full,
    classes: [
      {
        ...sevenB,
        people: names.map(([given], at) => newPerson(`p${at}`, { given, photoId: `f${at}` })),
      },
    ],
    photos: names.map(([, bytes], at) => ({ id: `f${at}`, bytes: bytes.slice().buffer })),
    packs: [{ ...full.packs[0], entries: words.map((one) => ({ word: one, hint: one })) }],
    saves: {
      ...full.saves,
      scores: {
        ...full.saves.scores,
        entries: points.map((n, at) => ({
          ...full.saves.scores.entries[0],
          id: `s${at}`,
          points: n,
        })),
      },
    },
  }));

test('backup then restore is the identity, however often it is restored', () =>
  fc.assert(
    fc.asyncProperty(devices, async (device) => {
      const backup = await readBackup(makeBackup({ ...device, savedAt }));
      expect(mergeEverything(EMPTY, backup, true)).toEqual(device);
      expect(mergeEverything(device, backup)).toEqual(device);
    }),
  ));

test('restoring takes nothing away from the device', () => {
  fc.assert(
    fc.property(devices, devices, (mine, theirs) => {
      const { classes, packs, saves } = mergeEverything(mine, theirs);
      expect(classes[0].people).toEqual(expect.arrayContaining(mine.classes[0].people));
      expect(packs[0].entries).toEqual(expect.arrayContaining(mine.packs[0].entries));
      for (const { id, points } of mine.saves.scores.entries)
        expect(saves.scores.entries.find((one) => one.id === id).points).toBeGreaterThanOrEqual(
          points,
        );
    }),
  );
});

test('a class that was made again takes in its old photos, practice and scores', () => {
  const people = [jose, ada].map((one) => ({ ...one, id: `new-${one.id}`, photoId: null }));
  const backup = structuredClone(full);
  backup.saves.scores.entries[0].board = `classmates/${sevenB.id}/pick`;
  const merged = mergeEverything(withClass({ id: 'again', people }), backup);
  expect(merged.classes).toMatchObject([
    { id: 'again', people: [{ photoId: jose.photoId }, { photoId: ada.photoId }] },
  ]);
  expect(merged.practice).toMatchObject([
    { id: 'again', memories: [{ personId: `new-${full.practice[0].memories[0].personId}` }] },
  ]);
  expect(merged.saves.scores.entries[0].board).toBe('classmates/again/pick');
  expect(mergeEverything(merged, backup)).toEqual(merged);
});

const cy = newPerson('cy', { given: 'Cy' });

test.each([
  ['each has its own people', { people: [cy, ada] }, [['Cy', 'Ada', 'José']]],
  ['a name was corrected', { people: [{ ...ada, given: 'Aida' }] }, [['Aida', 'José']]],
  ['another class has the name', { id: 'next-year', people: [cy] }, [['Cy'], ['Ada', 'José']]],
  [
    'a namesake has another ID',
    { people: [{ ...ada, id: 'other', schoolId: '9' }] },
    [['Ada', 'Ada', 'José']],
  ],
])('merging a class when %s', (_, change, names) => {
  expect(namesIn(mergeEverything(withClass(change), full))).toEqual(names);
});

test('a pack that was received again is not doubled', () => {
  const mine = { ...EMPTY, packs: [{ ...full.packs[0], id: 'again' }] };
  expect(mergeEverything(mine, full).packs).toEqual(mine.packs);
});

test('settings are the device’s or the backup’s, and never a mix', () => {
  const mine = structuredClone(EMPTY);
  mine.saves.settings.theme = 'light';
  expect(mergeEverything(mine, full, false).saves.settings).toEqual(mine.saves.settings);
  expect(mergeEverything(mine, full, true).saves.settings).toEqual(full.saves.settings);
});

const lesson = (levelId, seed, outcome = null) => ({
  ...lessonGame.start({ levelId, seed, relaxed: false }),
  outcome,
});
const withLesson = (one) => ({
  ...EMPTY,
  saves: { ...EMPTY.saves, 'wake-up': { ...EMPTY.saves['wake-up'], lesson: one } },
});

test.each([
  ['a result of that level', lesson('2', 1, 'lost'), [9], []],
  ['a result of another', lesson('1', 1, 'lost'), [9, 1], []],
  ['another level paused', lesson('1', 1), [9, 1], []],
  ['that level paused', lesson('2', 1), [1], ['wakeUp']],
  ['that very lesson, finished', lesson('2', 9, 'won'), [9], []],
])('a paused lesson is restored, or is said not to be, beside %s', (_, own, seeds, leftOut) => {
  const backup = withLesson(lesson('2', 9));
  const { saves } = mergeEverything(withLesson(own), backup);
  expect(lessonsIn(saves['wake-up']).map(({ setup }) => setup.seed)).toEqual(seeds);
  expect(gamesLeftOut(backup.saves, saves)).toEqual(leftOut);
});

const { state } = fixture('backup');
const rewritten = (change) => makeUserFile(backupFormat, { ...state, ...change });

test.each([
  ['empty', 'not-a-backup', new Blob([])],
  ['foreign', 'not-a-backup', new Blob(['{"version":1,"state":{}}'])],
  ['one class', 'is-a-class', new Blob([readFileSync(fixturePath('class'))])],
  ['cut short', 'file-damaged', new Blob([text.slice(0, -40)])],
  ['changed', 'file-damaged', new Blob([text.replace('Testwell', 'Testwelk')])],
  ['holding a bad photo', 'file-damaged', rewritten({ photos: [{ id: 'a', jpeg: '*' }] })],
  ['newer', 'file-newer', new Blob([text.replace('"version": 1', '"version": 99')])],
  ['holding a newer pack', 'file-newer', rewritten({ packs: [{ version: 99 }] })],
  ['holding an unknown save', 'file-newer', rewritten({ saves: { chess: {} } })],
  ['too large', 'file-too-large', { size: 301 * 2 ** 20 }],
])('a file that is %s is refused as %s', (_, reason, file) =>
  expect(readBackup(file)).rejects.toMatchObject({ reason }),
);

test('a mutated backup is restored or refused', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(mutated([text]), damaged(state).map(rewritten)), async (file) => {
      const result = await readBackup(file).then(
        (backup) => mergeEverything(full, backup),
        (error) => error,
      );
      if (!(result instanceof Refusal)) expect(namesIn(result)[0]).toContain('Ada');
    }),
    { numRuns: 500 },
  ));

test('a pack that was made again takes its progress from the backup, and the later review wins', async () => {
  const backup = await readBackup(new Blob([readFileSync(fixturePath('backup', 2))]));
  const [otter] = backup.progress[0].reviews;
  const earlier = { ...otter, reviewedAt: 1, missed: false };
  const device = {
    ...EMPTY,
    packs: [{ ...backup.packs[0], id: 'again' }],
    progress: [{ id: 'again', reviews: [earlier, { ...earlier, word: 'ice cream' }] }],
  };
  expect(mergeEverything(device, backup).progress).toEqual([
    { id: 'again', reviews: [otter, { ...earlier, word: 'ice cream' }] },
  ]);
});

test('a device keeps its own secret in use, and adopts a backup’s only if it has none', () => {
  const withSecrets = (...secrets) => ({
    ...EMPTY,
    saves: { ...EMPTY.saves, secrets: { secrets } },
  });
  const merged = (mine) => mergeEverything(mine, withSecrets('b', 'a')).saves.secrets.secrets;
  expect(merged(withSecrets('a'))).toEqual(['a', 'b']);
  expect(merged(withSecrets())).toEqual(['b', 'a']);
});

test('homework is in the backup, and a recovered report takes in its corrections', async () => {
  const [homework, stored] = [fixture('homework').state, fixture('reports').state];
  const [first, second] = stored.attempts;
  const report = {
    ...stored,
    classId: sevenB.id,
    attempts: [first, { ...second, personId: jose.id }],
  };
  const backup = await readBackup(
    makeBackup({ ...full, homework: [homework], reports: [report], savedAt }),
  );
  const fetched = { id: second.id, name: second.name, at: second.at, marks: second.marks };
  const people = [jose, ada].map((one) => ({ ...one, id: `new-${one.id}` }));
  const device = withClass(
    { id: 'again', people },
    { reports: [{ ...stored, classId: null, attempts: [fetched] }] },
  );
  expect(mergeEverything(device, backup)).toMatchObject({
    homework: [homework],
    reports: [{ classId: 'again', attempts: [{ ...fetched, personId: `new-${jose.id}` }, first] }],
  });
});

test('dates, confusions, turns and waiting profiles are in the backup', async () => {
  const [schoolClass, practice] = ['classes', 'practice'].map((key) => fixture(key, 2).state);
  const saves = { ...EMPTY.saves, turns: fixture('turns').state };
  const device = { ...EMPTY, saves, classes: [schoolClass], practice: [practice], savedAt };
  expect([schoolClass.arrivals[0], schoolClass.collection, practice.goal]).not.toContain(undefined);
  expect(mergeEverything(EMPTY, await readBackup(makeBackup(device)))).toMatchObject({
    saves: { turns: saves.turns },
    classes: [schoolClass],
    practice: [practice],
  });
});
