/** A, B, C or D. */
export type Choice = 0 | 1 | 2 | 3;

export interface Reading {
  card: number;
  choice: Choice;
}

/** A card in one frame. It has no choice while it is held between two. */
export interface Seen {
  card: number;
  choice: Choice | null;
}

/** The least time from one frame to the next. It leaves a laptop cool, and its camera time for a new picture. */
export const FRAME_MS = 125;

/** A frame can confirm another, or cast doubt on it, this many frames later at most. */
const MEMORY = 8;

interface CardState {
  last?: { frame: number; choice: Choice | null };
  /** The last frame that had two of this card. */
  twiceAt?: number;
  told?: Choice;
}

export interface Agreement {
  frame: number;
  cards: ReadonlyMap<number, CardState>;
}

export const NOTHING_SEEN: Agreement = { frame: 0, cards: new Map() };

/**
 * Takes in a frame, and gives the answers that are new. One counts when a card shows the same as
 * when it was last seen, and stands until another does. A `missing` card's is told again.
 */
export function agree(
  before: Agreement,
  seen: readonly Seen[],
  missing: readonly number[] = [],
): [Agreement, Reading[]] {
  const frame = before.frame + 1;
  const cards = new Map(before.cards);
  const readings: Reading[] = [];
  const isRecent = (then = -Infinity): boolean => frame - then <= MEMORY;

  for (const { card, choice } of seen) {
    const state = before.cards.get(card) ?? {};
    const isTwice = seen.filter((other) => other.card === card).length > 1;
    const twiceAt = isTwice ? frame : state.twiceAt;
    const agrees = isRecent(state.last?.frame) && state.last?.choice === choice;
    const isKnown = choice === state.told && !missing.includes(card);
    const isNew = agrees && choice !== null && !isKnown && !isRecent(twiceAt);
    if (isNew) readings.push({ card, choice });
    cards.set(card, { last: { frame, choice }, twiceAt, told: isNew ? choice : state.told });
  }
  return [{ frame, cards }, readings];
}
