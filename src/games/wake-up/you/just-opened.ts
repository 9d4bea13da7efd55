import { useState } from 'react';
import { starsIn, useBests } from '../progress';
import { openedBy, type Extra } from './unlocks';

/** The extras that have opened since the last lesson on this screen began. */
export function useJustOpened(underWay: boolean): Extra[] {
  const stars = starsIn(useBests());
  const [before, setBefore] = useState(stars);
  if (underWay && before !== stars) setBefore(stars);
  return openedBy(stars).slice(openedBy(before).length);
}
