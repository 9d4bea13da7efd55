import { classGame, isRanked } from '../engine/class-game';
import { verdictOf } from '../engine/questions';
import type { ClassMode } from '../engine/settings';
import { classGamesFormat } from '../formats/class-games-save';
import { gameStore } from './game-store';
import { recordAnswer } from './practice';

export const classGameKey = (classId: string, mode: ClassMode): string => `${classId}/${mode}`;

export const classGameStore = gameStore({
  game: classGame,
  format: classGamesFormat,
  gamesIn: ({ games }) => games,
  withGames: (save, games) => ({ ...save, games }),
  keyOf: ({ classId, mode }) => classGameKey(classId, mode),
  record: (save, { after }) =>
    isRanked(after)
      ? { ...save, best: Math.max(save.best, classGame.view(after).firstTries.won) }
      : save,
  onMove({ action, after: { classId, question } }) {
    if (action.type === 'answer' && verdictOf(question)) void recordAnswer(classId, question);
  },
});
