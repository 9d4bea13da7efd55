import { about, contact } from './about';
import { classmates } from './classmates';
import { core } from './core';
import { data, drafts, waitingScores } from './data';
import { importing, keeping } from './keeping';
import { refusals } from './refusals';
import { rooms } from './rooms';
import { wakeUp } from './wake-up';
import { challenge, daily, journal, packs, sharing, teams } from './word-games';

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
  drafts,
  waitingScores,
  wakeUp,
};

/** The English table gives every other its shape, so a missing message does not compile. */
export type Messages = typeof en;
