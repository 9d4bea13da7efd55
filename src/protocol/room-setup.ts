import * as v from 'valibot';
import {
  gameOf,
  MAX_ROUNDS,
  MOST_TEAMS,
  type RoomOptions,
  type RoomSetup,
} from '@/engine/room/setup';
import { SHAPES } from '@/engine/room/who/who-round';
import { ROOM_KINDS } from '@/engine/room/words/word-round';
import { FIGURES } from '@/engine/settings';
import type { Card } from '@/engine/study/cards';
import { entrySchema, hintText, wordText } from './entry-schema';
import { count, languageTag, supportsSchema } from './schemas';

/** Of any message to a room. A setup is by far the largest. */
export const MESSAGE_BYTES = 128 * 1024;

const words = v.array(wordText);

export const cardSchema = v.object({
  ...entrySchema.entries,
  hint: v.nullable(hintText),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  anagrams: v.optional(words),
}) satisfies v.GenericSchema<Card>;

export const roomOptionsSchema = v.object({
  seconds: v.nullable(v.pipe(count, v.minValue(1), v.maxValue(600))),
  teams: v.pipe(count, v.maxValue(MOST_TEAMS)),
  madeUpNames: v.boolean(),
  figure: v.picklist(FIGURES),
  supports: supportsSchema,
}) satisfies v.GenericSchema<RoomOptions>;

const upTo = <T>(most: number, item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(most));

const wordRound = v.object({
  game: v.literal('words'),
  kind: v.picklist(ROOM_KINDS),
  card: cardSchema,
  decoys: v.optional(v.pipe(words, v.maxLength(3))),
  letters: v.optional(words),
  seed: v.optional(count),
});
const together = v.object({
  game: v.literal('together'),
  cards: upTo(MAX_ROUNDS, cardSchema),
  seed: count,
});
const whoRound = v.object({ game: v.literal('who'), answer: v.picklist(SHAPES) });

/** The host's device deals, so only what will be played leaves it. */
export const setupSchema: v.GenericSchema<RoomSetup> = v.pipe(
  v.object({
    rules: roomOptionsSchema,
    rounds: v.union([upTo(MAX_ROUNDS, wordRound), upTo(1, together), upTo(MAX_ROUNDS, whoRound)]),
  }),
  v.check((setup) => gameOf(setup) !== 'together' || setup.rules.seconds !== null),
);
