import { reduceTeams, startTeamGame, type TeamAction } from '../engine/teams';
import { dealtAs, type DealtWord, type Secret } from '../engine/words-run';
import { teamsFormat } from '../formats/side-games-save';
import { newId } from '../platform/chance';
import { createGameStore } from './game-store';
import { dealWord } from './words-dealer';

export const teamGame = createGameStore(teamsFormat);

export function actForTeam(action: TeamAction): void {
  teamGame.move((save) => ({ ...save, game: save.game && reduceTeams(save.game, action) }));
}

async function dealUntimed(): Promise<DealtWord> {
  const last = teamGame.use.getState().game?.turn.dealt.word ?? null;
  return { ...(await dealWord(last)), timed: false };
}

export async function startTeams(names: string[], wordCount: number): Promise<void> {
  const game = startTeamGame(newId(), names, wordCount, await dealUntimed());
  teamGame.move((save) => ({ ...save, game, names }));
}

export function startHiddenWord(secret: Secret): void {
  const game = startTeamGame(newId(), [''], 1, dealtAs('challenge', secret));
  teamGame.move((save) => ({ ...save, game }));
}

export async function nextTeamWord(): Promise<void> {
  actForTeam({ type: 'next', dealt: await dealUntimed() });
}

export function leaveTeams(): void {
  teamGame.move((save) => ({ ...save, game: null }));
}
