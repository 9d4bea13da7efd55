import { openLog, reduceBoard, viewBoard, type BoardAction } from '@/engine/room/board/board';
import { newId, newSeed } from '@/shared/browser/chance';
import { gameStore } from '@/shared/play/game-store';
import type { DealFault } from '../games/room-game';
import type { Plan } from '../hosting/hosting-save';
import { boardGameOf } from './board-games';
import { boardFormat, type BoardGame } from './board-save';

/** There is one game on the board at a time. */
export const THE_BOARD = '';

/** The log is played afresh with those who now have a seat, so nobody else takes a place. */
interface Reseating extends Pick<Seating, 'holders' | 'players'> {
  type: 'reseat';
}

function reduce(game: BoardGame, action: BoardAction | Reseating): BoardGame {
  if (action.type !== 'reseat') return reduceBoard(game, action);
  const { holders, players } = action;
  const held = Object.entries(game.held).filter(([id]) => players.includes(Number(id)));
  return { ...game, holders, log: { ...game.log, players }, held: Object.fromEntries(held) };
}

export const boardStore = gameStore({
  game: { start: (dealt: BoardGame) => dealt, reduce, view: viewBoard },
  format: boardFormat,
  gamesIn: ({ game }) => (game ? [game] : []),
  withGames: (save, [game = null]) => ({ ...save, game }),
  keyOf: () => THE_BOARD,
});

export const actOnBoard = (action: BoardAction | Reseating): void =>
  void boardStore.dispatch(THE_BOARD, action);

/** Who plays. `players` are the numbers of the teams, or of the cards. */
export interface Seating extends Pick<BoardGame, 'teams' | 'holders' | 'away'> {
  players: number[];
}

/** Deals a game in the place of the last, or says why none could be dealt. */
export async function startBoard(plan: Plan, seating: Seating): Promise<DealFault | null> {
  const deal = await boardGameOf(plan).deal(plan);
  if (!('rounds' in deal)) return deal;
  const { players, teams, holders, away } = seating;
  const { faces = [], packName } = deal;
  const { figure, supports } = plan;
  const log = openLog({
    rules: { seconds: null, teams: 0, madeUpNames: false, figure, supports },
    rounds: deal.rounds.filter((round) => round.game !== 'together'),
    players,
  });
  const dealt = { id: newId(), seed: newSeed(), plan, packName, faces };
  boardStore.start({ ...dealt, teams, holders, log, held: {}, away });
  boardStore.resume(THE_BOARD);
  return null;
}
