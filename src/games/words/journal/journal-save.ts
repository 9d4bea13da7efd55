import * as v from 'valibot';
import type { Journal } from '../engine/journal';
import { WORD_SOURCES } from '../engine/turn';
import { count, validItemsOf, type SaveFormat } from './save';
import { secretEntries } from './turn-schema';

export const journalFormat: SaveFormat<Journal> = {
  key: 'journal',
  migrations: [],
  schema: v.object({
    tallies: validItemsOf(
      v.object({ source: v.picklist(WORD_SOURCES), played: count, won: count }),
    ),
    bestStreak: v.fallback(count, 0),
    runs: validItemsOf(v.object({ id: v.string(), score: count })),
    notebook: validItemsOf(v.object(secretEntries)),
  }),
};
