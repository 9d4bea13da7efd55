import * as v from 'valibot';
import { union } from '@/engine/collections';
import { gameToKeep, progressOfTurn, type GameStanding } from '@/engine/progress';
import { wordsLogSchema } from '@/engine/words/ranked';
import { runSchema, isUnderWay, type Run } from '@/engine/words/run';
import { count, validItemsOf } from '@/protocol/schemas';
import { rankedPlayOf } from '@/shared/scores/ranked-save';
import { optionalId, unchanged, type MergedFormat } from '@/shared/storage/save-format';

const wordsSave = v.object({
  best: v.fallback(count, 0),
  run: v.fallback(v.nullable(runSchema), null),
  /** Set while the run is a ranked game. */
  sitting: rankedPlayOf(wordsLogSchema),
  /** The player pressed Leave, so the run waits behind the start screen. */
  left: v.fallback(v.boolean(), false),
  /** Outlives its run, so that the next run does not open with it. */
  lastWord: optionalId,
  playingIn: optionalId,
});

const standingOf = (one: Run): GameStanding => ({
  id: one.id,
  isOver: !isUnderWay(one),
  progress: [one.banked.solved, ...progressOfTurn(one.turn)],
});

export const wordsFormat: MergedFormat<v.InferOutput<typeof wordsSave>> = {
  key: 'words',
  migrations: [unchanged, unchanged],
  schema: wordsSave,
  merge(mine, theirs) {
    const kept = gameToKeep(mine.run, theirs.run, standingOf);
    return {
      ...(kept && kept === mine.run ? mine : { ...theirs, playingIn: null }),
      best: Math.max(mine.best, theirs.best),
    };
  },
};

/** The words dealt from each list since it was last used up. The run is written too often to hold them. */
export const decksFormat: MergedFormat<{ decks: { list: string; dealt: string[] }[] }> = {
  key: 'decks',
  migrations: [],
  schema: v.object({
    decks: validItemsOf(v.object({ list: v.string(), dealt: validItemsOf(v.string()) })),
  }),
  merge: (mine, theirs) => ({ decks: union(mine.decks, theirs.decks, ({ list }) => list) }),
};
