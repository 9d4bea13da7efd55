import type { DealtWord } from '@/engine/rounds/turn';
import { teams } from '@/engine/words/teams';
import { gameStore } from '@/shared/play/game-store';
import { useSettings } from '@/shared/settings/settings';
import type { WordChoice } from '@/shared/settings/settings-save';
import { dealWord } from '../run/dealer';
import { teamsFormat } from './side-games-save';

/** There is one team game at a time. */
export const TEAM_GAME = '';

export const teamStore = gameStore({
  game: teams,
  format: teamsFormat,
  gamesIn: ({ game }) => (game ? [game] : []),
  withGames: (save, [game = null]) => ({
    ...save,
    game,
    names: game && game.names.length > 1 ? game.names : save.names,
  }),
  keyOf: () => TEAM_GAME,
});

/** The word choice of the last team game, or of the run if there has been none. */
export function teamWords(): WordChoice {
  const { wordLanguage, level, category, ownWords } = useSettings.getState();
  return teamStore.latest().words ?? { wordLanguage, level, category, ownWords };
}

export async function dealTeamWord(words = teamWords()): Promise<DealtWord> {
  teamStore.update((save) => ({ ...save, words }));
  const last = teamStore.use.getState().game?.turn.dealt.word ?? null;
  return { ...(await dealWord(words, last)), timed: false };
}
