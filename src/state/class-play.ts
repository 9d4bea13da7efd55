import {
  dealable,
  dealNext,
  firstRounds,
  isRanked,
  reply,
  resultsOf,
  tally,
  type ClassGame,
  type ClassGameSetup,
} from '../engine/class-game';
import type { SchoolClass } from '../engine/people';
import type { Memory } from '../engine/practice';
import { verdictOf } from '../engine/questions';
import type { ClassMode } from '../engine/settings';
import { newId, newSeed } from '../platform/chance';
import { endOfToday } from '../platform/clock';
import { classGames, gameOf } from './class-games';
import { recordAnswer } from './practice';

export interface ClassPlay {
  /** Starts a new game, with everyone or with only these people. */
  start: (only?: string[]) => void;
  /** Deals again if someone on screen has since left the class. */
  mend: () => void;
  answer: (given: string) => void;
  next: () => void;
  finish: () => void;
  discard: () => void;
}

/** The moves of one game with one class. */
export function classPlay(
  schoolClass: SchoolClass,
  mode: ClassMode,
  memories: Memory[],
): ClassPlay {
  const present = (): ClassGame | null => gameOf(classGames.use.getState(), schoolClass.id, mode);

  function change(how: (game: ClassGame | null) => ClassGame | null): void {
    classGames.move((save) => {
      const before = gameOf(save, schoolClass.id, mode);
      const game = how(before);
      if (game === before) return save;
      const others = save.games.filter((other) => other !== before);
      if (!game) return { ...save, games: others };
      const known = isRanked(game) ? tally(firstRounds(resultsOf(game))).won : 0;
      return { ...save, games: [...others, game], best: Math.max(save.best, known) };
    });
  }

  const deal = (game: ClassGameSetup): ClassGame | null =>
    dealNext(game, schoolClass, newSeed(), { memories, dueBy: endOfToday() });
  const goOn = (game: ClassGame): ClassGame => deal(game) ?? { ...game, finished: true };

  function isIntact({ question }: ClassGame): boolean {
    const faces = question.kind === 'pick' ? question.options : [];
    return (
      dealable(schoolClass, mode).some(({ id }) => id === question.personId) &&
      faces.every((face) => schoolClass.people.some(({ id, photoId }) => id === face && photoId))
    );
  }

  return {
    start: (only) => change((game) => deal({ id: newId(), mode, only: only ?? null }) ?? game),
    mend: () => change((game) => (!game || game.finished || isIntact(game) ? game : goOn(game))),
    next: () => change((game) => (game && verdictOf(game.question) ? goOn(game) : game)),
    finish: () => change((game) => game && { ...game, finished: true }),
    discard: () => change(() => null),
    answer(given) {
      const before = present()?.question;
      change((game) => game && reply(game, given, schoolClass));
      const after = present()?.question;
      if (after && after !== before && verdictOf(after)) void recordAnswer(schoolClass.id, after);
    },
  };
}
