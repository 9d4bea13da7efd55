import * as v from 'valibot';
import { union } from '@/engine/collections';
import { gameToKeep, type GameStanding } from '@/engine/progress';
import type { lessonFields } from '@/engine/wake-up/lesson';
import { MAX_STARS } from '@/engine/wake-up/lesson-view';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';
import { tapsSchema, type Tap } from '@/engine/wake-up/ranked';
import { count, validItemsOf } from '@/protocol/schemas';
import { rankedPlayOf, type RankedPlay } from '@/shared/scores/ranked-save';
import { optionalId, type GameSave } from '@/shared/storage/save-format';

export interface LevelBest {
  levelId: AnyLevelId;
  stars: number;
  /** Points, or seconds in an endless lesson. Only full speed counts. */
  result: number;
}

/** What the lessons of both terms have in common. */
export type AnyLesson<Id extends AnyLevelId = AnyLevelId> = v.InferOutput<typeof lessonFields> & {
  setup: { levelId: Id; seed: number; relaxed: boolean };
};

/** Each term has a save of its own, in this shape. */
export interface TermSave<L extends AnyLesson = AnyLesson> extends GameSave {
  bests: LevelBest[];
  /** The one played last. */
  lesson: L | null;
  /** Paused lessons of other levels. */
  parked: L[];
  /** The ticket and log of the last ranked lesson. */
  sitting: RankedPlay<Tap> | null;
}

export function termSaveOf<L extends AnyLesson>(
  levelIds: readonly AnyLevelId[],
  lesson: v.GenericSchema<unknown, L>,
): v.GenericSchema<unknown, TermSave<L>> {
  const stars = v.pipe(count, v.maxValue(MAX_STARS));
  return v.object({
    bests: validItemsOf(v.object({ levelId: v.picklist(levelIds), stars, result: count })),
    lesson: v.fallback(v.nullable(lesson), null),
    parked: validItemsOf(lesson),
    sitting: rankedPlayOf(tapsSchema),
    playingIn: optionalId,
  });
}

/** Keeps the most stars and the highest result of each level, which may be from different plays. */
export function withBest(bests: LevelBest[], earned: LevelBest): LevelBest[] {
  const before = bests.find(({ levelId }) => levelId === earned.levelId);
  const stars = Math.max(earned.stars, before?.stars ?? 0);
  const result = Math.max(earned.result, before?.result ?? 0);
  return [...bests.filter((best) => best !== before), { ...earned, stars, result }];
}

export function lessonsIn<L extends AnyLesson>({ parked, lesson }: TermSave<L>): L[] {
  return lesson ? [...parked, lesson] : parked;
}

/** Only the lesson played last keeps its result. */
export function withLessons<L extends AnyLesson>(save: TermSave<L>, lessons: L[]): TermSave<L> {
  return {
    ...save,
    lesson: lessons.at(-1) ?? null,
    parked: lessons.slice(0, -1).filter(({ outcome }) => !outcome),
  };
}

const standingOf = ({ setup, outcome, elapsedMs }: AnyLesson): GameStanding => ({
  id: setup.seed,
  isOver: outcome !== null,
  progress: [elapsedMs],
});

export function mergeTerm<L extends AnyLesson>(
  mine: TermSave<L>,
  theirs: TermSave<L>,
): TermSave<L> {
  const lessons = union(
    [...lessonsIn(mine)].reverse(),
    [...lessonsIn(theirs)].reverse(),
    ({ setup }) => setup.levelId,
    (own, other) => gameToKeep(own, other, standingOf),
  );
  return {
    ...withLessons(mine, [...lessons].reverse()),
    // The ranked log is that of the lesson played last.
    sitting: [mine, theirs].find(({ lesson }) => lesson === (lessons[0] ?? null))?.sitting ?? null,
    bests: theirs.bests.reduce(withBest, mine.bests),
  };
}
