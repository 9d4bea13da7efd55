import { msg } from '@lingui/core/macro';
import type { QuestionKind } from '@/engine/questions/kinds';
import type { PackWay } from '@/engine/study/study';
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

export const WAY_DETAILS: Record<PackWay, WayDetails> = {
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
  'wake-up': {
    title: msg`Wake Up`,
    detail: msg`Right answers keep the class awake.`,
    rules: [
      msg`A right answer earns a bolt, or two from the third in a row. You can hold five.`,
      msg`Spend them at any time: pick a tool, then a desk. A nudge lifts one student, a plane a row, and a note a chain of sleepy neighbours.`,
      msg`On a keyboard, numbers answer the question, and then pick desks until you press Next. Q, W and E pick tools.`,
      msg`The class gets sleepier with each question. Hurrying does not help, but with the clock on, dawdling costs more.`,
      msg`After the last question, every meter must be at the middle line or above.`,
    ],
    icon: 'bolt',
    accent: 'yellow',
    whyNot: () => msg`Wake Up needs wrong answers, or two words or more.`,
  },
};
