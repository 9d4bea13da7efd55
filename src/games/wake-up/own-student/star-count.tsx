import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { starsIn, useBests } from '../progress';
import { LOOK_NAMES } from './look-names';
import { nextExtra, UNLOCKS } from './unlocks';

/** The stars of both terms, and what the next few will unlock. */
export function StarCount(): ReactElement {
  const { t } = useLingui();
  const stars = starsIn(useBests());
  const next = nextExtra(stars);
  return (
    <p>
      {t`You have ${plural(stars, { one: '# star', other: '# stars' })}.`}{' '}
      {next
        ? t`Next: ${{ name: t(LOOK_NAMES[next]) }}, at ${{ stars: UNLOCKS[next] }}.`
        : t`Everything is open!`}
    </p>
  );
}
