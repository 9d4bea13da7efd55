import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { NO_IDEA, type Verdict } from '@/engine/rounds/typed';
import type { Card } from '@/engine/study/cards';
import type { BoardProps } from './board-props';
import styles from './board.module.css';
import { Difference } from './difference';
import { WordResult } from './word-result';

type Props = BoardProps<'spell' | 'unscramble'> & { card: Card; verdict: Verdict };

/** A right spelling with its meaning, or a wrong one beside the right one. */
export function SpellingResult({
  question: { typed, over },
  card,
  verdict,
  view,
  dispatch,
}: Props): ReactElement {
  const { t } = useLingui();
  const won = verdict !== 'wrong';
  const title = won ? t`You got it!` : over ? t`That’s the way` : t`Not quite`;
  return (
    <WordResult outcome={won ? 'won' : 'lost'} title={title} view={view} dispatch={dispatch}>
      {won || over || typed === NO_IDEA ? (
        <p className={styles.word} lang={card.language} dir="auto" translate="no">
          {card.word}
        </p>
      ) : (
        <Difference typed={typed} card={card} />
      )}
      {verdict === 'close' && <p>{t`“${typed}” has the same letters, so it counts too.`}</p>}
      {(won || over) && card.hint && (
        <p lang={card.hintLanguage ?? card.language} dir="auto">
          {card.hint}
        </p>
      )}
    </WordResult>
  );
}
