import {
  dealable,
  dealNext,
  firstRounds,
  outcomeOf,
  reply,
  resultsOf,
  tally,
  type ClassGame,
  type ClassMode,
} from '../engine/class-game';
import type { SchoolClass } from '../engine/people';
import { classGamesFormat, type ClassGamesSave } from '../formats/class-games-save';
import { newId, newSeed } from '../platform/chance';
import { createGameStore } from './game-store';

export const classGames = createGameStore(classGamesFormat);

export function gameOf(
  { games }: ClassGamesSave,
  classId: string,
  mode: ClassMode,
): ClassGame | null {
  return games.find((game) => game.classId === classId && game.mode === mode) ?? null;
}

function change(
  { id }: SchoolClass,
  mode: ClassMode,
  how: (game: ClassGame | null) => ClassGame | null,
): void {
  classGames.move((save) => {
    const before = gameOf(save, id, mode);
    const game = how(before);
    if (game === before) return save;
    const others = save.games.filter((other) => other !== before);
    if (!game) return { ...save, games: others };
    const best = Math.max(save.best, tally(firstRounds(resultsOf(game))).won);
    return { ...save, games: [...others, game], best };
  });
}

/** Deals if there is no game yet, or if the person on screen has since left the class. */
export function ensureDealt(schoolClass: SchoolClass, mode: ClassMode): void {
  change(schoolClass, mode, (game) => {
    const present = dealable(schoolClass).some(({ id }) => id === game?.question.personId);
    if (game && (present || game.finished)) return game;
    return dealNext(game ?? { id: newId(), mode }, schoolClass, newSeed()) ?? game;
  });
}

export function answer(schoolClass: SchoolClass, mode: ClassMode, given: string): void {
  change(schoolClass, mode, (game) => game && reply(game, given));
}

export function nextPerson(schoolClass: SchoolClass, mode: ClassMode): void {
  change(schoolClass, mode, (game) =>
    game && outcomeOf(game.question) ? (dealNext(game, schoolClass, newSeed()) ?? game) : game,
  );
}

export function finishGame(schoolClass: SchoolClass, mode: ClassMode): void {
  change(schoolClass, mode, (game) => game && { ...game, finished: true });
}

export function discardGame(schoolClass: SchoolClass, mode: ClassMode): void {
  change(schoolClass, mode, () => null);
}
