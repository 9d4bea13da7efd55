/**
 * The ways to throw a lesson away.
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
export const SLIPS = [
  'idle', 'spilled', 'nudged', 'short-note', 'quiet', 'snored', 'fumes', 'noisy', 'seen',
] as const;
export type Slip = (typeof SLIPS)[number];

/** Roughly the energy that each has cost. It changes no outcome, and only explains one. */
export type Slips = Partial<Record<Slip, number>>;

export function withSlips(slips: Slips, more: Slips): Slips {
  const sums = { ...slips };
  for (const slip of SLIPS) if (more[slip]) sums[slip] = (sums[slip] ?? 0) + more[slip];
  return sums;
}

export function worstOf(slips: Slips): Slip | null {
  const [worst] = [...SLIPS].sort((a, b) => (slips[b] ?? 0) - (slips[a] ?? 0));
  return worst && slips[worst] ? worst : null;
}
