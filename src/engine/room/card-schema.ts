import * as v from 'valibot';
import { languageTag } from '../schemas';
import type { Card } from '../study/cards';
import { entrySchema, hintText, wordText } from '../study/entry-schema';

export const cardSchema = v.object({
  ...entrySchema.entries,
  hint: v.nullable(hintText),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  anagrams: v.optional(v.array(wordText)),
}) satisfies v.GenericSchema<Card>;
