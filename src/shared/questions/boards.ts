import { msg } from '@lingui/core/macro';
import type { QuestionKind } from '@/engine/questions/kinds';
import type { StudyWay } from '@/engine/study/study';
import { hangman } from './hangman';
import type { KindBoard, WayDetails } from './kind-board';
import { match } from './match';
import { pick, quiz } from './pick';
import { recall, reverse } from './recall';
import { spell } from './spell';
import { unscramble } from './unscramble';
import '@/shared/ui/fonts/plain.css';

/** How each kind of question in the engine's `KINDS` looks and reads. */
const BOARDS = { spell, recall, reverse, quiz, unscramble, match, hangman, pick };

const BY_KIND: { [K in QuestionKind]: KindBoard<K> } = BOARDS;
export const boardOf = <K extends QuestionKind>(kind: K): KindBoard<K> => BY_KIND[kind];

export const WAY_DETAILS: Record<StudyWay, WayDetails> = {
  ...BOARDS,
  'both-ways': {
    ...reverse,
    title: msg`Both ways`,
    detail: msg`Type the words, and their meanings.`,
  },
  practice: {
    title: msg`Practice`,
    detail: msg`The words that you need today.`,
    rules: [
      msg`First you pick a word, then you unscramble it, and then you spell it.`,
      msg`Words that you know come back after longer and longer gaps.`,
    ],
    icon: 'calendar',
    accent: 'green',
    whyNot: () => msg`Practice needs words, or questions with their answers.`,
  },
};
