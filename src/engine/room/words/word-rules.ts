import * as v from 'valibot';
import { count, languageTag, textOrNull, texts } from '../../schemas';
import { cardSchema, imageSchema, wordText } from '../../study/entry-schema';
import type { RoomRules } from '../round';
import { ROOM_KINDS, wordRound, type WordDetail, type WordRoundSetup } from './word-round';

const words = v.array(wordText);

const prompt = v.variant('kind', [
  v.object({ kind: v.literal('hangman'), firstLetter: textOrNull }),
  v.object({ kind: v.literal('spell'), letters: texts }),
  v.object({ kind: v.literal('recall'), letters: texts }),
  v.object({ kind: v.literal('quiz'), options: texts }),
  v.object({ kind: v.literal('unscramble'), tiles: texts, frame: texts }),
  v.object({ kind: v.literal('pick'), options: texts, gapped: textOrNull }),
]);

export const wordRules: RoomRules<WordRoundSetup, WordDetail> = {
  ...wordRound,
  preview: ({ kind, card }) => ({ kind, dictation: kind === 'spell' ? card : null }),
  setupSchema: v.object({
    game: v.literal('words'),
    kind: v.picklist(ROOM_KINDS),
    card: cardSchema,
    decoys: v.optional(v.pipe(words, v.maxLength(3))),
    letters: v.optional(words),
    seed: v.optional(count),
  }),
  detailSchema: v.object({
    game: v.literal('words'),
    language: languageTag,
    hintLanguage: languageTag,
    prompt,
    picture: v.optional(v.string()),
    image: v.optional(imageSchema),
    note: v.optional(v.string()),
    firstTry: v.optional(v.string()),
    given: textOrNull,
    right: v.nullable(v.boolean()),
    slip: textOrNull,
  }),
};
