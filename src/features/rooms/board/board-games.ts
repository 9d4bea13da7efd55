import { msg } from '@lingui/core/macro';
import type { RoomWay } from '@/engine/room/words/word-deal';
import { isGameId, type GameId } from '../games/phone-games';
import type { RoomGame } from '../games/room-game';
import { ROOM_GAMES } from '../games/room-games';
import { WhoIsIn } from '../games/who/who-options';
import type { Plan } from '../hosting/hosting-save';

const words: RoomGame = {
  ...ROOM_GAMES.words,
  description: msg`One question at a time on the projector, and the whole class answers it.`,
  supports: ['clueAloud', 'plainType'],
};

/** The rooms' games, as the board plays them. Its lesson is a game of words, asked in turns. */
const BOARD_GAMES: Record<GameId, RoomGame> = {
  words,
  together: {
    ...words,
    description: msg`The class plays as one. Right answers nudge the sleepiest desks, and all must be awake when the teacher turns round.`,
    Options: ROOM_GAMES.together.Options,
  },
  who: { ...ROOM_GAMES.who, Options: WhoIsIn },
};

export const boardGameOf = ({ game }: Plan): RoomGame =>
  isGameId(game) ? BOARD_GAMES[game] : words;

export const isLesson = ({ game }: Plan): boolean => game === 'together';

/** A card can only choose. A team can also write its answer down and hold it up. */
export function waysFor(plan: Plan, inTeams: boolean): RoomWay[] {
  const written: RoomWay[] = inTeams && !isLesson(plan) ? ['spell', 'recall', 'unscramble'] : [];
  return ['pick', 'quiz', ...written];
}
