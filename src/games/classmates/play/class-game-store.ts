import { classGame, dealablePeople, isRanked } from '@/engine/classmates/class-game';
import { answerTo } from '@/engine/classmates/practice';
import { verdictOf } from '@/engine/classmates/questions';
import type { ClassMode } from '@/engine/settings';
import { knowsClass } from '@/engine/stars';
import { earnStars } from '@/records/stars/earn';
import { gameStore } from '@/shared/play/game-store';
import { recordAnswer } from '../practice/history';
import { classGamesFormat } from './class-games-save';

export const classGameKey = (classId: string, mode: ClassMode): string => `${classId}/${mode}`;

export const classGameStore = gameStore({
  game: classGame,
  format: classGamesFormat,
  gamesIn: ({ games }) => games,
  withGames: (save, games) => ({ ...save, games }),
  keyOf: ({ classId, mode }) => classGameKey(classId, mode),
  record: (save, { after }) =>
    isRanked(after) && verdictOf(after.question)
      ? { ...save, best: Math.max(save.best, classGame.view(after).firstTries.won) }
      : save,
  onMove({ action, after }) {
    if (action.type !== 'answer') return;
    const { classId, mode, question } = after;
    const answer = answerTo(question, action.people);
    if (!answer) return;
    // Practice is of faces, and a voice says nothing of whether the face is known.
    if (mode !== 'voice') recordAnswer(classId, answer);
    const people = dealablePeople({ people: [...action.people], meId: null }, mode);
    if (knowsClass(classGame.view(after).firstTries.won, people.length))
      earnStars('class', classId);
  },
});
