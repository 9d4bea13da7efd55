import { WORD_TIME_MS } from '../rounds/turn';
import { GENTLE_FIGURES, type FigureKind } from '../settings';
import type { Supports } from '../supports';
import type { RoomRoundSetup } from './rules';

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

/** The key that players seal their real names to. With the host's secret, the label gives its other half. */
export interface Sealing {
  label: string;
  publicKey: string;
}

export interface RoomSetup {
  /** Which game the screens draw. The server only passes it on. Left out, it is that of the rounds. */
  game?: string;
  rules: RoomOptions;
  /** A room keeps that of its first game. Without one, it takes no real names. */
  sealing?: Sealing;
  /** At least one, and all of one kind. */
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
