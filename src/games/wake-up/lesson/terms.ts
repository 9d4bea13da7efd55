import type { MessageDescriptor } from '@lingui/core';
import type { ComponentType, ReactNode } from 'react';
import type { Lesson } from '@/engine/wake-up/lesson';
import { lessonGame, type LessonView } from '@/engine/wake-up/lesson-view';
import type { AnyLevelId, SecondTermId, FirstTermId } from '@/engine/wake-up/level-ids';
import { levelOf } from '@/engine/wake-up/levels';
import type { TermLesson } from '@/engine/wake-up/second-term/lesson';
import { termGame, type TermView } from '@/engine/wake-up/second-term/lesson-view';
import { PLANS } from '@/engine/wake-up/second-term/plans';
import type { AnyLesson } from '@/records/wake-up/term-save';
import { Classroom } from '../classroom/classroom';
import { FirstTermCommentary } from '../classroom/first-term-commentary';
import type { LessonProps, RoomProps } from '../classroom/room-frame';
import { FIRST_TERM_RULES, firstTermRemark } from '../first-term-rules';
import { SecondTermCommentary } from '../second-term/commentary';
import { IDEA_PICTURES } from '../second-term/idea-pictures';
import { LevelRoom } from '../second-term/room';
import { secondTermStore } from '../second-term/second-term-store';
import { secondTermRemark, secondTermRules } from '../second-term/texts';
import { lessonStore, useLessonBySecond } from './lesson-store';
import type { LevelControls } from './term-store';

/** All that the level screen needs to know of a term. */
export interface Term<Id extends AnyLevelId, State, View> {
  game: { start: (setup: AnyLesson<Id>['setup']) => State; view: (state: State) => View };
  store: LevelControls<Id>;
  useSavedLesson: (levelId: Id) => State | null;
  /** At full speed. Null for an endless lesson. */
  secondsOf: (levelId: Id) => number | null;
  /** For the briefing. */
  pictures?: Partial<Record<Id, ReactNode>>;
  rulesOf: (levelId: Id) => MessageDescriptor[];
  /** What went wrong, or what the next star takes. */
  remarkOn: (lesson: View, sleepers: string) => MessageDescriptor[];
  Room: ComponentType<RoomProps<View>>;
  /** Sounds and announcements. */
  Commentary: ComponentType<LessonProps<View>>;
}

export const TERMS: {
  first: Term<FirstTermId, Lesson, LessonView>;
  second: Term<SecondTermId, TermLesson, TermView>;
} = {
  first: {
    game: lessonGame,
    store: lessonStore,
    useSavedLesson: useLessonBySecond,
    secondsOf: (levelId) => levelOf(levelId).seconds,
    rulesOf: () => FIRST_TERM_RULES,
    remarkOn: firstTermRemark,
    Room: Classroom,
    Commentary: FirstTermCommentary,
  },
  second: {
    game: termGame,
    store: secondTermStore,
    useSavedLesson: secondTermStore.useGame,
    secondsOf: (levelId) => PLANS[levelId].seconds,
    pictures: IDEA_PICTURES,
    rulesOf: secondTermRules,
    remarkOn: secondTermRemark,
    Room: LevelRoom,
    Commentary: SecondTermCommentary,
  },
};
