import type { DealtWord } from '../../../engine/rounds/turn';
import { teams } from '../../../engine/words/teams';
import { gameStore } from '../../../shared/play/game-store';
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

export async function dealTeamWord(): Promise<DealtWord> {
  const last = teamStore.use.getState().game?.turn.dealt.word ?? null;
  return { ...(await dealWord(last)), timed: false };
}
