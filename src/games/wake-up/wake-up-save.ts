import * as v from 'valibot';
import type { Tap } from '../../engine/ranked/ticket';
import { CAST_SIZE, timeOf, type Lesson } from '../../engine/wake-up/lesson';
import { MAX_STARS } from '../../engine/wake-up/lesson-view';
import {
  HAPPENINGS,
  levelOf,
  WAKE_UP_LEVEL_IDS,
  type WakeUpLevelId,
} from '../../engine/wake-up/levels';
import { tapsSchema } from '../../protocol/ranked-api';
import { amount, count, validItemsOf } from '../../protocol/schemas';
import { rankedPlayOf, type RankedPlay } from '../../shared/scores/ranked-save';
import { optionalId, type GameSave, type SaveFormat } from '../../shared/storage/save-format';

export interface LevelBest {
  levelId: WakeUpLevelId;
  stars: number;
  /** Points, or seconds in an endless lesson. Only full speed counts. */
  result: number;
}

export interface WakeUpSave extends GameSave {
  bests: LevelBest[];
  /** The one played last. */
  lesson: Lesson | null;
  /** Paused lessons of other levels. */
  parked: Lesson[];
  sitting: RankedPlay<Tap> | null;
}

const levelId = v.picklist(WAKE_UP_LEVEL_IDS);

const lesson = v.pipe(
  v.object({
    setup: v.object({ levelId, seed: count, relaxed: v.boolean() }),
    seed: count,
    elapsedMs: amount,
    second: count,
    students: v.array(
      v.object({
        who: v.pipe(count, v.ltValue(CAST_SIZE)),
        energy: v.pipe(count, v.maxValue(100)),
        heavy: v.boolean(),
      }),
    ),
    happenings: v.array(
      v.object({ kind: v.picklist(HAPPENINGS), seat: count, until: count, taps: count }),
    ),
    points: count,
    energySum: count,
    outcome: v.nullable(v.picklist(['won', 'lost'])),
  }),
  v.check(({ setup, students, second, elapsedMs, outcome }) => {
    const { energies, seconds } = levelOf(setup.levelId);
    const inTime = outcome !== null || second < (seconds ?? Infinity);
    return students.length === energies.length && inTime && elapsedMs < timeOf(second + 1, setup);
  }),
);

export const wakeUpFormat: SaveFormat<WakeUpSave> = {
  key: 'wake-up',
  migrations: [],
  schema: v.object({
    bests: validItemsOf(
      v.object({ levelId, stars: v.pipe(count, v.maxValue(MAX_STARS)), result: count }),
    ),
    lesson: v.fallback(v.nullable(lesson), null),
    parked: validItemsOf(lesson),
    sitting: rankedPlayOf(tapsSchema),
    playingIn: optionalId,
  }),
};

/** Keeps the most stars and the highest result of each level, which may be from different plays. */
export function withBest(bests: LevelBest[], earned: LevelBest): LevelBest[] {
  const before = bests.find(({ levelId }) => levelId === earned.levelId);
  const stars = Math.max(earned.stars, before?.stars ?? 0);
  const result = Math.max(earned.result, before?.result ?? 0);
  return [...bests.filter((best) => best !== before), { ...earned, stars, result }];
}

export function lessonsIn({ parked, lesson }: WakeUpSave): Lesson[] {
  return lesson ? [...parked, lesson] : parked;
}

/** Only the lesson played last keeps its result. */
export function withLessons(save: WakeUpSave, lessons: Lesson[]): WakeUpSave {
  return {
    ...save,
    lesson: lessons.at(-1) ?? null,
    parked: lessons.slice(0, -1).filter(({ outcome }) => !outcome),
  };
}

export function pausedLevel(save: WakeUpSave): WakeUpLevelId | null {
  return [...lessonsIn(save)].reverse().find(({ outcome }) => !outcome)?.setup.levelId ?? null;
}
