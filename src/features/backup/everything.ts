import type { SchoolClass } from '../../engine/classmates/people';
import type { Practice } from '../../engine/classmates/practice';
import type { Photo } from '../../games/classmates/class-record';
import { classGamesFormat } from '../../games/classmates/play/class-games-save';
import { wakeUpFormat } from '../../games/wake-up/wake-up-save';
import { journalFormat } from '../../games/words/journal/journal-save';
import type { Pack } from '../../games/words/packs/pack-record';
import { decksFormat, wordsFormat } from '../../games/words/run/words-save';
import {
  challengesFormat,
  dailyFormat,
  teamsFormat,
} from '../../games/words/side-games/side-games-save';
import { outboxFormat } from '../../shared/scores/ranked-save';
import { scoresFormat } from '../../shared/scores/scores-save';
import { settingsFormat } from '../../shared/settings/settings-save';
import type { SaveFormat } from '../../shared/storage/save-format';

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
