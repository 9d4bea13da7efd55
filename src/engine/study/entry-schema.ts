import * as v from 'valibot';
import { count, languageTag, textUpTo } from '../schemas';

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
  /** The answer. */
  word: v.pipe(
    wordText,
    v.check((word) => /[\p{L}\p{N}]/u.test(word)),
  ),
  /** The question. Empty for none. */
  hint: hintText,
  /** 2 or more, where an earlier entry has the same answer. */
  nth: v.optional(count),
  /** Her own wrong answers. */
  wrong: v.optional(v.pipe(v.array(wordText), v.maxLength(MAX_WRONG_ANSWERS))),
  /** Such as a plural or a gender. It is shown, and never marked. */
  note: v.optional(hintText),
  image: v.optional(imageSchema),
  /** The question as other columns of the pack have it, by their names: in a pupil's own language, say. */
  otherHints: v.optional(v.record(textUpTo(200), hintText)),
  /** Other accepted answers: `color` for `colour`. */
  also: v.optional(v.array(hintText)),
  /** Uses the word, to be read aloud. */
  sentence: v.optional(hintText),
  /** One emoji. */
  picture: v.optional(wordText),
});

/** An entry that has been dealt, as a game saves it or a room is sent it. */
export const cardSchema = v.object({
  ...entrySchema.entries,
  hint: v.nullable(hintText),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  capitalsCount: v.optional(v.boolean()),
  /** Other words of its list that have the same letters. */
  anagrams: v.optional(v.array(wordText)),
  /** The other answers that its list has to the same question. */
  synonyms: v.optional(v.array(wordText)),
  /** The other questions that its list has for the same answer. */
  meanings: v.optional(v.array(hintText)),
});
