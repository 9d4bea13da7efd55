import { grammarOf } from '../grammar';
import { site } from './site';

const { count } = grammarOf('en');

export const classmates = {
  ...site.games.classmates,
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
    'In Face Guess you type the name, with one try. The given name or a nickname will do.',
    'In Pick the face you tap one of four photos, or press 1 to 4.',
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
    'face-guess': { title: 'Face Guess', detail: 'See a face, type the name.' },
    pick: { title: 'Pick the face', detail: 'See a name, find the face.' },
    practice: { title: 'Practice', detail: 'A few minutes a day, for a week.' },
    hangman: { title: 'Hangman', detail: 'Spell the name, letter by letter.' },
  },
  who: 'Who is this?',
  name: 'Name',
  check: 'Check',
  noIdea: 'No idea',
  youTyped: (text: string): string => `You typed “${text}”`,
  whichIs: 'Which one is',
  photo: (place: number): string => `Photo ${place}`,
  replayMissed: 'Replay the ones I missed',
  practice: {
    begin: 'Learn them in a week',
    explanation:
      'First you pick each face, then you type the name. A name comes back just before you would forget it.',
    due: (people: number): string =>
      people === 0 ? 'Nobody is due today' : `${count(people, 'name is', 'names are')} due today`,
    dueToday: 'Due today',
    knownOf: (known: number, all: number): string => `You know ${known} of ${all}.`,
    standings: { known: 'Known', shaky: 'Shaky', new: 'New' },
    start: 'Start',
    seeProgress: 'See my progress',
  },
  whoIsThis: 'The classmate to name',
  verdicts: { right: 'That’s right!', close: 'Close enough!', wrong: 'Not this time' },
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
    pick: {
      title: 'One more face, please',
      detail: 'Pick the face needs photos of two people with different names.',
    },
    hangman: {
      title: 'No names to spell',
      detail: 'Nobody with a photo has a name that these keys can spell.',
    },
  },
};
