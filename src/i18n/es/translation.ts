import type { Messages } from '../en/all';
import { about, contact } from './about';
import { classmates } from './classmates';
import { common, hangman, menu, scores, settings } from './common';
import { data, drafts, waitingScores } from './data';
import { importing, keeping } from './keeping';
import { ranked } from './ranked';
import { refusals } from './refusals';
import { rooms } from './rooms';
import { site } from './site';
import { wakeUp } from './wake-up';
import { challenge, daily, journal, packs, sharing, teams } from './word-games';
import { words } from './words';

export const translation: Messages = {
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
  drafts,
  waitingScores,
  wakeUp,
};
