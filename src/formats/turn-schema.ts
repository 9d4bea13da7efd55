import * as v from 'valibot';
import { LANGUAGES, LEVELS } from '../engine/settings';
import { WORD_SOURCES } from '../engine/words-run';
import { roundSchema } from './round-schema';

export const secretEntries = {
  word: v.string(),
  hint: v.nullable(v.string()),
  language: v.picklist(LANGUAGES),
};

/** The fields of a `Turn`. */
export const turnEntries = {
  dealt: v.object({
    ...secretEntries,
    category: v.picklist(WORD_SOURCES),
    packName: v.optional(v.string()),
    level: v.nullable(v.picklist(LEVELS)),
    timed: v.boolean(),
  }),
  round: roundSchema,
};
