import type { StudyWay } from '../../../engine/words/study';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as sharing } from '../../../shared/sharing/messages';
import { en as words } from '../messages';
import { en as packs } from '../packs/messages';

export const en = {
  learn: {
    pack: 'Pack',
    words: 'Words',
    clues: 'Hints',
    ways: {
      spell: {
        title: 'Spell',
        detail: 'Hear it, or look and cover it. Then type it.',
        rules: [
          'Listen to the word, and type it.',
          'With sound off, look at the word. It is covered when you start to type.',
          'Capital letters do not matter.',
        ],
      },
      unscramble: {
        title: 'Unscramble',
        detail: 'Put the letters in order.',
        rules: [
          'Tap or type the letters in the right order.',
          'The arrow, or Backspace, takes the last one back.',
        ],
      },
      match: {
        title: 'Match',
        detail: 'Pair each word with its hint.',
        rules: ['Press a word and then its hint, or a hint and then its word.'],
      },
      hangman: {
        title: 'Hangman',
        detail: 'Find each word, a letter at a time.',
        rules: [
          'Tap or type letters to find the hidden word. You have 10 misses.',
          'Stuck? The light bulb gives a free hint.',
        ],
      },
      practice: {
        title: 'Practice',
        detail: 'The words that you need today.',
        rules: [
          'First you pick a word, then you unscramble it, and then you spell it.',
          'Words that you know come back after longer and longer gaps.',
        ],
      },
    } satisfies Record<StudyWay, object>,
    roomWays: { pick: 'Pick of four', mix: 'A mix', together: 'Hey! Wake Up!' },
    comesBack: 'A word that you miss comes back before the end.',
    cannot: {
      empty: 'There are no words here yet.',
      unscramble: 'Unscramble needs words with two different letters or more.',
      match: 'Match needs hints or pictures for two words or more.',
    },
    standings: { new: 'New', shaky: 'Learning', known: 'Known' },
    showWords: 'Show the words',
    hideWords: 'Hide the words',
    print: 'Print',
    playInRoom: 'Play in a room',
    setHomework: 'Set as homework',
    soFar: (done: number, total: number): string => `Words done: ${done} of ${total}`,
    prompts: {
      listen: 'Listen, and type it',
      look: 'Look, then type it',
      write: 'Now write it',
      recall: 'Type the word',
      unscramble: 'Put them in order',
      pick: 'Which word is it?',
      match: 'Find the pairs',
    },
    answer: 'Your answer',
    hearAgain: 'Hear it again',
    cover: 'Cover',
    lookAgain: 'Look again',
    readClue: 'Read the hint',
    tiles: (letters: string[]): string => `Type these in order: ${letters.join(', ')}`,
    undo: 'Take back',
    next: 'Next',
    scored: (points: number, streak: number): string =>
      streak > 1 ? `+${points} · ${streak} in a row` : `+${points}`,
    notQuite: 'Not quite',
    youWrote: 'You wrote',
    itIsSpelt: 'It is spelt',
    marks: {
      del: (letter: string): string => `wrong ${letter}`,
      ins: (letter: string): string => `missed ${letter}`,
    },
    copyIt: 'Now copy it',
    putItRight: 'Now put it right.',
    copyAgain: 'Not yet. Copy it letter by letter.',
    copied: 'That’s the way',
    sameLetters: (typed: string): string => `“${typed}” has the same letters, so it counts too.`,
    paired: {
      right: (word: string): string => `${word}: paired.`,
      wrong: (word: string): string => `${word}: not that hint.`,
    },
    allPaired: 'All paired!',
    finished: 'That’s the end!',
    perfect: 'Every word right!',
    firstTime: 'Right first time',
    stillToLearn: 'Still to learn',
    practiseThose: 'Practise those',
    nextWords: 'Next words',
    keepPractising: 'Keep practising',
    backToPack: 'Back to the pack',
    nothingDue: 'All done for today',
    nextDue: (date: string): string => `The next words are due on ${date}.`,
    practiseAnyway: 'Practise anyway',
  },
};

export const useMessages = messagesHook({ ...words, ...packs, ...sharing, ...en });
