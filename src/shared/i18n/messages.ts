import type { Language } from '../../engine/languages';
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
    unsaved: { question: 'Discard your changes?', keep: 'Keep editing', discard: 'Discard' },
    done: 'Done',
    loading: 'Loading…',
    tryAgain: 'Try again',
    play: 'Play',
    playAgain: 'Play again',
    continue: 'Continue',
    pause: 'Pause',
    fullScreen: 'Full screen',
    exitFullScreen: 'Exit full screen',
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
    rank: 'Rank',
    name: 'Name',
    date: 'Date',
    podium: 'Podium',
    yourName: 'Your name',
    noName: 'Type a name first.',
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
    continueTeams: 'Back to Teams',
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
    troubles: {
      unranked: 'After a break of over 15 minutes, this game is no longer ranked.',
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
    rudeName: 'That name is not allowed here. Choose another.',
    noAnswer: 'The server did not answer. Check the connection and try again.',
    serverFault: 'The server cannot keep scores just now. Your connection is fine.',
  },
};

export type CoreMessages = typeof en;
