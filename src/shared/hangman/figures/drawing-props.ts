export interface DrawingProps {
  misses: number;
  allowed: number;
  outcome: 'won' | 'lost' | null;
  /** The class that plays the response to the latest guess, about the element's own origin. */
  reaction: string | undefined;
}
