import * as v from 'valibot';
import { isLanguage } from '../../engine/languages';
import { hasLettersToGuess } from '../../engine/letters';
import { entrySchema } from '../../protocol/entry-schema';
import { count, languageTag, supportsSchema } from '../../protocol/schemas';
import type { LinkVersions } from '../../shared/sharing/link';
import { widened, type SaveFormat } from '../../shared/storage/save-format';
import { MAX_PACK_ENTRIES } from './packs/pack-record';

const { word, hint, ...extras } = entrySchema.entries;

const challenge = v.object({
  /** Tells two challenges with the same word apart. */
  id: v.pipe(v.string(), v.maxLength(20)),
  word,
  hint,
  language: languageTag,
  /** How the sender did on the challenge that this one answers. */
  reply: v.optional(v.object({ won: v.boolean(), misses: count })),
});

export type Challenge = v.InferOutput<typeof challenge>;

export const challengeLinkFormat: SaveFormat<Challenge> & LinkVersions<Challenge> = {
  key: 'challenge-link',
  migrations: [widened],
  schema: v.pipe(
    challenge,
    v.check(({ word, language }) => hasLettersToGuess(word, language)),
  ),
  fitsFirst: ({ language }) => isLanguage(language),
};

const sharedPack = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  supports: v.optional(supportsSchema),
  /** Word and hint, without the field names, to keep a QR code small. */
  entries: v.pipe(
    v.array(v.union([v.strictTuple([word, hint]), v.tuple([word, hint, v.object(extras)])])),
    v.minLength(1),
    v.maxLength(MAX_PACK_ENTRIES),
  ),
});

export type SharedPack = v.InferOutput<typeof sharedPack>;

export const packLinkFormat: SaveFormat<SharedPack> & LinkVersions<SharedPack> = {
  key: 'pack-link',
  migrations: [widened],
  schema: sharedPack,
  fitsFirst: ({ language, hintLanguage, anyAccents, supports, entries }) =>
    isLanguage(language) &&
    !(hintLanguage || anyAccents || supports) &&
    entries.every(([word, , more]) => !more && hasLettersToGuess(word, 'en')),
};
