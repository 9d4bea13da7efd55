import { starsIn } from '@/engine/stars';
import { starsOfLevels, useBests } from '@/records/wake-up/progress';
import { starsStore } from './earn';

/** From every game. Wake Up's levels keep theirs with their best results. */
export function useStars(): number {
  return starsOfLevels(useBests()) + starsIn(starsStore.use().feats);
}
