import * as v from 'valibot';
import { WORD_SOURCES } from '@/engine/rounds/turn';
import type { Journal } from '@/engine/words/journal';
import { count, validItemsOf } from '@/protocol/schemas';
import { hintedWordEntries } from '@/shared/hangman/turn-schema';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';

export const journalFormat: SaveFormat<Journal> = {
  key: 'journal',
  migrations: [unchanged],
  schema: v.object({
    tallies: validItemsOf(
      v.object({ source: v.picklist(WORD_SOURCES), played: count, won: count }),
    ),
    bestStreak: v.fallback(count, 0),
    runs: validItemsOf(v.object({ id: v.string(), score: count })),
    notebook: validItemsOf(v.object(hintedWordEntries)),
  }),
};
