import * as v from 'valibot';
import { shuffle } from '../random';
import { isSameClue, pairedWords, pairs } from '../rounds/pairs';
import { count, texts } from '../schemas';
import { hasClue, isShortAnswer, type Card } from '../study/cards';
import { cardSchema } from '../study/entry-schema';
import type { QuestionRules } from './rules';

const column = v.pipe(v.array(v.pick(cardSchema, ['word', 'hint', 'picture'])), v.minLength(1));
const tries = v.array(v.object({ word: count, clue: count, first: v.picklist(['word', 'clue']) }));
const sorted = (all: object[]): string => String(all.map((pair) => JSON.stringify(pair)).sort());

const schema = v.object({
  kind: v.literal('match'),
  card: cardSchema,
  round: v.pipe(
    v.object({ words: column, clues: column, tries }),
    v.check(({ words, clues }) => sorted(words) === sorted(clues)),
  ),
  /** Words that only make up the numbers, and are not marked. */
  fillers: texts,
});
type Question = v.InferOutput<typeof schema>;

const FEWEST_PAIRS = 3;

/** A picture needs more room than a pair has. Pairs are marked by their word, so a second with that word is left out. */
const fitsPair = (card: Card): boolean =>
  hasClue(card) && !card.image && !card.nth && isShortAnswer(card);

/** Pair a few words with their clues. */
export const match = {
  suits: (card, others) =>
    fitsPair(card) && others.some((other) => fitsPair(other) && !isSameClue(card, other)),
  start({ cards, others, seed }): Question {
    const [unasked, next] = shuffle(
      others.filter((other) => cards.every(({ word }) => word !== other.word)),
      seed,
    );
    const fillers = unasked.slice(0, Math.max(0, FEWEST_PAIRS - cards.length));
    const all = [...cards, ...fillers].map(({ word, hint, picture }) => ({
      word,
      hint,
      ...(picture && { picture }),
    }));
    return {
      kind: 'match',
      card: cards[0],
      round: pairs.start({ pairs: all, seed: next }),
      fillers: fillers.map(({ word }) => word),
    };
  },
  reduce(question, answer) {
    const round = answer.type === 'pair' ? pairs.reduce(question.round, answer) : question.round;
    return round === question.round ? question : { ...question, round };
  },
  prompt: ({ kind, round }) => ({ kind, ...pairs.view(round) }),
  status({ round }) {
    const { ended } = pairs.view(round);
    return { given: null, verdict: ended ? 'right' : null, over: ended };
  },
  marks: ({ round, fillers }) =>
    pairedWords(round)
      .filter(({ word }) => !fillers.includes(word))
      .map(({ word, mistakenFor: wrong }) => ({ word, right: wrong.length === 0, wrong })),
  group: { most: 4, sizeOf: ({ round, fillers }) => round.words.length - fillers.length },
  schema,
  alone: true,
} satisfies QuestionRules<Question>;
