import { pick, type Seed } from './random';

export interface Deal {
  card: string;
  /** The cards dealt since the deck was last full, this one included. */
  dealt: string[];
}

/**
 * Deals every card once before any returns, and never `last` again while there is another.
 * Cards may join or leave the deck between deals. Null for an empty deck.
 */
export function deal(
  deck: readonly string[],
  dealt: readonly string[],
  last: string | null,
  seed: Seed,
): Deal | null {
  const gone = new Set(dealt);
  const others = deck.filter((card) => card !== last);
  const left = others.filter((card) => !gone.has(card));
  const [card] = pick([left, others, deck].find((cards) => cards.length > 0) ?? [], seed);
  if (card === undefined) return null;
  return { card, dealt: left.length > 0 ? [...dealt, card] : [card] };
}
