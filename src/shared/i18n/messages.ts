import type { Language } from '../../engine/languages';
import type { FigureKind } from '../../engine/settings';
import { clock, grammarOf } from './grammar';

const { count, date } = grammarOf('en');

/** What any screen may say. All of it loads before the first word, so the rest is beside its screens. */
export const en = {
  language: 'en' as Language,

  common: {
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
    start: 'Start',
    leave: 'Leave',
    finish: 'Finish',
  },

  menu: { title: 'Menu', help: 'How to play', settings: 'Settings' },

  settings: {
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
  },

  hangman: {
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
    outcomes: { won: 'You got it!', lost: 'Not this time' },
    say: (word: string): string => `Say “${word}”`,
  },

  scores: {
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
  },

  site: {
    name: 'Neon Recess',
    tagline: 'Three classroom games. No sign-up.',
    about: 'About this site',
    games: {
      words: { title: 'Words', blurb: 'Guess the word before the clock runs out.' },
      classmates: {
        title: 'Classmates',
        blurb: 'See a face, guess the name. Learn your whole class.',
      },
      wakeUp: {
        title: 'Hey! Wake Up!',
        blurb: 'Keep the class awake until the teacher turns round.',
      },
    },
    links: {
      credits: 'Credits',
      privacy: 'Privacy',
      contact: 'Contact us',
      data: 'Your data',
      teacher: 'For teachers',
      join: 'Join',
    },
    backToArcade: 'Back to the arcade',
    offlineReady: 'Ready to play offline.',
    newVersion: 'A new version of the game is ready.',
    update: 'Update',
    later: 'Later',
    shareOn: (place: string): string => `Share on ${place} (new tab)`,
    findUsOn: (place: string): string => `Find us on ${place} (new tab)`,
    notFound: {
      title: 'Page not found',
      heading: 'Out of order',
      detail: 'There is no game at this address.',
    },
    crash: {
      title: 'A fuse has blown',
      detail:
        'This screen could not be shown. Your games and scores are safe. Check your connection and try again.',
    },
    notLoaded: 'This could not be loaded. Check your connection, then reload.',
    notSaved: {
      full: 'Not saved: this device is out of space. Nothing was changed. Free some space and try again.',
      unavailable:
        'Not saved: this browser’s storage is full, blocked or out of reach. Nothing was changed.',
      gone: 'Not saved: it has been deleted in another tab.',
      newer: 'Not saved: a newer version of the game has changed this. Reload to update.',
    },
    troubles: {
      'not-sent': 'Your message was not sent. It is waiting under Contact us.',
      'not-saving': 'Not saving: this browser’s storage is full or blocked. You can still play.',
      repaired:
        'Some saved data was damaged. We kept all that we could read and set the rest aside.',
      newer:
        'Some data here was saved by a newer version. It is untouched, and not being saved over. Reload to update.',
    },
  },

  ranked: {
    start: 'Ranked game',
    rule: 'Only a Ranked game goes on the shared board. It is played in one sitting, with the clock on.',
    leave: 'Leave the ranked game',
    noTicket: 'The server did not answer, so a ranked game cannot start.',
    serverFault: 'The server cannot keep scores just now. Your connection is fine.',
    rudeName: 'That name is not allowed here. Choose another.',
    whose: 'Scores from',
    places: { device: 'This device', shared: 'Everyone' },
    when: 'Period',
    periods: { today: 'Today', week: 'This week', all: 'All time' },
    refresh: 'Refresh',
    deliveries: {
      sent: 'It is on the shared board!',
      waiting: 'Not on the shared board yet. It will be sent as soon as the server can take it.',
      'too-fast': 'The shared board refused it: the game was faster than a person can play.',
      refused: 'The shared board refused it: the server could not check this game.',
    },
    noAnswer: 'The server did not answer. Check the connection and try again.',
  },
};

export type CoreMessages = typeof en;
