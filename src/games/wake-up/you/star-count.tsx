import type { ReactElement } from 'react';
import { starsIn, useBests } from '../progress';
import { useMessages } from './messages';
import { nextExtra, UNLOCKS } from './unlocks';

/** The stars of both terms, and what the next few will open. */
export function StarCount(): ReactElement {
  const t = useMessages().student;
  const stars = starsIn(useBests());
  const next = nextExtra(stars);
  return (
    <p>
      {t.stars(stars)} {next ? t.next(t.choices[next], UNLOCKS[next]) : t.allOpen}
    </p>
  );
}
