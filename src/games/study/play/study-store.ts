import {
  packStudy,
  practiceLevelOf,
  wordsFrom,
  wordsNewTo,
  wordsToPractise,
  type WordReview,
} from '@/engine/study/pack-study';
import type { StudyWay } from '@/engine/study/study';
import { noteStudyMove } from '@/records/journal/answers';
import { newId, newSeed } from '@/shared/browser/chance';
import { endOfToday } from '@/shared/browser/clock';
import { checksumOf } from '@/shared/files/checksum';
import { gameStore } from '@/shared/play/game-store';
import { useSettings } from '@/shared/settings/settings';
import { NOTEBOOK } from '@/shared/settings/settings-save';
import { recentStudies, studiesFormat, studyKey } from '../studies-save';
import type { Learnable } from '../with-pack';
import { studyClock } from './study-clock';

export const studyStore = gameStore({
  game: packStudy,
  format: studiesFormat,
  gamesIn: ({ studies }) => studies,
  withGames: (save, studies) => ({ ...save, studies: recentStudies(studies) }),
  keyOf: studyKey,
  clock: studyClock,
  onMove: (move) => noteStudyMove(move.after.packId, move),
});

/** The notebook changes as it is played, and that is no reason to start again. */
export function checksumOfPack(pack: Learnable): number {
  const { id, entries, language, hintLanguage, anyAccents, capitalsCount } = pack;
  const rules = [anyAccents, ...(capitalsCount ? [capitalsCount] : [])];
  const contents = JSON.stringify([entries, language, hintLanguage, ...rules]);
  return id === NOTEBOOK ? 0 : checksumOf(new TextEncoder().encode(contents));
}

interface NewStudy {
  pack: Learnable;
  way: StudyWay;
  reviews: readonly WordReview[];
  /** In place of the words that come next in the pack, or are due. */
  only?: string[];
}

/** Starts a game, in the place of the last of its pack and way. With no word to ask, there is none. */
export function beginStudy({ pack, way, reviews, only }: NewStudy): void {
  const key = studyKey({ packId: pack.id, way });
  const checksum = checksumOfPack(pack);
  const last = studyStore.gameIn(studyStore.latest(), key);
  const place = last?.edition === checksum ? last.next : 0;
  const { words, next } = only
    ? { words: only, next: place }
    : way === 'practice'
      ? { words: wordsToPractise(pack, reviews, endOfToday()), next: 0 }
      : wordsFrom(pack, way, place);
  studyStore.remove(key);
  if (words.length === 0) return;
  studyStore.start({
    id: newId(),
    packId: pack.id,
    edition: checksum,
    next,
    way,
    list: pack,
    words,
    // She has seen each word of the notebook, when she missed it.
    newWords: pack.id === NOTEBOOK ? [] : wordsNewTo(pack, reviews),
    levels: new Map(reviews.map((review) => [review.word, practiceLevelOf(review)])),
    timed: !(pack.supports?.noClock || useSettings.getState().noClock),
    seed: newSeed(),
  });
}
