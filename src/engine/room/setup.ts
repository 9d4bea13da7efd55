import { isWordLanguage } from '../languages';
import { WORD_TIME_MS } from '../rounds/turn';
import { GENTLE_FIGURES, type FigureKind } from '../settings';
import type { Supports } from '../supports';
import type { RoomGame, RoomRoundSetup } from './games';

export const MAX_ROUNDS = 50;
export const MOST_TEAMS = 4;

/** The host's choices that the server or the phones must know. */
export interface RoomOptions {
  /** For each round. Null for no clock. */
  seconds: number | null;
  /** 0 is everyone for themselves. */
  teams: number;
  madeUpNames: boolean;
  figure: FigureKind;
  supports: Supports;
}

export interface RoomSetup {
  rules: RoomOptions;
  /** All of one game. */
  rounds: RoomRoundSetup[];
}

/** For a host that makes no choices. */
export const USUAL_RULES: RoomOptions = {
  seconds: WORD_TIME_MS / 1000,
  teams: 0,
  madeUpNames: true,
  figure: GENTLE_FIGURES[0],
  supports: {},
};

export function gameOf({ rounds }: RoomSetup): RoomGame {
  return rounds[0]?.game ?? 'words';
}

/** Whether a client of the first release can play it: hangman, with English or Spanish keys. */
export function suitsFirstRelease({ rounds }: RoomSetup): boolean {
  return rounds.every(
    (round) =>
      round.game === 'words' && round.kind === 'hangman' && isWordLanguage(round.card.language),
  );
}
