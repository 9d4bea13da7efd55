import * as v from 'valibot';
import type { Journal } from '../engine/journal';
import { WORD_SOURCES } from '../engine/words-run';
import { count, rowsOf, type SaveFormat } from './save';
import { secretEntries } from './turn-schema';

export const journalFormat: SaveFormat<Journal> = {
  key: 'journal',
  migrations: [],
  schema: v.object({
    tallies: rowsOf(v.object({ source: v.picklist(WORD_SOURCES), played: count, won: count })),
    bestStreak: v.fallback(count, 0),
    runs: rowsOf(v.object({ id: v.string(), score: count })),
    notebook: rowsOf(v.object(secretEntries)),
  }),
};
