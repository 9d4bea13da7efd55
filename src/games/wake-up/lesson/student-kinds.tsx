import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';
import { StudentArt } from '@/shared/avatars/student-art';
import { classmate } from '@/shared/avatars/students';
import { CHATTER_ART, EARMUFFS } from '../second-term/seat-art';

export interface StudentKind {
  picture: ReactElement;
  text: MessageDescriptor;
  /** The level whose own idea explains it. */
  ideaOf: AnyLevelId;
}

/** The kinds of student that a briefing explains. */
export const STUDENT_KINDS = {
  heavy: {
    picture: <StudentArt student={classmate(2)} look={2} heavy />,
    text: msg`Nightcaps get sleepy twice as fast.`,
    ideaOf: '8',
  },
  chatterbox: {
    picture: CHATTER_ART,
    text: msg`A chatterbox in the green perks up the neighbours.`,
    ideaOf: '15',
  },
  snorer: {
    picture: <StudentArt student={classmate(1)} look={3} wears={EARMUFFS} />,
    text: msg`A snorer drags the neighbours down. Only a nudge gets through.`,
    ideaOf: '17',
  },
} satisfies Record<string, StudentKind>;

/** Those that sit in a class of either term, leaving out one that is the level's own idea. */
export function kindsAmong(
  students: readonly { who: number; heavy?: boolean; trait?: string }[],
  levelId?: AnyLevelId,
): StudentKind[] {
  const seated = students.map(({ heavy, trait }) => (heavy ? 'heavy' : trait));
  return Object.entries(STUDENT_KINDS).flatMap(([name, kind]) =>
    seated.includes(name) && kind.ideaOf !== levelId ? [kind] : [],
  );
}
