import { medianOf, percentOf, type Work } from '../work';

export interface Point {
  work: Work;
  /** Percentages. Hers is null where she has no score. */
  own: number | null;
  median: number | null;
}

/** From a median of two, a parent could work out the other child's score. */
const LEAST_FOR_MEDIAN = 3;

/** The median is of those who had the same work, as another group's list is easier or harder. */
export function pointOf(work: Work, id: string): Point {
  const result = work.results.get(id);
  return {
    work,
    own: result?.asked ? percentOf(result) : null,
    median: medianOf(work, LEAST_FOR_MEDIAN),
  };
}
