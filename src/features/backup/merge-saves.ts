import { union } from '@/engine/collections';
import { withEntry } from '@/engine/ranking';
import { hangman } from '@/engine/rounds/hangman';
import type { Turn } from '@/engine/rounds/turn';
import { RECENT_RUNS } from '@/engine/words/journal';
import { isUnderWay } from '@/engine/words/run';
import { studyKey } from '@/games/study/studies-save';
import {
  lessonsIn,
  withBest,
  withLessons,
  type AnyLesson,
  type TermSave,
} from '@/games/wake-up/term-save';
import type { SaveKey, Saves } from './everything';
import { idOf } from './union';

function finishedOne<T extends Turn>(mine: T, theirs: T): T {
  return !hangman.view(mine.round).outcome && hangman.view(theirs.round).outcome ? theirs : mine;
}

/** The device's game, unless that is over and the backup has another that is not. */
function stillOpen<T extends { id: string; finished: boolean }>(mine: T, theirs: T): T {
  return mine.finished && !theirs.finished && mine.id !== theirs.id ? theirs : mine;
}

function joinTerm<L extends AnyLesson>(mine: TermSave<L>, theirs: TermSave<L>): TermSave<L> {
  return {
    ...withLessons(
      mine,
      union(
        [...lessonsIn(mine)].reverse(),
        [...lessonsIn(theirs)].reverse(),
        ({ setup }) => setup.levelId,
        (a, b) => (a.outcome && !b.outcome && a.setup.seed !== b.setup.seed ? b : a),
      ).reverse(),
    ),
    sitting: mine.lesson ? mine.sitting : theirs.sitting,
    bests: theirs.bests.reduce(withBest, mine.bests),
  };
}

/** Every game that a device keeps only one of, and whether it is under way. */
export function gamesOf({
  words,
  teams,
  ...saves
}: Saves): { id: string; game: GameName; open: boolean }[] {
  const runs = words.run ? [words.run] : [];
  return [
    ...runs.map((run) => ({ id: run.id, game: 'words' as const, open: isUnderWay(run) })),
    ...saves.studies.studies.map(({ id, question }) => ({
      id,
      game: 'words' as const,
      open: question !== null,
    })),
    ...[teams.game ?? []]
      .flat()
      .map(({ id, finished }) => ({ id, game: 'teams' as const, open: !finished })),
    ...saves['class-games'].games.map(({ id, finished }) => ({
      id,
      game: 'classmates' as const,
      open: !finished,
    })),
    ...[...lessonsIn(saves['wake-up']), ...lessonsIn(saves['second-term'])].map(
      ({ setup, outcome }) => ({
        id: String(setup.seed),
        game: 'wakeUp' as const,
        open: !outcome,
      }),
    ),
  ];
}

export type GameName = 'words' | 'teams' | 'classmates' | 'wakeUp';

/**
 * How each save takes in its copy from a backup. The device wins where both have something, a game
 * from the file arrives paused, and doing it a second time changes nothing.
 */
export const MERGES: { [K in SaveKey]: (mine: Saves[K], theirs: Saves[K]) => Saves[K] } = {
  settings: (mine) => mine,

  scores: (mine, theirs) => ({
    entries:
      mine.entries.length > 0 ? theirs.entries.reduce(withEntry, mine.entries) : theirs.entries,
    unsaved: union(mine.unsaved, theirs.unsaved, ({ score }) => score.id).filter(
      ({ score }) => ![...mine.entries, ...theirs.entries].some(({ id }) => id === score.id),
    ),
    removed: mine.removed,
    lastName: mine.lastName || theirs.lastName,
    lastBoard: mine.lastBoard ?? theirs.lastBoard,
  }),

  words: (mine, theirs) => ({
    ...(mine.run &&
    (isUnderWay(mine.run) || !isUnderWay(theirs.run) || mine.run.id === theirs.run?.id)
      ? mine
      : { ...theirs, playingIn: null }),

    best: Math.max(mine.best, theirs.best),
  }),

  studies: (mine, theirs) => ({
    ...mine,
    studies: union(mine.studies, theirs.studies, studyKey, (a, b) =>
      !a.question && b.question && a.id !== b.id ? b : a,
    ),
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
    runs: union([...mine.runs].reverse(), [...theirs.runs].reverse(), idOf)
      .slice(0, RECENT_RUNS)
      .reverse(),
    notebook: union(mine.notebook, theirs.notebook, ({ language, word }) => language + word),
  }),

  daily: (mine, theirs) => ({
    turns: union(mine.turns, theirs.turns, ({ day }) => day, finishedOne),
  }),

  challenges: (mine, theirs) => ({ turns: union(mine.turns, theirs.turns, idOf, finishedOne) }),

  teams: (mine, theirs) => ({
    ...mine,
    game: mine.game && theirs.game ? stillOpen(mine.game, theirs.game) : (mine.game ?? theirs.game),
    names: mine.names.length > 0 ? mine.names : theirs.names,
    words: mine.words ?? theirs.words,
  }),

  'class-games': (mine, theirs) => ({
    ...mine,
    games: union(mine.games, theirs.games, ({ classId, mode }) => classId + mode, stillOpen),
    aloud: mine.aloud && theirs.aloud,
    best: Math.max(mine.best, theirs.best),
  }),

  turns: (mine, theirs) => ({ classes: union(mine.classes, theirs.classes, idOf) }),

  'wake-up': joinTerm,

  'second-term': joinTerm,

  avatar: (mine, theirs) => ({ code: mine.code ?? theirs.code }),

  outbox: (mine, theirs) => ({
    letters: union(mine.letters, theirs.letters, ({ ticket }) => ticket),
  }),

  secrets: (mine, theirs) => ({ secrets: [...new Set([...mine.secrets, ...theirs.secrets])] }),

  'pupil-work': (mine, theirs) => ({
    ...mine,
    given: union(mine.given, theirs.given, idOf),
    goes: union(mine.goes, theirs.goes, idOf, (a, b) => (b.marks.length > a.marks.length ? b : a)),
    studies: union(mine.studies, theirs.studies, idOf),
  }),

  'sealed-outbox': (mine, theirs) => ({ letters: union(mine.letters, theirs.letters, idOf) }),
};
