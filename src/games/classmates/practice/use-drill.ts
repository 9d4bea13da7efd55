import { useRef, useState } from 'react';
import { drill, type Drill, type DrillAction } from '@/engine/classmates/drill';
import type { Step } from '@/engine/classmates/steps';
import type { SchoolClass } from '@/engine/people/people';
import { newSeed } from '@/shared/browser/chance';
import { classGameStore } from '../play/class-game-store';
import { recordAnswer } from './history';

interface DrillControls {
  game: Drill | null;
  start: (classes: SchoolClass[], steps: Step[]) => void;
  /** Returns whether the drill took the action. */
  dispatch: (action: DrillAction) => boolean;
  close: () => void;
}

/**
 * A drill is not saved. Its answers are, and the next one is planned from those, so that it begins
 * with what was missed and two tabs have nothing to fight over.
 */
export function useDrill(): DrillControls {
  const [game, show] = useState<Drill | null>(null);
  // A second press can come before the next render.
  const latest = useRef(game);
  const set = (next: Drill | null): void => show((latest.current = next));

  return {
    game,
    start(classes, steps) {
      set(drill.start({ classes, steps, seed: newSeed() }));
      // The first release saved its practices, and the home screen offers to continue them.
      classGameStore.update((save) => ({
        ...save,
        games: save.games.filter(({ mode }) => mode !== 'practice'),
      }));
    },
    dispatch(action) {
      const before = latest.current;
      const after = before && drill.reduce(before, action);
      if (!before || !after || after === before) return false;
      set(after);
      for (const answer of after.answers.slice(before.answers.length))
        recordAnswer(answer.classId, answer);
      return true;
    },
    close: () => set(null),
  };
}
