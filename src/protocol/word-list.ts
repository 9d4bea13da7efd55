import * as v from 'valibot';
import type { WordLanguage } from '@/engine/languages';
import { hasLettersToGuess } from '@/engine/letters';
import type { WordEntry } from '@/engine/rounds/hints';
import type { Category, Level } from '@/engine/settings';
import { validItemsOf } from './schemas';

export interface ListChoice {
  language: WordLanguage;
  category: Category;
  level: Level;
}

const entries = validItemsOf(
  v.object({
    word: v.pipe(
      v.string(),
      v.check((word) => hasLettersToGuess(word, 'en')),
    ),
    hints: validItemsOf(v.string()),
  }),
);

export function listName({ language, category, level }: ListChoice): string {
  return `${language}/${category}-${level}`;
}

/** The playable entries of a bundled list. Anything that is not a list has none. */
export function parseWordList(json: unknown): WordEntry[] {
  return v.parse(entries, json);
}
