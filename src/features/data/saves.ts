import { isUnderWay } from '@/engine/words/run';
import { classGamesFormat } from '@/games/classmates/play/class-games-save';
import { isUnfinished, studiesFormat } from '@/games/study/studies-save';
import { decksFormat, wordsFormat } from '@/games/words/run/words-save';
import {
  challengesFormat,
  dailyFormat,
  teamsFormat,
} from '@/games/words/side-games/side-games-save';
import { savedTurnsFormat } from '@/records/classes/turns-record';
import { pupilWorkFormat } from '@/records/homework/pupil-work-save';
import { journalFormat } from '@/records/journal/journal-save';
import { pupilsFormat } from '@/records/pupils/pupils-save';
import { starsFormat } from '@/records/stars/stars-save';
import { secondTermFormat } from '@/records/wake-up/second-term-save';
import { lessonsIn } from '@/records/wake-up/term-save';
import { wakeUpFormat } from '@/records/wake-up/wake-up-save';
import { wordLessonsFormat } from '@/records/wake-up/word-lessons-save';
import { wallFormat } from '@/records/wall/wall-save';
import { avatarFormat } from '@/shared/avatars/avatar-save';
import { sealedOutboxFormat } from '@/shared/boxes/outbox-save';
import { secretsFormat } from '@/shared/boxes/secrets-save';
import { outboxFormat } from '@/shared/scores/ranked-save';
import { scoresFormat } from '@/shared/scores/scores-save';
import { settingsFormat } from '@/shared/settings/settings-save';
import { CHILD_SAVES } from '@/shared/storage/local-storage';
import type { MergedFormat } from '@/shared/storage/save-format';

/** What a backup takes from localStorage. Never her key; nor seats, which mean nothing on another day. */
const FORMATS = {
  settings: settingsFormat,
  scores: scoresFormat,
  words: wordsFormat,
  studies: studiesFormat,
  decks: decksFormat,
  journal: journalFormat,
  daily: dailyFormat,
  challenges: challengesFormat,
  teams: teamsFormat,
  'class-games': classGamesFormat,
  turns: savedTurnsFormat,
  'wake-up': wakeUpFormat,
  'second-term': secondTermFormat,
  'word-lessons': wordLessonsFormat,
  avatar: avatarFormat,
  stars: starsFormat,
  wall: wallFormat,
  outbox: outboxFormat,
  secrets: secretsFormat,
  pupils: pupilsFormat,
  'pupil-work': pupilWorkFormat,
  'sealed-outbox': sealedOutboxFormat,
};

export type SaveKey = keyof typeof FORMATS;
export type Saves = {
  [K in SaveKey]: (typeof FORMATS)[K] extends MergedFormat<infer T> ? T : never;
};

export const SAVE_FORMATS: { [K in SaveKey]: MergedFormat<Saves[K]> } = FORMATS;
export const SAVE_KEYS = Object.keys(FORMATS) as SaveKey[];

export const CHILD_KEYS = SAVE_KEYS.filter((key) => CHILD_SAVES.includes(key));

export function gatherSaves(stateOf: <K extends SaveKey>(key: K) => Saves[K]): Saves {
  return Object.fromEntries(SAVE_KEYS.map((key) => [key, stateOf(key)])) as Saves;
}

export function mergeSaves(mine: Saves, theirs: Saves, withSettings: boolean): Saves {
  const merged = gatherSaves((key) => SAVE_FORMATS[key].merge(mine[key], theirs[key]));
  return withSettings ? { ...merged, settings: theirs.settings } : merged;
}

export type GameName = 'words' | 'teams' | 'classmates' | 'wakeUp';

/** Every game that a device keeps only one of. */
export function gamesOf(saves: Saves): { id: unknown; game: GameName; isOpen: boolean }[] {
  const listed = (game: GameName, id: unknown, isOpen: boolean) => ({ game, id, isOpen });
  const [{ run }, { game: teams }] = [saves.words, saves.teams];
  const lessons = [
    ...lessonsIn(saves['wake-up']),
    ...lessonsIn(saves['second-term']),
    ...saves['word-lessons'].lessons.map(({ room }) => room),
  ];
  return [
    ...(run ? [listed('words', run.id, isUnderWay(run))] : []),
    ...saves.studies.studies.map((study) => listed('words', study.id, isUnfinished(study))),
    ...(teams ? [listed('teams', teams.id, !teams.finished)] : []),
    ...saves['class-games'].games.map(({ id, finished }) => listed('classmates', id, !finished)),
    ...lessons.map(({ setup, outcome }) => listed('wakeUp', setup.seed, !outcome)),
  ];
}

/** The games that were under way in a backup, and that the device did not take. */
export function gamesLeftOut(backup: Saves, merged: Saves): GameName[] {
  const taken = new Set(gamesOf(merged).map(({ id }) => id));
  const leftOut = gamesOf(backup).filter(({ id, isOpen }) => isOpen && !taken.has(id));
  return [...new Set(leftOut.map(({ game }) => game))];
}
