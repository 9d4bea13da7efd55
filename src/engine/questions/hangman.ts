import * as v from 'valibot';
import { firstLetterOf, suitsKeys } from '../letters';
import { hangman as rounds, roundSchema } from '../rounds/hangman';
import { startRound } from '../rounds/turn';
import { entryKey, hasClue, isWord } from '../study/cards';
import { cardSchema } from '../study/entry-schema';
import type { QuestionRules } from './rules';

const schema = v.object({ kind: v.literal('hangman'), card: cardSchema, round: roundSchema });
type Question = v.InferOutput<typeof schema>;

const VERDICTS = { won: 'right', lost: 'wrong' } as const;

/** Find a word a letter at a time. */
export const hangman = {
  suits: (card) => isWord(card) && suitsKeys(card.word, card.language),
  start: ({ cards: [card], timed }): Question => ({
    kind: 'hangman',
    card,
    round: startRound({ ...card, timed }),
  }),
  reduce(question, answer) {
    const round = 'at' in answer ? rounds.reduce(question.round, answer) : question.round;
    return round === question.round ? question : { ...question, round };
  },
  prompt: ({ kind, card }, { isPlayer }) => ({
    kind,
    // A player's hint for a word that has no clue.
    firstLetter: isPlayer && !hasClue(card) ? firstLetterOf(card.word, card.language) : null,
  }),
  status({ round }) {
    const { outcome } = rounds.view(round);
    return { given: null, verdict: outcome && VERDICTS[outcome], over: outcome !== null };
  },
  marks({ card, round }) {
    const { outcome, points } = rounds.view(round);
    return outcome ? [{ word: entryKey(card), right: outcome === 'won', wrong: [], points }] : [];
  },
  roundOf: ({ round }) => round,
  schema,
  alone: true,
} satisfies QuestionRules<Question>;
