import { about, contact } from './en/about';
import { classmates } from './en/classmates';
import { core } from './en/core';
import { data } from './en/data';
import { importing, keeping } from './en/keeping';
import { refusals } from './en/refusals';
import { rooms } from './en/rooms';
import { wakeUp } from './en/wake-up';
import { challenge, daily, journal, packs, sharing, teams } from './en/word-games';

export const en = {
  ...core,
  contact,
  about,
  classmates,
  importing,
  keeping,
  challenge,
  daily,
  journal,
  packs,
  sharing,
  teams,
  rooms,
  refusals,
  data,
  wakeUp,
};

/** The English table gives every other its shape, so a missing message does not compile. */
export type Messages = typeof en;
