import { turnsFormat } from '@/games/classmates/ask/turns-save';
import { classGamesFormat } from '@/games/classmates/play/class-games-save';
import { practiceFormat } from '@/games/classmates/practice/practice-record';
import { studiesFormat } from '@/games/study/studies-save';
import { secondTermFormat } from '@/games/wake-up/second-term/second-term-save';
import { wakeUpFormat } from '@/games/wake-up/wake-up-save';
import { decksFormat, wordsFormat } from '@/games/words/run/words-save';
import {
  challengesFormat,
  dailyFormat,
  teamsFormat,
} from '@/games/words/side-games/side-games-save';
import { classFormat, type Photo } from '@/records/classes/class-record';
import { homeworkFormat } from '@/records/homework/homework-record';
import { pupilWorkFormat } from '@/records/homework/pupil-work-save';
import { journalFormat } from '@/records/journal/journal-save';
import { packFormat } from '@/records/packs/pack-record';
import { progressFormat } from '@/records/packs/progress-record';
import { reportFormat } from '@/records/results/report-record';
import { avatarFormat } from '@/shared/avatars/avatar-save';
import { sealedOutboxFormat } from '@/shared/boxes/outbox-save';
import { secretsFormat } from '@/shared/boxes/secrets-save';
import { outboxFormat } from '@/shared/scores/ranked-save';
import { scoresFormat } from '@/shared/scores/scores-save';
import { settingsFormat } from '@/shared/settings/settings-save';
import type { Identified } from '@/shared/storage/database';
import type { SaveFormat } from '@/shared/storage/save-format';

/** Left out, as they mean nothing on another day or device: seats, the handover, the backup log. */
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
  turns: turnsFormat,
  'wake-up': wakeUpFormat,
  'second-term': secondTermFormat,
  avatar: avatarFormat,
  outbox: outboxFormat,
  secrets: secretsFormat,
  'pupil-work': pupilWorkFormat,
  'sealed-outbox': sealedOutboxFormat,
};

export type SaveKey = keyof typeof FORMATS;
export type Saves = { [K in SaveKey]: (typeof FORMATS)[K] extends SaveFormat<infer T> ? T : never };

export const SAVE_FORMATS: { [K in SaveKey]: SaveFormat<Saves[K]> } = FORMATS;
export const SAVE_KEYS = Object.keys(FORMATS) as SaveKey[];

/** Photos are apart, as their bytes are not JSON. */
const RECORDS = {
  classes: classFormat,
  practice: practiceFormat,
  packs: packFormat,
  progress: progressFormat,
  homework: homeworkFormat,
  reports: reportFormat,
};

export type RecordKey = keyof typeof RECORDS;
export type RecordOf<K extends RecordKey> =
  (typeof RECORDS)[K] extends SaveFormat<infer T> ? T & Identified : never;
export type RecordLists = { [K in RecordKey]: RecordOf<K>[] };

export const RECORD_FORMATS: { [K in RecordKey]: SaveFormat<RecordOf<K>> } = RECORDS;
export const RECORD_KEYS = Object.keys(RECORDS) as RecordKey[];

/** All that a user has on one device. */
export interface Everything extends RecordLists {
  saves: Saves;
  photos: Photo[];
}

/** A value for each kind of record. */
export function byRecordKey<T>(valueOf: (key: RecordKey) => T): Record<RecordKey, T> {
  return Object.fromEntries(RECORD_KEYS.map((key) => [key, valueOf(key)])) as Record<RecordKey, T>;
}

export function gatherSaves(stateOf: <K extends SaveKey>(key: K) => Saves[K]): Saves {
  return Object.fromEntries(SAVE_KEYS.map((key) => [key, stateOf(key)])) as Saves;
}
