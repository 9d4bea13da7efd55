import type { ReactElement } from 'react';
import type { SecondTermId } from '@/engine/wake-up/level-ids';
import { YELLOW } from '@/shared/avatars/palette';
import { STUDENT_KINDS } from '../lesson/student-kinds';
import { TROPHY } from './places/prize-day';
import { CLOUD_ART } from './seat-art';
import { DRUM, sticker, TOOL_ART } from './tool-art';

/** The new thing in each lesson, for a child who does not read its line. */
export const IDEA_PICTURES: Record<SecondTermId, ReactElement> = {
  13: sticker(<path d="M23 2L8 23H18L16 38L33 15H22Z" fill={YELLOW} />),
  14: TOOL_ART.plane,
  15: STUDENT_KINDS.chatterbox.picture,
  16: TOOL_ART.note,
  17: STUDENT_KINDS.snorer.picture,
  18: CLOUD_ART,
  19: TOOL_ART.window,
  20: DRUM,
  21: sticker(TROPHY),
};
