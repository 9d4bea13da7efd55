import * as v from 'valibot';
import { count } from '../../schemas';
import { lessonFields, setupFields, studentFields } from '../lesson';
import { SECOND_TERM_IDS } from '../level-ids';
import { TRAITS } from './seating';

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
const MISTAKES = [
  'idle', 'spilled', 'nudged', 'short-note', 'quiet', 'snored', 'fumes', 'noisy', 'seen',
] as const;
export type Mistake = (typeof MISTAKES)[number];

/** Apart from the plans, which the home screen would otherwise load to read a save. */
export const termLessonSchema = v.object({
  setup: v.object({
    levelId: v.picklist(SECOND_TERM_IDS),
    ...setupFields,
    /** The level then lends only its place, and answers earn the bolts. */
    withWords: v.optional(v.literal(true)),
  }),
  ...lessonFields.entries,
  students: v.pipe(
    v.array(v.object({ ...studentFields, trait: v.picklist(TRAITS) })),
    v.nonEmpty(),
  ),
  /** Seconds saved up towards bolts, which pay for tools. */
  charge: count,
  noise: count,
  /** The second at whose end the teacher turns round, from her sign until she turns back. */
  turnsAt: v.nullable(count),
  fumes: v.nullable(v.object({ seats: v.array(count), dropsAt: count })),
  slips: v.record(v.picklist(MISTAKES), count),
});
