import * as v from 'valibot';
import { WORD_SOURCES } from '../../engine/rounds/turn';
import { language, level } from '../../protocol/schemas';
import { roundSchema } from '../../shared/hangman/round-schema';

export const secretEntries = {
  word: v.string(),
  hint: v.nullable(v.string()),
  language,
};

/** The fields of a `Turn`. */
export const turnEntries = {
  dealt: v.object({
    ...secretEntries,
    category: v.picklist(WORD_SOURCES),
    packName: v.optional(v.string()),
    level: v.nullable(level),
    timed: v.boolean(),
  }),
  round: roundSchema,
};
