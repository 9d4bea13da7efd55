import { createEmptyCard, fsrs, Rating, type CardInput } from 'ts-fsrs';
import type { Recall, Review } from '@/engine/practice';

/** A high retention keeps the gaps short, which suits learning a class or a list in a week. */
const scheduler = fsrs({ request_retention: 0.95, maximum_interval: 120 });

/**
 * ts-fsrs counts days by the date in UTC, which changes in the middle of a school day in Sydney. So
 * it is given each moment as the local clock shows it.
 */
const onLocalClock = (at: number): number => at - new Date(at).getTimezoneOffset() * 60_000;

/** A date and time with no `Z` after it is read as local. */
const fromLocalClock = (shown: Date): number => Date.parse(shown.toISOString().slice(0, -1));

function cardOf({ card, dueAt, reviewedAt }: Review): CardInput {
  const { phase, step, ...figures } = card;
  const times = { due: onLocalClock(dueAt), last_review: onLocalClock(reviewedAt) };
  return { ...createEmptyCard(), ...figures, ...times, state: phase, learning_steps: step };
}

const RATINGS = { missed: Rating.Again, helped: Rating.Hard, unaided: Rating.Good } as const;

/** What is remembered after an answer. */
export function review(before: Review | undefined, recall: Recall, now: number): Review {
  // The scheduler throws if the system's clock has been put back.
  const reviewedAt = Math.max(now, before?.reviewedAt ?? 0);
  const { card } = scheduler.next(
    before ? cardOf(before) : createEmptyCard(now),
    onLocalClock(reviewedAt),
    RATINGS[recall],
  );
  const { state: phase, learning_steps: step, stability, difficulty, reps, lapses } = card;
  return {
    dueAt: fromLocalClock(card.due),
    reviewedAt,
    missed: recall === 'missed',
    card: { phase, step, stability, difficulty, reps, lapses },
  };
}
