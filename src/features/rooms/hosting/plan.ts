import type { RoomGame } from '@/engine/room/games';
import { USUAL_RULES } from '@/engine/room/setup';
import { LESSON_SECONDS } from '@/engine/room/together/lesson';
import type { RoomWay } from '@/engine/room/words/word-deal';
import type { ListChoice } from '@/protocol/word-list';
import type { Pack } from '@/records/packs/pack-record';
import type { Plan } from './hosting-save';

export interface PlanProps {
  plan: Plan;
  onChange: (plan: Plan) => void;
}

const USUAL_SECONDS: Record<RoomWay | Exclude<RoomGame, 'words'>, number> = {
  hangman: 120,
  spell: 30,
  unscramble: 30,
  pick: 15,
  mix: 60,
  together: LESSON_SECONDS[0],
  who: 15,
};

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

/** Each way to play brings the time that suits it. A choice of no clock stands, where it can. */
export function withGame(plan: Plan, { game = plan.game, way = plan.way }: Partial<Plan>): Plan {
  const untimed = plan.seconds === null && game !== 'together';
  return {
    ...plan,
    game,
    way,
    seconds: untimed ? null : USUAL_SECONDS[game === 'words' ? way : game],
  };
}

/** A pack brings its supports. */
export function withPack(plan: Plan, { id, supports = {} }: Pack): Plan {
  const { noClock, gentleFigure, ...others } = supports;
  return {
    ...plan,
    packId: id,
    supports: {
      ...plan.supports,
      ...Object.fromEntries(Object.entries(others).filter(([, on]) => on)),
    },
    ...(noClock && plan.game !== 'together' && { seconds: null }),
    ...(gentleFigure && plan.figure === 'gallows' && { figure: USUAL_RULES.figure }),
  };
}
