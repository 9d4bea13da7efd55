/**
 * The mistakes that can lose a lesson.
 * - idle: bolts were full, so no more came.
 * - spilled: a tool lifted someone past 100.
 * - nudged: one desk was nudged where a larger tool was on offer.
 * - short-note: a note reached few.
 * - quiet: a chatterbox was not chatting.
 * - snored, fumes: those took their toll.
 * - noisy: no bolts came while the teacher looked.
 * - seen: she saw a tool, and took the bolts.
 */
// prettier-ignore
export const MISTAKES = [
  'idle', 'spilled', 'nudged', 'short-note', 'quiet', 'snored', 'fumes', 'noisy', 'seen',
] as const;
export type Mistake = (typeof MISTAKES)[number];

/** Roughly the energy that each has cost. It changes no outcome, and only explains one. */
export type Mistakes = Partial<Record<Mistake, number>>;

export function withMistakes(slips: Mistakes, more: Mistakes): Mistakes {
  const sums = { ...slips };
  for (const slip of MISTAKES) if (more[slip]) sums[slip] = (sums[slip] ?? 0) + more[slip];
  return sums;
}

export function worstOf(slips: Mistakes): Mistake | null {
  const [worst] = [...MISTAKES].sort((a, b) => (slips[b] ?? 0) - (slips[a] ?? 0));
  return worst && slips[worst] ? worst : null;
}
