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
