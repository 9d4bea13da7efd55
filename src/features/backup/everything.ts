import type { SchoolClass } from '../../engine/people';
import type { Practice } from '../../engine/practice';
import { classGamesFormat } from '../class-games-save';
import type { Photo } from '../class-record';
import { journalFormat } from '../journal-save';
import type { Pack } from '../pack-record';
import { outboxFormat } from '../ranked-save';
import type { SaveFormat } from '../save';
import { scoresFormat } from '../scores-save';
import { settingsFormat } from '../settings-save';
import { challengesFormat, dailyFormat, teamsFormat } from '../side-games-save';
import { wakeUpFormat } from '../wake-up-save';
import { decksFormat, wordsFormat } from '../words-save';

/** Left out, as they mean nothing on another day or device: seats, the handover, the backup log. */
const FORMATS = {
  settings: settingsFormat,
  scores: scoresFormat,
  words: wordsFormat,
  decks: decksFormat,
  journal: journalFormat,
  daily: dailyFormat,
  challenges: challengesFormat,
  teams: teamsFormat,
  'class-games': classGamesFormat,
  'wake-up': wakeUpFormat,
  outbox: outboxFormat,
};

export type SaveKey = keyof typeof FORMATS;
export type Saves = { [K in SaveKey]: (typeof FORMATS)[K] extends SaveFormat<infer T> ? T : never };

export const SAVE_FORMATS: { [K in SaveKey]: SaveFormat<Saves[K]> } = FORMATS;
export const SAVE_KEYS = Object.keys(FORMATS) as SaveKey[];

/** All that a user has on one device. */
export interface Everything {
  saves: Saves;
  classes: SchoolClass[];
  photos: Photo[];
  practice: Practice[];
  packs: Pack[];
}

export function gatherSaves(stateOf: <K extends SaveKey>(key: K) => Saves[K]): Saves {
  return Object.fromEntries(SAVE_KEYS.map((key) => [key, stateOf(key)])) as Saves;
}
