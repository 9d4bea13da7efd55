import * as v from 'valibot';
import { count, languageTag, outcomeOrNull, textOrNull, texts } from '../../schemas';
import { cardSchema, imageSchema } from '../../study/entry-schema';
import type { RoomRules } from '../round';
import { MAX_ROUNDS } from '../setup';
import type { TogetherSetup } from './lesson';
import { together, type TogetherDetail } from './together';

export const togetherRules: RoomRules<TogetherSetup, TogetherDetail> = {
  ...together,
  isWhole: true,
  setupSchema: v.object({
    game: v.literal('together'),
    cards: v.pipe(v.array(cardSchema), v.minLength(1), v.maxLength(MAX_ROUNDS)),
    seed: count,
  }),
  detailSchema: v.object({
    game: v.literal('together'),
    language: languageTag,
    hintLanguage: languageTag,
    students: v.array(v.object({ who: count, energy: count, nudges: count })),
    yawning: v.nullable(count),
    worth: count,
    outcome: outcomeOrNull,
    asked: v.nullable(
      v.object({
        turn: count,
        options: texts,
        picked: textOrNull,
        answer: textOrNull,
        picture: v.optional(v.string()),
        image: v.optional(imageSchema),
        gapped: textOrNull,
      }),
    ),
  }),
};
