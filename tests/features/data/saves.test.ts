import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lessonGame } from '@/engine/wake-up/lesson-view';
import { readBackup } from '@/features/data/backup-file';
import { gamesLeftOut, gatherSaves, mergeSaves, SAVE_FORMATS } from '@/features/data/saves';
import { lessonsIn } from '@/records/wake-up/term-save';
import { defaultsOf } from '@/shared/storage/save-format';
import { fixturePath } from '../../support/fixtures';

const { saves: full } = await readBackup(new Blob([readFileSync(fixturePath('backup'))]));
const EMPTY = gatherSaves((key) => defaultsOf(SAVE_FORMATS[key]));

test('an empty device takes all of a backup, and a second time changes nothing', () => {
  expect(mergeSaves(EMPTY, full, true)).toEqual(full);
  expect(mergeSaves(full, full, false)).toEqual(full);
  expect(mergeSaves(full, EMPTY, false)).toEqual(full);
});

test('settings are the device’s or the backup’s, and never a mix', () => {
  const mine = { ...EMPTY, settings: { ...EMPTY.settings, theme: 'light' } };
  expect(mergeSaves(mine, full, false).settings).toEqual(mine.settings);
  expect(mergeSaves(mine, full, true).settings).toEqual(full.settings);
});

test('a score that was removed stays out', () => {
  const removed = full.scores.entries.map(({ id }) => id);
  expect(
    mergeSaves({ ...EMPTY, scores: { ...EMPTY.scores, removed } }, full).scores.entries,
  ).toEqual([]);
});

test.each([
  ['a word', (run) => run.banked.solved++],
  ['a guess', (run) => run.turn.round.guesses.push('Q')],
  ['a second', (run) => (run.turn.round.elapsedMs += 1000)],
  ['its end', (run) => (run.retired = true)],
])('of one run on both sides, the one that is on by %s is kept', (_, playOn) => {
  const later = structuredClone(full);
  playOn(later.words.run);
  expect(mergeSaves(full, later).words.run).toEqual(later.words.run);
  expect(mergeSaves(later, full).words.run).toEqual(later.words.run);
});

const lesson = (levelId, seed, outcome = null) => ({
  ...lessonGame.start({ levelId, seed, relaxed: false }),
  outcome,
});
const withLesson = (one) => ({ ...EMPTY, 'wake-up': { ...EMPTY['wake-up'], lesson: one } });

test.each([
  ['a result of that level', lesson('2', 1, 'lost'), [9], []],
  ['a result of another', lesson('1', 1, 'lost'), [9, 1], []],
  ['another level paused', lesson('1', 1), [9, 1], []],
  ['that level paused', lesson('2', 1), [1], ['wakeUp']],
  ['that very lesson, finished', lesson('2', 9, 'won'), [9], []],
])('a paused lesson is restored, or is said not to be, beside %s', (_, own, seeds, leftOut) => {
  const backup = withLesson(lesson('2', 9));
  const saves = mergeSaves(withLesson(own), backup);
  expect(lessonsIn(saves['wake-up']).map(({ setup }) => setup.seed)).toEqual(seeds);
  expect(gamesLeftOut(backup, saves)).toEqual(leftOut);
});

test('a device keeps its own secret in use, and adopts a backup’s only if it has none', () => {
  const merged = (...secrets) =>
    SAVE_FORMATS.secrets.merge({ secrets }, { secrets: ['b', 'a'] }).secrets;
  expect(merged('a')).toEqual(['a', 'b']);
  expect(merged()).toEqual(['b', 'a']);
});
