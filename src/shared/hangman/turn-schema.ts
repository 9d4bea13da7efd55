import * as v from 'valibot';
import { roundSchema } from '@/engine/rounds/round-schema';
import { WORD_SOURCES } from '@/engine/rounds/turn';
import { languageTag, level } from '@/protocol/schemas';

export const hintedWordEntries = {
  word: v.string(),
  hint: v.nullable(v.string()),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
};

/** The fields of a `Turn`. */
export const turnEntries = {
  dealt: v.object({
    ...hintedWordEntries,
    category: v.picklist(WORD_SOURCES),
    packId: v.optional(v.string()),
    packName: v.optional(v.string()),
    level: v.nullable(level),
    timed: v.boolean(),
  }),
  round: roundSchema,
};
