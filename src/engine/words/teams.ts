import * as v from 'valibot';
import type { Game } from '../game';
import { hangman, type RoundView } from '../rounds/hangman';
import { turnSchema, wordTurn, type DealtWord, type Turn } from '../rounds/turn';
import { count, texts } from '../schemas';

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 6;

export const teamGameSchema = v.pipe(
  v.object({
    id: v.string(),
    names: v.pipe(texts, v.minLength(1), v.maxLength(MAX_TEAMS)),
    wordCount: count,
    /** Each team's points from the words before the present one. */
    banked: v.array(count),
    /** The present word, counted from 1. */
    number: v.pipe(count, v.minValue(1)),
    turn: turnSchema,
    finished: v.boolean(),
  }),
  v.check(({ names, banked }) => names.length === banked.length),
);

export type TeamGame = v.InferOutput<typeof teamGameSchema>;
type TeamsSetup = Pick<TeamGame, 'id' | 'names' | 'wordCount'> & Pick<Turn, 'dealt'>;

export type TeamAction =
  { type: 'guess'; letter: string } | { type: 'next'; dealt: DealtWord } | { type: 'finish' };

interface TeamStanding {
  id: number;
  name: string;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

export interface TeamsView {
  round: RoundView;
  /** In the teams' own order. */
  standings: TeamStanding[];
  /** Null between words. */
  toPlay: TeamStanding | null;
}

/** Teams on one screen. A game of one team and one word is a word hidden for everyone else. */
export const teams: Game<TeamsSetup, TeamGame, TeamAction, TeamsView> = { start, reduce, view };

function start({ dealt, ...setup }: TeamsSetup): TeamGame {
  const banked = setup.names.map(() => 0);
  return { ...setup, banked, number: 1, turn: wordTurn.start({ dealt }), finished: false };
}

/** The teams open the words in turn, and each miss passes the turn on. */
function teamToPlay({ names, number, turn }: TeamGame, guessesMade = Infinity): number {
  const guesses = hangman.view(turn.round).guesses.slice(0, guessesMade);
  return (number - 1 + guesses.filter(({ right }) => !right).length) % names.length;
}

function scoresOf(game: TeamGame): number[] {
  const { round } = game.turn;
  const pointsAfter = (made: number): number =>
    hangman.view({ ...round, guesses: round.guesses.slice(0, made) }).points;
  const earned = round.guesses.map((_, made) => ({
    team: teamToPlay(game, made),
    points: pointsAfter(made + 1) - pointsAfter(made),
  }));
  return game.banked.map((banked, team) =>
    earned.reduce((sum, one) => sum + (one.team === team ? one.points : 0), banked),
  );
}

function view(game: TeamGame): TeamsView {
  const round = wordTurn.view(game.turn);
  const scores = scoresOf(game);
  const standings = scores.map((score, id) => ({
    id,
    name: game.names[id] ?? '',
    score,
    place: 1 + scores.filter((other) => other > score).length,
  }));
  const between = round.outcome !== null || game.finished;
  return { round, standings, toPlay: between ? null : (standings[teamToPlay(game)] ?? null) };
}

function reduce(game: TeamGame, action: TeamAction): TeamGame {
  if (game.finished) return game;
  if (action.type === 'finish') return { ...game, finished: true };
  if (action.type === 'guess') {
    const turn = wordTurn.reduce(game.turn, { ...action, at: 0 });
    return turn === game.turn ? game : { ...game, turn };
  }
  if (!hangman.view(game.turn.round).outcome || game.number >= game.wordCount) return game;
  return {
    ...game,
    banked: scoresOf(game),
    number: game.number + 1,
    turn: wordTurn.start({ dealt: action.dealt }),
  };
}
