import * as v from 'valibot';
import { hasLettersToGuess } from '@/engine/letters';
import { entrySchema } from '@/engine/study/entry-schema';
import { count, languageTag } from '@/protocol/schemas';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';

const { word, hint } = entrySchema.entries;

const challenge = v.object({
  /** Tells two challenges with the same word apart. */
  id: v.pipe(v.string(), v.maxLength(20)),
  word,
  hint,
  language: languageTag,
  /** How the sender did on the challenge that this one answers. */
  reply: v.optional(v.object({ won: v.boolean(), misses: count })),
});

export type Challenge = v.InferOutput<typeof challenge>;

export const challengeLinkFormat: SaveFormat<Challenge> = {
  key: 'challenge-link',
  migrations: [unchanged],
  schema: v.pipe(
    challenge,
    v.check(({ word, language }) => hasLettersToGuess(word, language)),
  ),
};
