import * as v from 'valibot';
import { isWord } from '../study/cards';
import type { QuestionRules } from './rules';
import { isAccepted, typedWordRules, UNTYPED, typedWord } from './typed-word';

const schema = v.object({ kind: v.literal('spell'), ...typedWord.entries });
type Question = v.InferOutput<typeof schema>;

/** Hear or see a word, and type it. */
export const spell = {
  ...typedWordRules<Question>((given, card) => (isAccepted(given, card) ? 'right' : 'wrong')),
  suits: isWord,
  start: ({ cards: [card] }): Question => ({ ...UNTYPED, kind: 'spell', card }),
  prompt: ({ kind }, { letters }) => ({ kind, letters }),
  isDictated: true,
  schema,
  alone: true,
} satisfies QuestionRules<Question>;
