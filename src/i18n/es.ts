import type { Messages } from './en';
import { classmates } from './es/classmates';
import { common, hangman, menu, scores, settings } from './es/common';
import { data } from './es/data';
import { importing, keeping } from './es/keeping';
import { challenge, daily, journal, packs, sharing, teams } from './es/word-games';
import { rooms } from './es/rooms';
import { ranked } from './es/ranked';
import { refusals } from './es/refusals';
import { about, contact } from './es/about';
import { site } from './es/site';
import { wakeUp } from './es/wake-up';
import { words } from './es/words';

export const es: Messages = {
  language: 'es',
  common,
  menu,
  settings,
  hangman,
  scores,
  site,
  contact,
  about,
  words,
  classmates,
  importing,
  keeping,
  challenge,
  daily,
  journal,
  packs,
  sharing,
  teams,
  ranked,
  rooms,
  refusals,
  data,
  wakeUp,
};
