import type { FigureKind } from '../../engine/settings';
import { clock, grammarOf } from '../grammar';

const { count, date } = grammarOf('en');

export const common = {
  home: 'Home',
  back: 'Back',
  close: 'Close',
  dismiss: 'Dismiss',
  cancel: 'Cancel',
  save: 'Save',
  yesDelete: 'Yes, delete',
  done: 'Done',
  loading: 'Loading…',
  tryAgain: 'Try again',
  play: 'Play',
  playAgain: 'Play again',
  continue: 'Continue',
  pause: 'Pause',
  fullScreen: 'Full screen',
  exitFullScreen: 'Exit full screen',
  copied: 'Copied.',
  notCopied: 'This browser would not copy it. Select the text and copy it yourself.',
  score: 'Score',
  best: 'Best',
  time: 'Time',
  newBest: 'New best score!',
  paused: { title: 'Paused', detail: 'The clock has stopped. Take your time.', resume: 'Resume' },
  elsewhere: {
    title: 'Open in another tab',
    detail: 'This game is being played in another tab. You can bring it to this one.',
    resume: 'Continue here',
  },
  clock,
  date,
  outOf: (part: number, whole: number): string => `${part} / ${whole}`,
  secondsLeft: (seconds: number): string => `${count(seconds, 'second', 'seconds')} left`,
  stars: (earned: number, of: number): string => `${earned} of ${count(of, 'star', 'stars')}`,
};

export const menu = { title: 'Menu', help: 'How to play', settings: 'Settings' };

export const settings = {
  sound: 'Sound',
  effects: 'Effects',
  music: 'Music',
  theme: 'Theme',
  themes: { night: 'Neon night', light: 'Light', contrast: 'High contrast' },
  motion: 'Motion',
  motions: { device: 'As the device', full: 'Full', reduced: 'Reduced' },
  wordsStayIn: (language: string): string =>
    `The words are in ${language}. Their language is chosen in Words.`,
  language: 'Language',
  figure: 'Figure',
  figures: { gallows: 'Gallows', balloons: 'Balloons', robot: 'Robot' } satisfies Record<
    FigureKind,
    string
  >,
  keyLayout: 'Keyboard',
  keyLayouts: { alphabetical: 'Alphabetical', qwerty: 'QWERTY' },
};

export const hangman = {
  letters: 'Letters',
  guesses: 'Your guesses',
  hint: 'Hint',
  streak: 'Streak',
  missesLabel: 'Misses left',
  blank: 'blank',
  space: 'space',
  pattern: (spoken: string, length: number): string => `${length}-letter answer: ${spoken}`,
  // Not `count`, whose first use would hold up the first guess.
  missesLeft: (misses: number): string => `${misses} ${misses === 1 ? 'miss' : 'misses'} left`,
  startsWith: (letter: string): string => `It starts with ${letter}.`,
  marked: {
    right: (letter: string): string => `${letter}, correct`,
    wrong: (letter: string): string => `${letter}, wrong`,
  },
  ended: {
    won: (answer: string): string => `You won. The answer is ${answer}.`,
    lost: (answer: string): string => `You lost. The answer was ${answer}.`,
  },
};

export const scores = {
  title: 'Leaderboard',
  allBoards: 'All boards',
  game: 'Game',
  board: 'Board',
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  empty: 'No scores here yet. Be the first!',
  podium: 'Podium',
  outOf: 'Out of',
  export: 'Export as CSV',
  remove: (name: string, score: string): string => `Remove ${name}, ${score}`,
  clear: 'Clear this board',
  clearAll: 'Clear all boards',
  cannotUndo: 'This cannot be undone.',
  yourName: 'Your name',
  save: 'Save score',
  noName: 'Type a name first.',
  failed: 'Not saved: this browser’s storage is full or blocked.',
  saved: (rank: number): string => `Saved! You are number ${rank}.`,
  see: 'See the leaderboard',
};
