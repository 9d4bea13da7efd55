import type { PhoneGame } from './room-game';
import { togetherOnPhone } from './together/phone';
import { whoOnPhone } from './who/phone';
import { wordsOnPhone } from './words/phone';

/** Apart from `ROOM_GAMES`, so that a pupil's phone does not wait for what only a host needs. */
export const PHONE_GAMES = {
  words: wordsOnPhone,
  together: togetherOnPhone,
  who: whoOnPhone,
} satisfies Record<string, PhoneGame>;

export type GameId = keyof typeof PHONE_GAMES;

/** False for a game that only another version of the app has. */
export const isGameId = (id: string): id is GameId => Object.hasOwn(PHONE_GAMES, id);
