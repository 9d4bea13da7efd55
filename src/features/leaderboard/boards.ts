import { isRanked } from '../../engine/classmates/class-game';
import type { SchoolClass } from '../../engine/people/people';
import { boardId } from '../../engine/ranking';
import { CLASS_MODES, LEVELS, type Level } from '../../engine/settings';
import { ALL_LEVEL_IDS } from '../../engine/wake-up/level-ids';
import type { Messages } from './messages';

export const GAMES = ['words', 'classmates', 'wakeUp'] as const;

export interface Board {
  id: string;
  game: (typeof GAMES)[number];
  name: string;
  /** Where it is played. */
  route: string;
}

export function allBoards(classes: SchoolClass[], t: Messages): [Board, ...Board[]] {
  const words = (level: Level): Board => ({
    id: boardId.words(level),
    game: 'words',
    name: t.words.levels[level],
    route: '/words',
  });
  const [easiest, ...harder] = LEVELS;
  return [
    words(easiest),
    ...harder.map(words),
    ...classes.flatMap(({ id, name }) =>
      CLASS_MODES.filter((mode) => isRanked({ mode, only: null })).map((mode): Board => ({
        id: boardId.classmates(id, mode),
        game: 'classmates',
        name: `${name || t.classmates.demo} · ${t.classmates.modes[mode].title}`,
        route: `/classmates/${id}/${mode}`,
      })),
    ),
    ...ALL_LEVEL_IDS.map((id): Board => ({
      id: boardId.wakeUp(id),
      game: 'wakeUp',
      name: t.wakeUp.levelName(id),
      route: `/wake-up/${id}`,
    })),
  ];
}
