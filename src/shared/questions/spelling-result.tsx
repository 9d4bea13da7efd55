import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { NO_IDEA } from '@/engine/rounds/typed';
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
