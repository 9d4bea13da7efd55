import { hangman } from './hangman';
import { match } from './match';
import { pick } from './pick';
import { quiz } from './quiz';
import { recall } from './recall';
import { reverse } from './reverse';
import type { QuestionRules } from './rules';
import { spell } from './spell';
import { unscramble } from './unscramble';

/** In the order offered. The type checker asks for each one's board in `shared/questions/boards.ts`. */
export const KINDS = { spell, recall, reverse, quiz, unscramble, match, hangman, pick };

type Kinds = typeof KINDS;
export type QuestionKind = keyof Kinds;

type Questions = { [K in QuestionKind]: ReturnType<Kinds[K]['start']> };
type Prompts = { [K in QuestionKind]: ReturnType<Kinds[K]['prompt']> };
export type Question<K extends QuestionKind = QuestionKind> = Questions[K];
export type Prompt<K extends QuestionKind = QuestionKind> = Prompts[K];

const RULES: { [K in QuestionKind]: QuestionRules<Question<K>, Prompt<K>> } = KINDS;

export const rulesOf = <K extends QuestionKind>(kind: K): QuestionRules<Question<K>, Prompt<K>> =>
  RULES[kind];

export const QUESTION_KINDS = Object.keys(KINDS) as QuestionKind[];

/** A kind that is played alone and as homework. */
export type Way = { [K in QuestionKind]: Kinds[K]['alone'] extends true ? K : never }[QuestionKind];
export const WAYS = QUESTION_KINDS.filter((kind): kind is Way => KINDS[kind].alone);
