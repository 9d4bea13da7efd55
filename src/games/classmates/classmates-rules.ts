import { msg } from '@lingui/core/macro';

export const CLASSMATES_RULES = [
  msg`Open a class and look through its faces first.`,
  msg`In Hangman the photo is your clue. Spell the full name, with six misses and no clock.`,
  msg`In Face Guess you type the name, with one try. The given name or a nickname will do.`,
  msg`In Pick the face you tap one of four photos, or press 1 to 4.`,
  msg`In Voice Guess a recorded greeting is your clue. Press Enter with no name to hear it again.`,
  msg`Accents do not matter, but Ñ has its own key.`,
  msg`Play as long as you like, then press Finish. The leaderboard counts your first try at each person.`,
];

export const CLASSMATES_TIPS = [
  msg`Start with A, E and O: nearly every name has one.`,
  msg`Then try N, R, L and S.`,
  msg`Count the slots. The given name comes first.`,
  msg`Say each name aloud once you have it. It will stick.`,
];
