import type { ReactElement } from 'react';
import type { SecondTermId } from '@/engine/wake-up/level-ids';
import { YELLOW } from '@/shared/avatars/palette';
import { StudentArt } from '@/shared/avatars/student-art';
import { classmate } from '@/shared/avatars/students';
import { TROPHY } from './places/prize-day';
import { CHATTER_ART, CLOUD_ART, EARMUFFS } from './seat-art';
import { DRUM, sticker, TOOL_ART } from './tool-art';

/** The new thing in each lesson, for a child who does not read its line. */
export const IDEA_PICTURES: Record<SecondTermId, ReactElement> = {
  13: sticker(<path d="M23 2L8 23H18L16 38L33 15H22Z" fill={YELLOW} />),
  14: TOOL_ART.plane,
  15: CHATTER_ART,
  16: TOOL_ART.note,
  17: <StudentArt student={classmate(1)} look={3} wears={EARMUFFS} />,
  18: CLOUD_ART,
  19: TOOL_ART.window,
  20: DRUM,
  21: sticker(TROPHY),
};
