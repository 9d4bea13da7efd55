import { createEmptyCard, fsrs, Rating, type CardInput } from 'ts-fsrs';
import type { Recall, Review } from '../../engine/practice';

/** A high retention keeps the gaps short, which suits learning a class or a list in a week. */
const scheduler = fsrs({ request_retention: 0.95, maximum_interval: 120 });

function cardOf({ card, dueAt, reviewedAt }: Review): CardInput {
  const { phase, step, ...figures } = card;
  const fromMemory = { state: phase, learning_steps: step, due: dueAt, last_review: reviewedAt };
  return { ...createEmptyCard(), ...figures, ...fromMemory };
}

const RATINGS = { missed: Rating.Again, helped: Rating.Hard, unaided: Rating.Good } as const;

/** What is remembered after an answer. */
export function review(before: Review | undefined, recall: Recall, now: number): Review {
  // The scheduler throws if the system's clock has been put back.
  const reviewedAt = Math.max(now, before?.reviewedAt ?? 0);
  const { card } = scheduler.next(
    before ? cardOf(before) : createEmptyCard(now),
    reviewedAt,
    RATINGS[recall],
  );
  const { state: phase, learning_steps: step, stability, difficulty, reps, lapses } = card;
  return {
    dueAt: card.due.getTime(),
    reviewedAt,
    missed: recall === 'missed',
    card: { phase, step, stability, difficulty, reps, lapses },
  };
}
