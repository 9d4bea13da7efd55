import { distinct } from '../collections';
import type { LanguageTag } from '../languages';
import { hangman, type Round, type RoundView } from '../rounds/hangman';
import type { Clue } from '../rounds/pairs';
import { NO_IDEA } from '../rounds/typed';
import { cardOf, entryKey, type Card, type WordList } from '../study/cards';
import { rulesOf, type Prompt, type Question, type QuestionKind } from './kinds';
import type { Answer, Mark, QuestionStatus } from './rules';

/** How one word went, once. */
export interface WordAttempt extends Mark {
  kind: QuestionKind;
}

/** All that a board draws, whether the question is on this device or in a room. */
export interface QuestionView<K extends QuestionKind = QuestionKind> extends QuestionStatus {
  prompt: Prompt<K>;
  clue: Clue;
  language: LanguageTag;
  hintLanguage: LanguageTag;
  /** Null while the player may not know the word. */
  card: Card | null;
  /** Null unless the word is guessed letter by letter. */
  round: RoundView | null;
}

/** The entries that a kind can ask, in the list's order. Wake Up asks all that can be picked from choices. */
export function cardsFor(list: WordList, kind: QuestionKind | 'wake-up'): Card[] {
  const { suits, asksEachQuestion } = rulesOf(kind === 'wake-up' ? 'pick' : kind);
  const cards = list.entries.map((entry) => cardOf(list, entry));
  const suited = cards.filter((card) => suits(card, cards));
  return distinct(suited, asksEachQuestion ? entryKey : ({ word }) => word);
}

export const answer = <K extends QuestionKind>(
  question: Question<K> & { kind: K },
  action: Answer,
): Question<K> => rulesOf<K>(question.kind).reduce(question, action);

export const statusOf = (question: Question): QuestionStatus =>
  rulesOf(question.kind).status(question);

export const roundOf = (question: Question): Round | null =>
  rulesOf(question.kind).roundOf?.(question) ?? null;

function markFromStatus(question: Question): Mark[] {
  const { given, verdict } = statusOf(question);
  const key = rulesOf(question.kind).keyOf?.(question) ?? entryKey(question.card);
  const right = verdict !== 'wrong';
  const wrong = right || !given || given === NO_IDEA ? [] : [given];
  return verdict ? [{ word: key, right, wrong }] : [];
}

/** The words of a question that have been decided, in that order. */
export function attemptsIn(question: Question): WordAttempt[] {
  const { kind } = question;
  const { marks = markFromStatus } = rulesOf(kind);
  return marks(question).map((mark) => ({ ...mark, kind }));
}

export function viewQuestion(question: Question, letters: string[]): QuestionView {
  const { kind, card } = question;
  const { hint, picture, image, language, hintLanguage = language } = card;
  const { prompt, isDictated } = rulesOf(kind);
  const [status, round] = [statusOf(question), roundOf(question)];
  return {
    ...status,
    prompt: prompt(question, { letters, isPlayer: true }),
    clue: { hint, picture, image },
    language,
    hintLanguage,
    card: status.verdict || isDictated ? card : null,
    round: round && hangman.view(round),
  };
}
