import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { starsIn } from '@/engine/stars';
import { ButtonLink } from '@/shared/ui/button';
import { Icon } from '@/shared/ui/icon';
import { starsStore } from './earn';
import { NewLooks } from './new-looks';
import styles from './rewards.module.css';
import { unlockedBy } from './unlocks';
import { useStars } from './use-stars';

/** At the end of a game: the stars that she has not yet been told of, and the looks that they open. */
export function Rewards({ withWall }: { withWall?: boolean }): ReactElement {
  const { t } = useLingui();
  const { feats, shown } = starsStore.use();
  const [from] = useState(shown);
  useEffect(() => {
    // A tab that she is not using would write over the stars that she is earning in another.
    if (shown < feats.length && document.hasFocus())
      starsStore.update((save) => ({ ...save, shown: save.feats.length }));
  }, [feats, shown]);
  const [earned, stars] = [starsIn(feats.slice(from)), useStars()];
  return (
    <div className={styles.rewards} role="status">
      {earned > 0 && (
        <strong>
          <Icon name="star" filled />
          {t`${plural(earned, { one: '# new star', other: '# new stars' })}`}
        </strong>
      )}
      <NewLooks opened={unlockedBy(stars).slice(unlockedBy(stars - earned).length)} />
      {withWall && <ButtonLink icon="bulb" accent="pink" to="/me">{t`Your wall`}</ButtonLink>}
    </div>
  );
}
