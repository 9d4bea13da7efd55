import { createEmptyCard, fsrs, Rating, type CardInput } from 'ts-fsrs';
import type { Memory } from '../../../engine/classmates/practice';
import { verdictOf, type Question } from '../../../engine/classmates/questions';

/** A high retention keeps the gaps short, which suits learning a class in a week. */
const scheduler = fsrs({ request_retention: 0.95, maximum_interval: 120 });

function cardOf({ card, dueAt, reviewedAt }: Memory): CardInput {
  const { phase, step, ...figures } = card;
  const fromMemory = { state: phase, learning_steps: step, due: dueAt, last_review: reviewedAt };
  return { ...createEmptyCard(), ...figures, ...fromMemory };
}

/** The memory after an answered question. Only a name typed from nothing counts in full. */
export function review(before: Memory | undefined, question: Question, now: number): Memory {
  const verdict = verdictOf(question);
  const recalled = verdict === 'right' && question.kind === 'type';
  const rating = verdict === 'wrong' ? Rating.Again : recalled ? Rating.Good : Rating.Hard;
  // The scheduler throws if the system's clock has been put back.
  const reviewedAt = Math.max(now, before?.reviewedAt ?? 0);
  const { card } = scheduler.next(
    before ? cardOf(before) : createEmptyCard(now),
    reviewedAt,
    rating,
  );
  const { state: phase, learning_steps: step, stability, difficulty, reps, lapses } = card;
  return {
    personId: question.personId,
    dueAt: card.due.getTime(),
    reviewedAt,
    missed: verdict === 'wrong',
    card: { phase, step, stability, difficulty, reps, lapses },
  };
}
