import type { QuestionKind } from './questions';

/** How well one person's name is remembered. Times are milliseconds since 1970. */
export interface Memory {
  personId: string;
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

/** The practice history of the class with this id. */
export interface Practice {
  id: string;
  memories: Memory[];
}

export const STANDINGS = ['known', 'shaky', 'new'] as const;
type Standing = (typeof STANDINGS)[number];

/** The phase that a card reaches when it has passed its short steps and is due in days. */
const IN_REVIEW = 2;

export function standingOf(memory: Memory | undefined): Standing {
  if (!memory) return 'new';
  return memory.card.phase === IN_REVIEW && !memory.missed ? 'known' : 'shaky';
}

/** Lower comes first: those due by `dueBy`, then those never met, then the rest. */
export function urgencyOf(memory: Memory | undefined, dueBy: number): number {
  return !memory ? 1 : memory.dueAt <= dueBy ? 0 : 2;
}

/** A face is picked until it has been got right, and from then on the name is typed. */
export function kindFor(memory: Memory | undefined): QuestionKind {
  return !memory || memory.missed ? 'pick' : 'type';
}

export function byPerson(memories: readonly Memory[]): Map<string, Memory> {
  return new Map(memories.map((memory) => [memory.personId, memory]));
}
