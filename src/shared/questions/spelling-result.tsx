import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { isNearMiss } from '@/engine/spelling';
import styles from './board.module.css';
import { Difference } from './difference';
import type { ResultProps } from './kind-board';
import { WordResult } from './word-result';

/** A right spelling with its meaning, or a wrong one beside the right one. */
export function SpellingResult(props: ResultProps): ReactElement {
  const { t } = useLingui();
  const { card, question } = props;
  const { verdict, over } = question;
  const typed = question.given ?? '';
  const won = verdict !== 'wrong';
  const title = won ? t`You got it!` : over ? t`That’s the way` : t`Not quite`;
  return (
    <WordResult {...props} title={title}>
      {won || over || !isNearMiss(typed, card) ? (
        <p className={styles.word} lang={card.language} dir="auto" translate="no">
          {card.word}
        </p>
      ) : (
        <Difference typed={typed} card={card} />
      )}
      {card.note && (
        <p className={styles.note} dir="auto">
          {card.note}
        </p>
      )}
      {verdict === 'close' && <p>{t`“${typed}” counts too.`}</p>}
      {(won || over) && card.hint && (
        <p lang={card.hintLanguage ?? card.language} dir="auto">
          {card.hint}
        </p>
      )}
    </WordResult>
  );
}
