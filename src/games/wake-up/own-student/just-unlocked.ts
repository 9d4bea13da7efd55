import { useState } from 'react';
import { starsIn, useBests } from '../progress';
import { unlockedBy, type Extra } from './unlocks';

/** The extras that have been unlocked since the last lesson on this screen began. */
export function useJustUnlocked(underWay: boolean): Extra[] {
  const stars = starsIn(useBests());
  const [before, setBefore] = useState(stars);
  if (underWay && before !== stars) setBefore(stars);
  return unlockedBy(stars).slice(unlockedBy(before).length);
}
