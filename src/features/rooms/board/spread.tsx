import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { LanguageTag } from '@/engine/languages';
import type { BoardView } from '@/engine/room/board/board';
import { Icon } from '@/shared/ui/icon';
import { ChoiceLetter } from '../show/choice-letter';
import styles from './spread.module.css';

interface SpreadProps {
  spread: NonNullable<BoardView['spread']>;
  language: LanguageTag | undefined;
  /** Teams give no answers to count. */
  hasCounts: boolean;
}

/** The choices, with the right one marked and how many chose each. It names nobody. */
export function Spread({ spread, language, hasCounts }: SpreadProps): ReactNode {
  const { t } = useLingui();
  const most = Math.max(1, ...spread.map(({ count }) => count));
  const longest = Math.max(...spread.map(({ option }) => option.length));
  if (spread.length < 2) return null;
  return (
    <ul
      className={styles.spread}
      data-counts={hasCounts}
      style={{ '--length': longest }}
      aria-label={t`The choices`}
    >
      {spread.map(({ option, count, isRight }, choice) => (
        <li
          key={option}
          style={{ '--share': count / most }}
          data-accent={isRight ? 'green' : 'violet'}
        >
          <ChoiceLetter choice={choice} />
          <bdi lang={language} translate="no">
            {option}
          </bdi>
          {isRight && (
            <span role="img" aria-label={t`The answer`}>
              <Icon name="check" />
            </span>
          )}
          {hasCounts && <strong>{count}</strong>}
        </li>
      ))}
    </ul>
  );
}
