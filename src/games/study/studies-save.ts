import * as v from 'valibot';
import { keepLast, union } from '@/engine/collections';
import { gameToKeep, standingOfStudy } from '@/engine/progress';
import type { PackStudy } from '@/engine/study/pack-study';
import { count, validItemsOf } from '@/protocol/schemas';
import { studyEntries } from '@/shared/questions/study-schema';
import {
  optionalId,
  unchanged,
  type GameSave,
  type MergedFormat,
} from '@/shared/storage/save-format';

export interface StudiesSave extends GameSave {
  /** At most one for each pack and way, the last played at the end. */
  studies: PackStudy[];
}

const STUDIES_KEPT = 12;

export const isUnfinished = ({ question }: PackStudy): boolean => question !== null;

export const recentStudies = (studies: PackStudy[]): PackStudy[] =>
  keepLast(studies, STUDIES_KEPT, isUnfinished);

export const studyKey = ({ packId, way }: Pick<PackStudy, 'packId' | 'way'>): string =>
  `${packId}/${way}`;

export const studiesFormat: MergedFormat<StudiesSave> = {
  key: 'studies',
  migrations: [unchanged],
  schema: v.object({
    studies: validItemsOf(
      v.object({ ...studyEntries, packId: v.string(), edition: count, next: count }),
    ),
    playingIn: optionalId,
  }),
  merge: (mine, theirs) => ({
    ...mine,
    studies: union(mine.studies, theirs.studies, studyKey, (own, other) =>
      gameToKeep(own, other, standingOfStudy),
    ),
  }),
};
