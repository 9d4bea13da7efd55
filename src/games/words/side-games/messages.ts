import { grammarOf } from '../grammar';

const { count } = grammarOf('en');

export const sharing = {
  share: 'Share',
  email: 'E-mail',
  qr: 'QR code',
  copyLink: 'Copy link',
  copyResult: 'Copy result',
  localhost:
    'This address points at localhost, which no other device can open. Publish the game, or start it with --host.',
  tooLongForQr:
    'This is too long for a QR code that a phone can read. Send the link or the file instead.',
};

export const daily = {
  title: 'Daily word',
  streak: 'Streak',
  rules: [
    'Everyone gets the same word today. You have 10 misses and no clock.',
    'Solve it day after day to build a streak.',
  ],
  tomorrow: 'A new word comes at midnight.',
  newDay: 'Play today’s word',
  shared: (day: string, won: boolean, streak: number): string =>
    `Neon Recess, ${day}: ${won ? `solved! ${count(streak, 'day', 'days')} in a row.` : 'it got away.'}`,
};

export const challenge = {
  title: 'Challenge a friend',
  explanation:
    'Think of a word or a phrase. It is hidden inside a link, and your friend guesses it on their own device.',
  word: 'Word',
  hint: 'Hint',
  hintDetail: 'Optional.',
  showTyping: 'Show what I type',
  noLetters: 'Type a word with at least one letter from A to Z.',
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
};

export const teams = {
  title: 'Teams',
  rules: [
    'A team guesses letters until it misses, and then the turn passes on.',
    'Points go to the team that found the letter. There is no clock.',
  ],
  names: ['Comets', 'Rockets', 'Robots', 'Lasers', 'Pixels', 'Sparks'],
  howMany: 'Number of teams',
  team: (place: number): string => `Team ${place}`,
  wordsEach: 'Words for each team',
  word: 'Word',
  turn: 'Turn',
  turnOf: (team: string): string => `${team} to play.`,
  scoreboard: 'Scoreboard',
  nextWord: 'Next word',
  toPodium: 'To the podium',
  winners: (names: string[]): string =>
    names.length === 1 ? `Well done, ${names[0]}!` : 'It’s a tie!',
  hidden: 'Hidden word',
  hiddenDetail: 'One player types a word while the others look away. Then they guess it together.',
  reallyLeave: 'The hidden word and the guesses so far will be lost.',
  yesLeave: 'Yes, leave',
  nameTaken: 'Another team has this name.',
  hide: 'Hide it and play',
};

export const journal = {
  statistics: 'Statistics',
  played: 'Words played',
  won: 'Words won',
  recent: 'Recent scores',
  byCategory: 'Wins by category',
  noRuns: 'Finish a run, and its score appears here.',
  noWords: 'Play a word, and it is counted here.',
  notebookDetail: 'Each word that you miss is kept here until you solve it.',
  emptyNotebook: 'It is empty. No word has got away!',
  forget: (word: string): string => `Forget ${word}`,
};

export const packs = {
  title: 'Word packs',
  new: 'New pack',
  newDetail:
    'Type, paste or open a spelling list. Then play it, or send it to a class with a QR code.',
  myWords: 'My words',
  name: 'Pack name',
  entries: 'Words',
  entriesDetail:
    'One word or phrase on each line. For a hint, write: otter - It floats on its back.',
  file: 'Choose or drop a file',
  fileDetail: 'Text, CSV or Excel.',
  save: 'Save pack',
  edit: 'Edit',
  delete: (name: string): string => `Delete ${name}`,
  reallyDelete: (name: string): string => `Delete ${name} and its words? This cannot be undone.`,
  words: (words: number): string => count(words, 'word', 'words'),
  nothingYet: 'Your words will appear here.',
  andMore: (words: number): string => `And ${count(words, 'more word', 'more words')}.`,
  hintHidden: '(This hint has the word in it, so it will not be shown.)',
  unplayable: (lines: number): string => `${count(lines, 'entry', 'entries')} cannot be played`,
  problems: {
    'nothing-to-guess': 'it has no letter to guess.',
    'too-long': 'it is longer than 60 characters.',
    'hint-too-long': 'its hint is longer than 300 characters.',
    repeated: 'it is already in the list.',
  },
  link: 'Pack link',
  invitation: (name: string): string => `Words to play: ${name}`,
  tooLong: 'This pack is too long for a link or a QR code. Send the file instead.',
  export: 'Export as CSV',
  header: ['word', 'hint'],
  received: (words: number): string => `Someone has sent you ${count(words, 'word', 'words')}.`,
  sameName: (words: number): string =>
    `You already have a different pack of this name, with ${count(words, 'word', 'words')}.`,
  replace: 'Replace it and play',
  keepBoth: 'Keep both',
  keepAndPlay: 'Play',
};
