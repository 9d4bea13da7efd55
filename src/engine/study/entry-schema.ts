import * as v from 'valibot';
import { languageTag, textUpTo } from '../schemas';
import type { Card, PackEntry } from './cards';

/** In characters as a reader counts them. Whatever is within these can be stored, shared and played. */
export const MAX_WORD_LENGTH = 60;
export const MAX_HINT_LENGTH = 300;
/** One character, such as an emoji or a letter with its marks, may take this many in a string. */
export const MAX_UNITS_PER_CHARACTER = 10;

export const wordText = textUpTo(MAX_WORD_LENGTH * MAX_UNITS_PER_CHARACTER);
export const hintText = textUpTo(MAX_HINT_LENGTH * MAX_UNITS_PER_CHARACTER);

/** An entry as it is stored, shared in a link, set as homework or sent to a room. */
export const entrySchema = v.object({
  word: v.pipe(
    wordText,
    v.check((word) => /\p{L}/u.test(word)),
  ),
  hint: hintText,
  also: v.optional(v.array(hintText)),
  sentence: v.optional(hintText),
  picture: v.optional(wordText),
}) satisfies v.GenericSchema<PackEntry>;

/** An entry that has been dealt, as a game saves it or a room is sent it. */
export const cardSchema = v.object({
  ...entrySchema.entries,
  hint: v.nullable(hintText),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  anagrams: v.optional(v.array(wordText)),
}) satisfies v.GenericSchema<Card>;
