import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { isRanked, modesFor } from '@/engine/classmates/class-game';
import type { SchoolClass } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { LEVELS, type Level } from '@/engine/settings';
import { ALL_LEVEL_IDS } from '@/engine/wake-up/level-ids';
import { CLASS_MODE_NAMES } from '@/games/classmates/mode-names';
import { levelName } from '@/games/wake-up/lesson-texts';
import { joinParts } from '@/shared/i18n/direction';
import { LEVEL_NAMES } from '@/shared/settings/level-names';

export const GAMES = ['words', 'classmates', 'wakeUp'] as const;

export const GAME_NAMES = {
  words: msg`Words`,
  classmates: msg`Classmates`,
  wakeUp: msg`Hey! Wake Up!`,
};

export interface Board {
  id: string;
  game: (typeof GAMES)[number];
  name: string;
  /** Where it is played. */
  route: string;
}

export function useBoards(classes: SchoolClass[]): [Board, ...Board[]] {
  const { i18n } = useLingui();
  const words = (level: Level): Board => ({
    id: boardId.words(level),
    game: 'words',
    name: i18n.t(LEVEL_NAMES[level]),
    route: '/words',
  });
  const [easiest, ...harder] = LEVELS;
  return [
    words(easiest),
    ...harder.map(words),
    ...classes.flatMap(({ id, name, people }) =>
      modesFor(people)
        .filter((mode) => isRanked({ mode, only: null }))
        .map((mode): Board => ({
          id: boardId.classmates(id, mode),
          game: 'classmates',
          name: joinParts([name || i18n.t(msg`Demo class`), i18n.t(CLASS_MODE_NAMES[mode])]),
          route: `/classmates/${id}/${mode}`,
        })),
    ),
    ...ALL_LEVEL_IDS.map((id): Board => ({
      id: boardId.wakeUp(id),
      game: 'wakeUp',
      name: i18n.t(levelName(id)),
      route: `/wake-up/${id}`,
    })),
  ];
}
