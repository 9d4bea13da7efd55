import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { standingOf } from '@/engine/practice';
import { entryKey } from '@/engine/study/cards';
import { reverseKey, reviewsByWord } from '@/engine/study/pack-study';
import type { Pack } from '@/records/packs/pack-record';
import { useReviews } from '@/records/packs/progress';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { ButtonLink } from '@/shared/ui/button';
import styles from './standings.module.css';

/** Recall's other directions. Meanings are counted apart from words. */
export function Directions({ pack }: { pack: Pack }): ReactElement {
  const { t } = useLingui();
  const reviews = reviewsByWord(useReviews(pack.id));
  const standings = pack.entries.map((entry) =>
    standingOf(reviews.get(reverseKey(entryKey(entry)))),
  );
  const [known, learning] = ['known', 'shaky'].map(
    (one) => standings.filter((standing) => standing === one).length,
  );
  return (
    <div className={styles.directions}>
      {(['reverse', 'both-ways'] as const).map((way) => (
        <ButtonLink key={way} to={`/learn/${pack.id}/${way}`}>
          {t(WAY_DETAILS[way].title)}
        </ButtonLink>
      ))}
      {standings.some((standing) => standing !== 'new') && (
        <p>{t`Meanings: ${{ learning: learning ?? 0 }} being learnt, ${{ known: known ?? 0 }} known`}</p>
      )}
    </div>
  );
}
