/** How well one name or word is remembered. Times are milliseconds since 1970. */
export interface Review {
  dueAt: number;
  reviewedAt: number;
  /** Whether the last answer was wrong. */
  missed: boolean;
  /** The scheduler's own figures. `phase` is its `State`. */
  card: {
    phase: number;
    step: number;
    stability: number;
    difficulty: number;
    reps: number;
    lapses: number;
  };
}

/** How an answer came. Picking it from a few, or being given its letters, is `helped`. */
export type Recall = 'missed' | 'helped' | 'unaided';

export const STANDINGS = ['known', 'shaky', 'new'] as const;
export type Standing = (typeof STANDINGS)[number];

/** The phase that a card reaches when it has passed its short steps and is due in days. */
const IN_REVIEW = 2;

export function standingOf(review: Review | undefined): Standing {
  if (!review) return 'new';
  return review.card.phase === IN_REVIEW && !review.missed ? 'known' : 'shaky';
}
