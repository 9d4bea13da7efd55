import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as sharing } from '../../../shared/sharing/messages';

const { count } = grammarOf('en');

export const en = {
  sheets: {
    title: (name: string): string => `Print: ${name}`,
    kind: 'Sheet',
    kinds: { write: 'Look, cover, write', search: 'Word search', cards: 'Cards' },
    anyDirection: 'Diagonally and backwards too',
    withAnswers: 'Answer sheet',
    another: 'New puzzle',
    batch: 'Words to print',
    noQr: 'This pack is too long for a QR code, so its sheets have none.',
    scan: 'Scan to play',
    name: 'Name',
    date: 'Date',
    page: (at: number, of: number): string => `${at} of ${of}`,
    answers: 'Answers',
    write: {
      task: 'Look at the word and say it. Cover it, write it, then check it.',
      look: 'Look',
      attempt: (at: number): string => `Try ${at}`,
    },
    cards: {
      task: 'Cut along the dashed lines.',
      pairs: 'Cut along the dashed lines. Mix the cards, then match each word with its hint.',
    },
    key: { word: 'Word', hint: 'Hint', sentence: 'Sentence' },
    search: {
      task: 'Find these words. They go across and down.',
      anyWay: 'Find these words. They go in any direction, even backwards.',
      grid: (size: number): string => `A grid of letters, ${size} by ${size}`,
      unplaced: (words: number): string =>
        `${count(words, 'word is', 'words are')} not in the word search:`,
      why: {
        script: 'Not written in letters that can stand one to a square',
        'too-short': 'Only one letter',
        'too-long': 'More than 20 letters',
        'no-room': 'No room left in the grid',
      },
      noScript:
        'These words cannot make a word search: they are not written in letters that can stand one to a square. The other two sheets can be printed.',
    },
  },
};

export const useMessages = messagesHook({ ...sharing, ...en });
