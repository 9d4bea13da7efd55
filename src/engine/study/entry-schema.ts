import * as v from 'valibot';
import { count, languageTag, textUpTo } from '../schemas';
import type { Card, PackEntry } from './cards';

/** In characters as a reader counts them. Whatever is within these can be stored, shared and played. */
export const MAX_WORD_LENGTH = 200;
export const MAX_HINT_LENGTH = 300;
export const MAX_WRONG_ANSWERS = 3;
/** One character, such as an emoji or a letter with its marks, may take this many in a string. */
export const MAX_UNITS_PER_CHARACTER = 10;

export const wordText = textUpTo(MAX_WORD_LENGTH * MAX_UNITS_PER_CHARACTER);
export const hintText = textUpTo(MAX_HINT_LENGTH * MAX_UNITS_PER_CHARACTER);

export const imageSchema = v.object({
  id: textUpTo(64),
  description: hintText,
  box: v.optional(textUpTo(64)),
});

/** An entry as it is stored, shared in a link, set as homework or sent to a room. */
export const entrySchema = v.object({
  word: v.pipe(
    wordText,
    v.check((word) => /[\p{L}\p{N}]/u.test(word)),
  ),
  hint: hintText,
  nth: v.optional(count),
  wrong: v.optional(v.pipe(v.array(wordText), v.maxLength(MAX_WRONG_ANSWERS))),
  note: v.optional(hintText),
  image: v.optional(imageSchema),
  otherHints: v.optional(v.record(textUpTo(200), hintText)),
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
  capitalsCount: v.optional(v.boolean()),
  anagrams: v.optional(v.array(wordText)),
  synonyms: v.optional(v.array(wordText)),
  meanings: v.optional(v.array(hintText)),
}) satisfies v.GenericSchema<Card>;
