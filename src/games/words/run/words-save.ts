import * as v from 'valibot';
import { union } from '@/engine/collections';
import { gameToKeep, progressOfTurn, type GameStanding } from '@/engine/progress';
import { type WordLog, wordsLogSchema } from '@/engine/words/ranked';
import { isUnderWay, type Run } from '@/engine/words/run';
import { count, level, validItemsOf } from '@/protocol/schemas';
import { turnEntries } from '@/shared/hangman/turn-schema';
import { rankedPlayOf, type RankedPlay } from '@/shared/scores/ranked-save';
import {
  optionalId,
  unchanged,
  type GameSave,
  type MergedFormat,
} from '@/shared/storage/save-format';

export interface WordsSave extends GameSave {
  best: number;
  run: Run | null;

  /** Set while the run is a ranked game. */
  sitting: RankedPlay<WordLog> | null;
  /** The player pressed Leave, so the run waits behind the start screen. */
  left: boolean;
  /** Outlives its run, so that the next run does not open with it. */
  lastWord: string | null;
}

/** The words dealt from one list since it was last used up. */
interface Deck {
  list: string;
  dealt: string[];
}

const run = v.object({
  id: v.string(),
  toBeat: count,

  banked: v.object({
    score: count,
    solved: count,
    bestStreak: count,
    rankedOn: v.nullable(level),
  }),
  turn: v.object(turnEntries),
  retired: v.boolean(),
});

const standingOf = (one: Run): GameStanding => ({
  id: one.id,
  isOver: !isUnderWay(one),
  progress: [one.banked.solved, ...progressOfTurn(one.turn)],
});

export const wordsFormat: MergedFormat<WordsSave> = {
  key: 'words',
  migrations: [unchanged, unchanged],
  schema: v.object({
    best: v.fallback(count, 0),
    run: v.fallback(v.nullable(run), null),

    sitting: rankedPlayOf(wordsLogSchema),
    left: v.fallback(v.boolean(), false),
    lastWord: optionalId,
    playingIn: optionalId,
  }),
  merge(mine, theirs) {
    const kept =
      mine.run && theirs.run
        ? gameToKeep(mine.run, theirs.run, standingOf)
        : (mine.run ?? theirs.run);
    return {
      ...(kept && kept === mine.run ? mine : { ...theirs, playingIn: null }),
      best: Math.max(mine.best, theirs.best),
    };
  },
};

/** Apart from the run, which is written every second and should stay small. */
export const decksFormat: MergedFormat<{ decks: Deck[] }> = {
  key: 'decks',
  migrations: [],
  schema: v.object({
    decks: validItemsOf(v.object({ list: v.string(), dealt: validItemsOf(v.string()) })),
  }),
  merge: (mine, theirs) => ({ decks: union(mine.decks, theirs.decks, ({ list }) => list) }),
};
