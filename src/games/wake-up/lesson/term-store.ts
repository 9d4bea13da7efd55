import type { Game } from '@/engine/game';
import type { LessonView } from '@/engine/wake-up/lesson-view';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';
import type { Tap } from '@/engine/wake-up/ranked';
import {
  lessonsIn,
  withBest,
  withLessons,
  type AnyLesson,
  type TermSave,
} from '@/records/wake-up/term-save';
import { gameStore, type GameStore, type Pausable } from '@/shared/play/game-store';
import { beginRankedPlay, withMoveLogged } from '@/shared/scores/ranked-play';
import type { RankedPlay } from '@/shared/scores/ranked-save';
import { useSettings } from '@/shared/settings/settings';
import type { SaveFormat } from '@/shared/storage/save-format';

type Setup<Id extends AnyLevelId> = AnyLesson<Id>['setup'];
type Tick = { type: 'tick'; at: number };

export interface LevelControls<Id extends AnyLevelId> extends Pausable {
  startLevel: (levelId: Id, seed: number) => void;
  startRankedLevel: (levelId: Id) => Promise<void>;
  remove: (levelId: Id) => void;
}

/** A term's lessons with their clock, their bests, and the log of a ranked one. */
export function termStore<Id extends AnyLevelId, L extends AnyLesson<Id>, Move extends object>(
  game: Game<Setup<Id>, L, Move | Tick, Pick<LessonView, 'stars' | 'score'>>,
  format: SaveFormat<TermSave<L>>,
  logged: (action: Move | Tick) => Tap[],
): GameStore<TermSave<L>, Setup<Id>, L, Move | Tick> & LevelControls<Id> {
  const store = gameStore<TermSave<L>, Setup<Id>, L, Move | Tick>({
    game,
    format,
    gamesIn: lessonsIn,
    withGames: withLessons,
    keyOf: ({ setup }) => setup.levelId,
    clock: {
      elapsedMs: ({ outcome, elapsedMs }) => (outcome ? null : elapsedMs),
      tick: (at) => ({ type: 'tick', at }),
    },
    record(save, { after, action, now }) {
      const { levelId, relaxed, seed } = after.setup;
      const ranked =
        save.sitting?.ticket.seed !== seed
          ? save.sitting
          : withMoveLogged(save.sitting, now, (log) => [...log, ...logged(action)]);
      const { stars, score } = game.view(after);
      const earned = score && { levelId, stars, result: relaxed ? 0 : score.points };
      return {
        ...save,
        sitting: ranked,
        bests: earned ? withBest(save.bests, earned) : save.bests,
      };
    },
  });

  function startLevel(levelId: Id, seed: number, ranked?: RankedPlay<Tap>): void {
    store.pause();
    store.start({ levelId, seed, relaxed: !ranked && useSettings.getState().halfSpeed });
    store.update((save) => ({ ...save, sitting: ranked ?? save.sitting }));
    store.resume(levelId);
  }

  async function startRankedLevel(levelId: Id): Promise<void> {
    const ranked = await beginRankedPlay<Tap>({ game: 'wake-up', levelId });
    startLevel(levelId, ranked.ticket.seed, ranked);
  }

  return { ...store, startLevel, startRankedLevel };
}
