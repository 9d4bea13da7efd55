import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LOOK_NAMES } from './look-names';
import { nextExtra, UNLOCKS } from './unlocks';
import { useStars } from './use-stars';

/** What the next few stars will unlock. */
export function NextLook(): string {
  const { t } = useLingui();
  const next = nextExtra(useStars());
  return next
    ? t`Next: ${{ name: t(LOOK_NAMES[next]) }}, at ${{ stars: UNLOCKS[next] }}.`
    : t`Everything is open!`;
}

export function StarCount(): ReactElement {
  const { t } = useLingui();
  const stars = useStars();
  return (
    <p>
      {t`You have ${plural(stars, { one: '# star', other: '# stars' })}.`} <NextLook />
    </p>
  );
}
