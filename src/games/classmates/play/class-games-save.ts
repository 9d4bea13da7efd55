import * as v from 'valibot';
import type { ClassGame } from '@/engine/classmates/class-game';
import { union } from '@/engine/collections';
import { gameToKeep, type GameStanding } from '@/engine/progress';
import { roundSchema } from '@/engine/rounds/hangman';
import { CLASS_MODES } from '@/engine/settings';
import { count, validItemsOf } from '@/protocol/schemas';
import { optionalId, unchanged, type MergedFormat } from '@/shared/storage/save-format';

const personId = v.string();

const question = v.variant('kind', [
  v.object({ kind: v.literal('spell'), personId, round: roundSchema }),
  v.object({
    kind: v.literal('type'),
    personId,
    typed: v.string(),
    verdict: v.nullable(v.picklist(['right', 'close', 'wrong'])),
  }),
  v.object({
    kind: v.literal('pick'),
    personId,
    options: v.pipe(v.array(personId), v.minLength(1)),
    picked: v.nullable(personId),
  }),
]);

const game = v.object({
  id: v.string(),
  classId: v.string(),
  mode: v.picklist(CLASS_MODES),
  only: v.nullable(v.array(personId)),
  dealt: validItemsOf(personId),
  earlier: validItemsOf(v.object({ personId, won: v.boolean() })),
  question,
  finished: v.boolean(),
});

const standingOf = ({ id, finished, earlier }: ClassGame): GameStanding => ({
  id,
  isOver: finished,
  progress: [earlier.length],
});

const schema = v.object({
  /** At most one for each class and mode, the last played at the end. */
  games: validItemsOf<ClassGame>(game),
  /** The most people known at first sight in one game. */
  best: v.fallback(count, 0),
  /** In Practice, names are said aloud and self-marked rather than typed. */
  aloud: v.fallback(v.boolean(), true),
  playingIn: optionalId,
});

export const classGamesFormat: MergedFormat<v.InferOutput<typeof schema>> = {
  key: 'class-games',
  migrations: [unchanged, unchanged],
  schema,
  merge: (mine, theirs) => ({
    ...mine,
    games: union(
      mine.games,
      theirs.games,
      ({ classId, mode }) => classId + mode,
      (own, other) => gameToKeep(own, other, standingOf),
    ),
    aloud: mine.aloud && theirs.aloud,
    best: Math.max(mine.best, theirs.best),
  }),
};
