import * as hangman from './hangman';
import { guessIn, startTurn, type DealtWord, type Turn } from './words-run';

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 6;

/** Teams on one screen. A game of one team and one word is a word hidden for everyone else. */
export interface TeamGame {
  id: string;
  names: string[];
  wordCount: number;
  /** Each team's points from the words before the present one. */
  banked: number[];
  /** The present word, counted from 1. */
  number: number;
  turn: Turn;
  finished: boolean;
}

export type TeamAction =
  { type: 'guess'; letter: string } | { type: 'next'; dealt: DealtWord } | { type: 'finish' };

interface TeamStanding {
  id: number;
  name: string;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

export function startTeamGame(
  id: string,
  names: string[],
  wordCount: number,
  dealt: DealtWord,
): TeamGame {
  const banked = names.map(() => 0);
  return { id, names, wordCount, banked, number: 1, turn: startTurn(dealt), finished: false };
}

/** The teams open the words in turn, and each miss passes the turn on. */
export function teamToPlay({ names, number, turn }: TeamGame, guessesMade = Infinity): number {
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

/** In the teams' own order. */
export function teamStandings(game: TeamGame): TeamStanding[] {
  const scores = scoresOf(game);
  return scores.map((score, id) => ({
    id,
    name: game.names[id] ?? '',
    score,
    place: 1 + scores.filter((other) => other > score).length,
  }));
}

/** Returns the same game when the action is not allowed. */
export function reduceTeams(game: TeamGame, action: TeamAction): TeamGame {
  if (game.finished) return game;
  if (action.type === 'finish') return { ...game, finished: true };
  if (action.type === 'guess') {
    const turn = guessIn(game.turn, action.letter);
    return turn === game.turn ? game : { ...game, turn };
  }
  if (!hangman.view(game.turn.round).outcome || game.number >= game.wordCount) return game;
  return {
    ...game,
    banked: scoresOf(game),
    number: game.number + 1,
    turn: startTurn(action.dealt),
  };
}
