import { starsIn } from '@/engine/stars';
import { secondTermFormat } from '@/records/wake-up/second-term-save';
import { wakeUpFormat } from '@/records/wake-up/wake-up-save';
import { savedStore } from '@/shared/storage/saved-store';
import { starsStore } from './earn';

/** From every game. Wake Up's levels keep theirs with their best results. */
export function useStars(): number {
  const bests = [
    ...savedStore(wakeUpFormat).use().bests,
    ...savedStore(secondTermFormat).use().bests,
  ];
  return bests.reduce((sum, { stars }) => sum + stars, starsIn(starsStore.use().feats));
}
