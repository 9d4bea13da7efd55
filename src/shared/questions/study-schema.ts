import * as v from 'valibot';
import { areTilesOf } from '@/engine/rounds/scramble';
import { STUDY_WAYS } from '@/engine/study/study';
import { roundSchema } from '@/protocol/round-schema';
import { count, validItemsOf } from '@/protocol/schemas';
import { hintedWordEntries } from '@/shared/hangman/turn-schema';

const texts = v.array(v.string());
const clue = { hint: v.nullable(v.string()), picture: v.optional(v.string()) };
const kind = v.picklist(['spell', 'unscramble', 'pick', 'hangman', 'match']);

const card = v.object({
  ...hintedWordEntries,
  ...clue,
  also: v.optional(texts),
  sentence: v.optional(v.string()),
  anyAccents: v.optional(v.boolean()),
  anagrams: v.optional(texts),
});

const spelling = v.pipe(
  v.object({
    kind: v.picklist(['spell', 'unscramble']),
    card,
    tiles: texts,
    typed: v.string(),
    verdict: v.nullable(v.picklist(['right', 'close', 'wrong'])),
    copied: v.boolean(),
  }),
  v.check(({ kind, card: { word }, tiles }) => kind === 'spell' || areTilesOf(word, tiles)),
);

const column = v.pipe(v.array(v.object({ word: v.string(), ...clue })), v.minLength(1));
const inOrder = (pairs: object[]): string =>
  pairs
    .map((pair) => JSON.stringify(pair))
    .sort()
    .join();
const pairs = v.pipe(
  v.object({
    words: column,
    clues: column,
    tries: v.array(v.object({ word: count, clue: count, first: v.picklist(['word', 'clue']) })),
  }),
  v.check(({ words, clues }) => inOrder(words) === inOrder(clues)),
);

const question = v.union([
  spelling,
  v.object({
    kind: v.literal('pick'),
    card,
    answer: v.string(),
    options: v.pipe(texts, v.minLength(1)),
    picked: v.nullable(v.string()),
  }),
  v.object({ kind: v.literal('hangman'), card, round: roundSchema }),
  v.object({ kind: v.literal('match'), card, round: pairs, fillers: texts }),
]);

/** The fields of a `Study` whose present question can be finished. */
export const studyEntries = {
  id: v.string(),
  way: v.picklist(STUDY_WAYS),
  timed: v.boolean(),
  seed: count,
  cards: v.pipe(v.array(card), v.minLength(1)),
  spares: validItemsOf(card),
  letters: validItemsOf(v.string()),
  queue: v.array(v.object({ word: v.string(), kind })),
  question: v.nullable(question),
  earlier: validItemsOf(
    v.object({
      word: v.string(),
      kind,
      right: v.boolean(),
      wrong: texts,
      points: v.optional(count),
    }),
  ),
};
