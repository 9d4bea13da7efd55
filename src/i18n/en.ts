import type { Language } from '../engine/settings';
import { classmates } from './en/classmates';
import { common, hangman, menu, scores, settings } from './en/common';
import { importing, keeping } from './en/keeping';
import { challenge, daily, journal, packs, sharing, teams } from './en/word-games';
import { ranked, rooms } from './en/rooms';
import { refusals } from './en/refusals';
import { about, contact, site } from './en/site';
import { wakeUp } from './en/wake-up';
import { words } from './en/words';

const language = 'en' as Language;

export const en = {
  language,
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
  wakeUp,
};

/** The English table gives every other its shape, so a missing message does not compile. */
export type Messages = typeof en;
