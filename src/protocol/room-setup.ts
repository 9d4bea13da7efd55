import * as v from 'valibot';
import {
  gameOf,
  MAX_ROUNDS,
  MOST_TEAMS,
  type HouseRules,
  type RoomSetup,
} from '../engine/room/setup';
import { SHAPES } from '../engine/room/who-round';
import { ROOM_KINDS } from '../engine/room/word-round';
import { FIGURES } from '../engine/settings';
import type { Card } from '../engine/words/cards';
import { count, languageTag, supportsSchema } from './schemas';
import { textUpTo } from './server-api';

/** Of any message to a room. A setup is by far the largest. */
export const MESSAGE_BYTES = 128 * 1024;

const word = textUpTo(200);
const sentence = textUpTo(600);
const few = (most: number): v.GenericSchema<string[]> => v.pipe(v.array(word), v.maxLength(most));

export const cardSchema = v.object({
  word,
  hint: v.nullable(sentence),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  picture: v.optional(textUpTo(40)),
  sentence: v.optional(sentence),
  also: v.optional(few(50)),
  anagrams: v.optional(few(200)),
}) satisfies v.GenericSchema<Card>;

export const houseRulesSchema = v.object({
  seconds: v.nullable(v.pipe(count, v.minValue(1), v.maxValue(600))),
  teams: v.pipe(count, v.maxValue(MOST_TEAMS)),
  madeUpNames: v.boolean(),
  figure: v.picklist(FIGURES),
  supports: supportsSchema,
}) satisfies v.GenericSchema<HouseRules>;

const upTo = <T>(most: number, item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(most));

const wordRound = v.object({
  game: v.literal('words'),
  kind: v.picklist(ROOM_KINDS),
  card: cardSchema,
  decoys: v.optional(few(3)),
  letters: v.optional(few(200)),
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
    rules: houseRulesSchema,
    rounds: v.union([upTo(MAX_ROUNDS, wordRound), upTo(1, together), upTo(MAX_ROUNDS, whoRound)]),
  }),
  v.check((setup) => gameOf(setup) !== 'together' || setup.rules.seconds !== null),
);
