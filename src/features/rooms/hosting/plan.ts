import { MAX_ROUNDS, USUAL_RULES } from '@/engine/room/setup';
import type { ListChoice } from '@/protocol/word-list';
import type { Pack } from '@/records/packs/pack-record';
import { isQuiz } from '@/records/packs/packs';
import type { RoomGame } from '../games/room-game';
import type { Plan } from './hosting-save';

/** The usual choice of time for one question. */
export const QUESTION_SECONDS = [15, 30, 60, 120, null];

export const COUNTS = [1, 2, 3, 5, 10, 20, MAX_ROUNDS];

export function firstPlan(words: ListChoice): Plan {
  return {
    ...USUAL_RULES,
    ...words,
    game: 'words',
    way: 'hangman',
    packId: null,
    classId: null,
    leftOut: [],
    count: 5,
    movesOn: false,
  };
}

const mayBeUntimed = (game: RoomGame): boolean => game.time.options.includes(null);

/** Each game and way to play brings the time that suits it. A choice of no clock stands, where it can. */
export function withUsualTime(plan: Plan, game: RoomGame): Plan {
  if (plan.seconds === null && mayBeUntimed(game)) return plan;
  return { ...plan, seconds: game.time.usual(plan) };
}

/** A pack brings its supports. A quiz is played as one, and whole. */
export function withPack(plan: Plan, pack: Pack, game: RoomGame): Plan {
  const { id, supports = {} } = pack;
  const { noClock, gentleFigure, ...others } = supports;
  const count = COUNTS.find((most) => most >= pack.entries.length) ?? MAX_ROUNDS;
  return {
    ...(isQuiz(pack) ? withUsualTime({ ...plan, way: 'quiz', count }, game) : plan),
    packId: id,
    supports: {
      ...plan.supports,
      ...Object.fromEntries(Object.entries(others).filter(([, on]) => on)),
    },
    ...(noClock && mayBeUntimed(game) && { seconds: null }),
    ...(gentleFigure && plan.figure === 'gallows' && { figure: USUAL_RULES.figure }),
  };
}
