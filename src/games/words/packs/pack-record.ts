import * as v from 'valibot';
import type { Language } from '../../../engine/languages';
import { hasLettersToGuess } from '../../../engine/letters';
import { language, validItemsOf } from '../../../protocol/schemas';
import type { Sized } from '../../../shared/storage/backup-log';
import { optionalText, type SaveFormat } from '../../../shared/storage/save-format';

export const MAX_PACK_ENTRIES = 10_000;
export const MAX_ENTRY_LENGTH = 60;
export const MAX_HINT_LENGTH = 300;

export interface PackEntry {
  word: string;
  /** Empty for none. */
  hint: string;
}

/** A list of someone's own words. */
export interface Pack {
  id: string;
  name: string;
  /** Chooses the alphabet, and the voice that says the words. */
  language: Language;
  entries: PackEntry[];
}

export const playableWord = v.pipe(
  v.string(),
  v.maxLength(200),
  v.check((word) => hasLettersToGuess(word, 'en')),
);

export const packFormat: SaveFormat<Pack> = {
  key: 'packs',
  migrations: [],
  schema: v.object({
    id: v.string(),
    name: optionalText,
    language: v.fallback(language, 'en'),
    entries: validItemsOf(v.object({ word: playableWord, hint: optionalText })),
  }),
};

/** Entries as the editor shows them. */
export function packText(entries: PackEntry[]): string {
  return entries.map(({ word, hint }) => (hint ? `${word} - ${hint}` : word)).join('\n');
}

export const packSize = ({ id, entries }: Pack): Sized => ({ id, size: entries.length });
