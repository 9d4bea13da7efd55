import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useFormats } from '@/shared/i18n/formats';
import { LOOK_NAMES } from './look-names';
import { unlockedBy, nextExtra, UNLOCKS, type Extra } from './unlocks';
import { useStars } from './use-stars';

/** Says what her stars have just unlocked. */
export function NewLooks({ opened }: { opened: Extra[] }): ReactElement | null {
  const { t } = useLingui();
  const { formatList } = useFormats();
  if (opened.length === 0) return null;
  return (
    <p>
      {t`New look:`}{' '}
      <Link href="/me/looks">{formatList(opened.map((extra) => t(LOOK_NAMES[extra])))}</Link>
    </p>
  );
}

/** What the next few stars will unlock. */
export function NextLook(): string {
  const { t } = useLingui();
  const next = nextExtra(useStars());
  return next
    ? t`Next: ${{ name: t(LOOK_NAMES[next]) }}, at ${{ stars: UNLOCKS[next] }}.`
    : t`Everything is open!`;
}

/** The extras that have been unlocked since the last lesson on this screen began. */
export function useJustUnlocked(underWay: boolean): Extra[] {
  const stars = useStars();
  const [before, setBefore] = useState(stars);
  if (underWay && before !== stars) setBefore(stars);
  return unlockedBy(stars).slice(unlockedBy(before).length);
}
