import { hangman } from '../../engine/hangman';
import { NOTEBOOK_SIZE, RECENT_RUNS } from '../../engine/journal';
import { enter } from '../../engine/ranking';
import type { Turn } from '../../engine/turn';
import { defaultsOf } from '../save';
import { settingsFormat } from '../settings-save';
import { withBest } from '../wake-up-save';
import type { SaveKey, Saves } from './everything';
import { filledIn, idOf, union } from './union';

function finishedOne<T extends Turn>(mine: T, theirs: T): T {
  return !hangman.view(mine.round).outcome && hangman.view(theirs.round).outcome ? theirs : mine;
}

/**
 * How each save takes in its copy from a backup. The device wins where both have something, a game
 * from the file arrives paused, and doing it a second time changes nothing.
 */
export const MERGES: { [K in SaveKey]: (mine: Saves[K], theirs: Saves[K]) => Saves[K] } = {
  settings: (mine, theirs) => filledIn(mine, theirs, defaultsOf(settingsFormat)),

  scores: (mine, theirs) => ({
    entries: mine.entries.length > 0 ? theirs.entries.reduce(enter, mine.entries) : theirs.entries,
    lastName: mine.lastName || theirs.lastName,
    lastBoard: mine.lastBoard ?? theirs.lastBoard,
  }),

  words: (mine, theirs) => ({
    ...(mine.run ? mine : { ...theirs, playingIn: null }),
    best: Math.max(mine.best, theirs.best),
  }),

  decks: (mine, theirs) => ({ decks: union(mine.decks, theirs.decks, ({ list }) => list) }),

  journal: (mine, theirs) => ({
    // Counts cannot be added up: the two may well have counted the same words.
    tallies: union(
      mine.tallies,
      theirs.tallies,
      ({ source }) => source,
      (a, b) => (b.played > a.played ? b : a),
    ),
    bestStreak: Math.max(mine.bestStreak, theirs.bestStreak),
    runs: union(mine.runs.toReversed(), theirs.runs.toReversed(), idOf)
      .slice(0, RECENT_RUNS)
      .reverse(),
    notebook: union(mine.notebook, theirs.notebook, ({ language, word }) => language + word).slice(
      0,
      NOTEBOOK_SIZE,
    ),
  }),

  daily: (mine, theirs) => ({
    turns: union(mine.turns, theirs.turns, ({ day }) => day, finishedOne),
  }),

  challenges: (mine, theirs) => ({ turns: union(mine.turns, theirs.turns, idOf, finishedOne) }),

  teams: (mine, theirs) => ({
    ...mine,
    game: mine.game ?? theirs.game,
    names: mine.names.length > 0 ? mine.names : theirs.names,
  }),

  'class-games': (mine, theirs) => ({
    ...mine,
    games: union(mine.games, theirs.games, ({ classId, mode }) => classId + mode),
    best: Math.max(mine.best, theirs.best),
  }),

  'wake-up': (mine, theirs) => ({
    ...(mine.lesson ? mine : { ...theirs, playingIn: null }),
    bests: theirs.bests.reduce(withBest, mine.bests),
  }),

  outbox: (mine, theirs) => ({
    letters: union(mine.letters, theirs.letters, ({ ticket }) => ticket),
  }),
};
