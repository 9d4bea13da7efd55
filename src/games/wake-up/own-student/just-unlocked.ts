import { useState } from 'react';
import { unlockedBy, type Extra } from '@/records/stars/unlocks';
import { useStars } from '@/records/stars/use-stars';

/** The extras that have been unlocked since the last lesson on this screen began. */
export function useJustUnlocked(underWay: boolean): Extra[] {
  const stars = useStars();
  const [before, setBefore] = useState(stars);
  if (underWay && before !== stars) setBefore(stars);
  return unlockedBy(stars).slice(unlockedBy(before).length);
}
