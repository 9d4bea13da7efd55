import { grammarOf } from '../grammar';

const { count } = grammarOf('en');

export const classmates = {
  title: 'Classmates',
  blurb: 'See a face, guess the name. Learn your whole class.',
  class: 'Class',
  demo: 'Demo class',
  demoDetail: 'Twelve made-up students, ready to meet.',
  newClass: 'New class',
  newClassDetail: 'Bring your own class list and photos.',
  className: 'Class name',
  saveClass: 'Save class',
  noSuchClass: 'That class is not on this device. A class stays in the browser where it was made.',
  staysHere: 'Names and photos stay on this device. Nothing is uploaded.',
  people: (people: number): string => count(people, 'person', 'people'),
  meet: 'Meet the class',
  rules: [
    'Open a class and look through its faces first.',
    'In Hangman the photo is your clue. Spell the full name, with six misses and no clock.',
    'Accents do not matter, but Ñ has its own key.',
    'Play as long as you like, then press Finish. The leaderboard counts your first try at each person.',
  ],
  tipsHeading: 'Tips for guessing names',
  tips: [
    'Start with A, E and O: nearly every name has one.',
    'Then try N, R, L and S.',
    'Count the slots. The given name comes first.',
    'Say each name aloud once you have it. It will stick.',
  ],
  modes: {
    hangman: { title: 'Hangman', detail: 'Spell the name, letter by letter.' },
  },
  whoIsThis: 'The classmate to name',
  verdicts: { right: 'That’s right!', wrong: 'Not this time' },
  thisIs: (name: string): string => `This is ${name}.`,
  sayIt: (note: string): string => `Say it: ${note}`,
  next: 'Next',
  finish: 'Finish',
  finished: 'Class dismissed!',
  rounds: 'Rounds won',
  firstTry: 'On the first try',
  backToClass: 'Back to the class',
  addPhotos: 'Add photos',
  noPhotos: {
    title: 'No photos yet',
    detail: 'The games need faces, and nobody in this class has a photo. One is enough to start.',
  },
  cannotDeal: {
    hangman: {
      title: 'No names to spell',
      detail: 'Nobody with a photo has a name that these keys can spell.',
    },
  },
};
