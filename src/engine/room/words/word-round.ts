import * as v from 'valibot';
import { count, languageTag, textOrNull, texts } from '../../schemas';
import { cardSchema, imageSchema, wordText } from '../../study/entry-schema';

export const ROOM_KINDS = ['hangman', 'spell', 'recall', 'quiz', 'unscramble', 'pick'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

export const hasChoices = (kind: RoomKind): boolean => kind === 'pick' || kind === 'quiz';

export const setupSchema = v.object({
  game: v.literal('words'),
  kind: v.picklist(ROOM_KINDS),
  card: cardSchema,
  /** The wrong options of a pick. */
  decoys: v.optional(v.pipe(v.array(wordText), v.maxLength(3))),
  /** Keys for spelling, beyond A to Z. They are the whole list's, so that they tell nothing. */
  letters: v.optional(v.array(wordText)),
  seed: v.optional(count),
});

export const detailSchema = v.object({
  game: v.literal('words'),
  language: languageTag,
  hintLanguage: languageTag,
  prompt: v.variant('kind', [
    v.object({ kind: v.literal('hangman'), firstLetter: textOrNull }),
    v.object({ kind: v.literal('spell'), letters: texts }),
    v.object({ kind: v.literal('recall'), letters: texts }),
    v.object({ kind: v.literal('quiz'), options: texts }),
    v.object({ kind: v.literal('unscramble'), tiles: texts, frame: texts }),
    v.object({ kind: v.literal('pick'), options: texts, gapped: textOrNull }),
  ]),
  picture: v.optional(v.string()),
  image: v.optional(imageSchema),
  /** Shown with the answer. */
  note: v.optional(v.string()),
  /** The viewer's answer that lacked its article, while she has a second try. */
  firstTry: v.optional(v.string()),
  /** The viewer's own answer. */
  given: textOrNull,
  /** Whether it was right. It waits for the reveal, so that no phone gives the word away. */
  right: v.nullable(v.boolean()),
  /** For the host, at the reveal. */
  slip: textOrNull,
});

export type WordRoundSetup = v.InferOutput<typeof setupSchema>;
export type WordDetail = v.InferOutput<typeof detailSchema>;
