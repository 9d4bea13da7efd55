import type { RoundGame } from './round';
import type { TogetherSetup } from './together/lesson';
import { together, type TogetherDetail } from './together/together';
import { whoRound, type WhoDetail, type WhoRoundSetup } from './who/who-round';
import { wordRound, type WordDetail, type WordRoundSetup } from './words/word-round';

export const ROOM_GAMES = ['words', 'together', 'who'] as const;
export type RoomGame = (typeof ROOM_GAMES)[number];

export type RoomRoundSetup = WordRoundSetup | TogetherSetup | WhoRoundSetup;
export type RoundDetail = WordDetail | TogetherDetail | WhoDetail;

/** The room never looks inside a round. It only hands it back to the game that started it. */
export type RoundState = { readonly opaque: unique symbol };

const GAMES = { words: wordRound, together, who: whoRound } satisfies Record<RoomGame, unknown>;

export function rulesOf(game: RoomGame): RoundGame<RoomRoundSetup, RoundState, RoundDetail> {
  return GAMES[game] as unknown as RoundGame<RoomRoundSetup, RoundState, RoundDetail>;
}
