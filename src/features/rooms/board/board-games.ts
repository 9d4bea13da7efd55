import { msg } from '@lingui/core/macro';
import type { RoomWay } from '@/engine/room/words/word-deal';
import type { GameId } from '../games/phone-games';
import type { RoomGame } from '../games/room-game';
import { GAME_IDS, ROOM_GAMES } from '../games/room-games';
import type { Plan } from '../hosting/hosting-save';
import { supportsOption } from '../hosting/supports-option';

const words: RoomGame = {
  ...ROOM_GAMES.words,
  description: msg`One question at a time on the projector, and the whole class answers it.`,
  Supports: supportsOption(['clueAloud', 'plainType']),
};

/** The rooms' games, as the board plays them. Its lesson is a game of words, asked in turns. */
export const BOARD_GAMES: Record<GameId, RoomGame> = {
  words,
  together: {
    ...words,
    title: ROOM_GAMES.together.title,
    description: msg`The class plays as one. Right answers nudge the sleepiest desks, and all must be awake when the teacher turns round.`,
  },
  who: ROOM_GAMES.who,
};

export const boardGameOf = ({ game }: Plan): RoomGame =>
  BOARD_GAMES[GAME_IDS.find((id) => id === game) ?? 'words'];

export const isLesson = ({ game }: Plan): boolean => game === 'together';

/** A card can only choose. A team can also write its answer down and hold it up. */
export function waysFor(plan: Plan, inTeams: boolean): RoomWay[] {
  const written: RoomWay[] = inTeams && !isLesson(plan) ? ['spell', 'recall', 'unscramble'] : [];
  return ['pick', 'quiz', ...written];
}
