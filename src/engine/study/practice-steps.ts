import { rulesOf, type QuestionKind } from '../questions/kinds';
import { isWord, type Card } from './cards';

/** Practice goes from recognising an answer, through giving it with help, to giving it unaided. */
export type PracticeLevel = 0 | 1 | 2;

/** The kind that asks it at each level. */
function stepsOf(card: Card): (QuestionKind | null)[] {
  if (card.wrong) return [null, null, 'quiz'];
  if (isWord(card) && !card.nth) return ['pick', 'unscramble', 'spell'];
  return rulesOf('recall').suits(card, []) ? ['quiz', null, 'recall'] : [null, null, 'quiz'];
}

/** The first step, from this level on, that can ask the card. */
export function practiceStep(
  card: Card,
  others: readonly Card[],
  level: number,
): QuestionKind | null {
  const steps = stepsOf(card).slice(level);
  return steps.find((kind) => kind && rulesOf(kind).suits(card, others)) ?? null;
}

export const stepAfter = (card: Card, kind: QuestionKind): QuestionKind | null =>
  practiceStep(card, [], stepsOf(card).indexOf(kind) + 1);

/** Whether a right answer to this kind shows that it is known. */
export const isUnaided = (card: Card, kind: QuestionKind): boolean =>
  ['spell', 'recall', 'reverse', stepsOf(card).at(-1)].includes(kind);

/** How many right answers the card still needs, from this step on. */
export const stepsFrom = (card: Card, kind: QuestionKind | null): number =>
  kind ? 1 + stepsFrom(card, stepAfter(card, kind)) : 0;
