import { grammarOf } from '../../../shared/i18n/grammar';
import { messagesHook } from '../../../shared/i18n/translation';
import { en as play } from '../../../shared/play/messages';
import { en as scores } from '../../../shared/scores/messages';
import { en as sharing } from '../../../shared/sharing/messages';
import { en as words } from '../messages';

const { count } = grammarOf('en');

export const en = {
  daily: {
    title: 'Daily word',
    yesterday: 'Yesterday’s word',
    streak: 'Streak',
    rules: [
      'Everyone gets the same word today. You have 10 misses and no clock.',
      'Solve it day after day to build a streak.',
    ],
    tomorrow: 'A new word comes at midnight.',
    newDay: 'Play today’s word',
    shared: (day: string, won: boolean, streak: number): string =>
      `Neon Recess, ${day}: ${won ? `solved! ${count(streak, 'day', 'days')} in a row.` : 'it got away.'}`,
  },

  challenge: {
    title: 'Challenge a friend',
    explanation:
      'Think of a word or a phrase. It is hidden inside a link, and your friend guesses it on their own device.',
    word: 'Word',
    hint: 'Hint',
    hintDetail: 'Optional.',
    showTyping: 'Show what I type',
    noLetters: 'Type a word with at least one letter.',
    noKeys:
      'Hangman has no keys for this word. It plays Latin, Greek and Cyrillic letters: check the language below.',
    tooLong: 'It can be 60 characters at most.',
    givesAway: 'The hint has the word in it. Try another.',
    create: 'Create link',
    ready: 'Your link is ready.',
    link: 'Challenge link',
    invitation: 'Can you guess my word?',
    rules: [
      'A friend chose this word. You have 10 misses and no clock.',
      'It is not ranked, and your own run is left as it was.',
    ],
    back: 'Challenge back',
    backDetail: 'Your link also tells your friend how you did.',
    yourWord: 'Your word was',
    theirResult: (won: boolean, misses: number): string =>
      won ? `solved, ${count(misses, 'miss', 'misses')}` : 'not solved',
    myResult: (won: boolean, misses: number): string =>
      won ? `I got your word with ${count(misses, 'miss', 'misses')}!` : 'Your word beat me!',
  },

  teams: {
    title: 'Teams',
    rules: [
      'A team guesses letters until it misses, and then the turn passes on.',
      'Points go to the team that found the letter. There is no clock.',
    ],
    names: ['Comets', 'Rockets', 'Robots', 'Lasers', 'Pixels', 'Sparks'],
    howMany: 'Number of teams',
    team: (place: number): string => `Team ${place}`,
    wordsEach: 'Words for each team',
    turn: 'Turn',
    turnOf: (team: string): string => `${team} to play.`,
    scoreboard: 'Scoreboard',
    hidden: 'Hidden word',
    hiddenDetail:
      'One player types a word while the others look away. Then they guess it together.',
    reallyLeave: 'The hidden word and the guesses so far will be lost.',
    yesLeave: 'Yes, leave',
    nameTaken: 'Another team has this name.',
    hide: 'Hide it and play',
  },
};

export const useMessages = messagesHook({ ...words, ...sharing, ...play, ...scores, ...en });
