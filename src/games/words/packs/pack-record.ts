import * as v from 'valibot';
import type { LanguageTag } from '../../../engine/languages';
import type { Supports } from '../../../engine/supports';
import type { PackEntry } from '../../../engine/words/cards';
import { languageTag, supportsSchema, validItemsOf } from '../../../protocol/schemas';
import type { Sized } from '../../../shared/storage/backup-log';
import { optionalText, widened, type SaveFormat } from '../../../shared/storage/save-format';

export const MAX_PACK_ENTRIES = 10_000;
export const MAX_ENTRY_LENGTH = 60;
export const MAX_HINT_LENGTH = 300;

/** A list of someone's own words. */
export interface Pack {
  id: string;
  name: string;
  /** Chooses the alphabet, and the voice that says the words. */
  language: LanguageTag;
  /** Only where it differs from that of the words. */
  hintLanguage?: LanguageTag;
  /** Whether a missing or wrong accent is forgiven. */
  anyAccents?: boolean;
  supports?: Supports;
  entries: PackEntry[];
}

export const packWord = v.pipe(
  v.string(),
  v.maxLength(200),
  v.check((word) => /\p{L}/u.test(word)),
);

const extraText = v.fallback(v.optional(v.string()), undefined);

export const packFormat: SaveFormat<Pack> = {
  key: 'packs',
  migrations: [widened],
  schema: v.object({
    id: v.string(),
    name: optionalText,
    language: v.fallback(languageTag, 'en'),
    hintLanguage: v.fallback(v.optional(languageTag), undefined),
    anyAccents: v.fallback(v.optional(v.boolean()), undefined),
    supports: v.fallback(v.optional(supportsSchema), undefined),
    entries: validItemsOf(
      v.object({
        word: packWord,
        hint: optionalText,
        also: v.optional(validItemsOf(v.string())),
        sentence: extraText,
        picture: extraText,
      }),
    ),
  }),
};

/** Words and hints as the editor shows them. */
export function packText(entries: PackEntry[]): string {
  return entries.map(({ word, hint }) => (hint ? `${word} - ${hint}` : word)).join('\n');
}

export const packSize = ({ id, entries }: Pack): Sized => ({ id, size: entries.length });
