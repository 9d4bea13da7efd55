import type { MessageDescriptor } from '@lingui/core';
import type { ComponentType, ReactNode } from 'react';
import type { QuestionKind } from '@/engine/questions/kinds';
import type { QuestionView } from '@/engine/questions/questions';
import type { Answer } from '@/engine/questions/rules';
import type { FigureKind } from '@/engine/settings';
import type { Card } from '@/engine/study/cards';
import type { StudyView, StudyWay } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';
import type { Accent } from '@/shared/ui/accent';
import type { IconName } from '@/shared/ui/icon';

/** A board has no clock, so whoever takes its guess adds the time. */
export type BoardAnswer = Exclude<Answer, { at: number }> | { type: 'guess'; letter: string };

export interface BoardProps<K extends QuestionKind> {
  question: QuestionView<K>;
  supports: Supports;
  /** Returns whether the answer was taken. */
  onAnswer: (answer: BoardAnswer) => boolean;
  /** How it went, once that is known. The board gives it a place. */
  result?: ReactNode;
  /** Sounds rise with it. */
  streak?: number;
  /** The word is to be remembered, so it is not shown first if it has a clue. */
  fromMemory?: boolean;
  /** Stands beside hangman's figure. */
  beside?: ReactNode;
  /** It shares the screen with a game. Only the kinds with choices heed this. */
  isCompact?: boolean;
  /** In a room: the host's figure, and the guesses that the server has yet to judge. */
  room?: { figure: FigureKind; pressed: string[] };
}

export interface ResultProps<K extends QuestionKind = QuestionKind> {
  question: QuestionView<K>;
  card: Card;
  score: Pick<StudyView, 'justScored' | 'streak'>;
  onNext: () => void;
}

/** What every kind of question has. */
export interface KindBoard<K extends QuestionKind> {
  title: MessageDescriptor;
  /** The same in learning, in homework and on a phone in a room. */
  Board: ComponentType<BoardProps<K>>;
  /** How it went, if `WordResult` will not do. A room has its own, which waits for everyone. */
  Result?: ComponentType<ResultProps<K>>;
}

/** How a way to play is offered, on a pack's page and as homework. */
export interface WayDetails {
  title: MessageDescriptor;
  detail: MessageDescriptor;
  rules: MessageDescriptor[];
  icon: IconName;
  accent: Accent;
  /** Why it suits none of the words, in the language of this name. */
  whyNot: (language: string) => MessageDescriptor;
  /** The way that it is a direction of. It is then offered with that one, and not beside it. */
  partOf?: StudyWay;
  /** What it adds to the menu's settings. */
  Settings?: ComponentType<{ gentle?: boolean }>;
}
