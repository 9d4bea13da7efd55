import { pick, type Seed } from './random';

interface Deal {
  card: string;
  /** The cards dealt since the deck was last full, this one included. */
  dealt: string[];
}

/**
 * Deals every card once before any returns, and never `last` again while there is another.
 * Of the cards left, those of the lowest `rank` go first. Cards may join or leave the deck
 * between deals. Null for an empty deck.
 */
export function deal(
  deck: readonly string[],
  dealt: readonly string[],
  last: string | null,
  seed: Seed,
  rank: (card: string) => number = () => 0,
): Deal | null {
  const gone = new Set(dealt);
  const others = deck.filter((card) => card !== last);
  const left = others.filter((card) => !gone.has(card));
  const open = [left, others, deck].find((cards) => cards.length > 0) ?? [];
  const lowest = Math.min(...open.map(rank));
  const [card] = pick(
    open.filter((one) => rank(one) === lowest),
    seed,
  );
  if (card === undefined) return null;
  return { card, dealt: left.length > 0 ? [...dealt, card] : [card] };
}
