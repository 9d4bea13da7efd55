import * as v from 'valibot';
import { KINDS, QUESTION_KINDS } from '@/engine/questions/kinds';
import { cardSchema } from '@/engine/study/entry-schema';
import { STUDY_WAYS } from '@/engine/study/study';
import { count, validItemsOf } from '@/protocol/schemas';

const kind = v.picklist(QUESTION_KINDS);

/** The fields of a `Study` whose present question can be finished. */
export const studyEntries = {
  id: v.string(),
  way: v.picklist(STUDY_WAYS),
  timed: v.boolean(),
  seed: count,
  cards: v.pipe(v.array(cardSchema), v.minLength(1)),
  spares: validItemsOf(cardSchema),
  letters: validItemsOf(v.string()),
  unmet: validItemsOf(v.string()),
  meeting: validItemsOf(v.string()),
  queue: v.array(v.object({ word: v.string(), kind })),
  question: v.nullable(v.union(Object.values(KINDS).map(({ schema }) => schema))),
  earlier: validItemsOf(
    v.object({
      word: v.string(),
      kind,
      right: v.boolean(),
      wrong: v.array(v.string()),
      points: v.optional(count),
    }),
  ),
};
