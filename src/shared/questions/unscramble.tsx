import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { Panel } from '@/shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import type { BoardProps } from './board-props';
import styles from './board.module.css';
import { ClueCard } from './clue';
import { LetterTiles } from './letter-tiles';
import { SpellingResult } from './spelling-result';
import { RESULT_ID } from './word-result';

export function Unscramble(props: BoardProps<'unscramble'>): ReactElement {
  const { t } = useLingui();
  const { question, view, supports, dispatch } = props;
  const promptId = useId();
  const { card, verdict, over } = question;
  useVerdictSound(verdict, view.streak);
  return (
    <>
      {card && verdict ? (
        <SpellingResult {...props} card={card} verdict={verdict} />
      ) : (
        <Panel centred accent="orange" id={promptId}>
          <div className={styles.prompt}>
            <h2>{t`Put them in order`}</h2>
            <ClueCard question={question} supports={supports} />
          </div>
        </Panel>
      )}
      {!over && (
        <LetterTiles
          key={verdict}
          {...question}
          describedBy={verdict ? RESULT_ID : promptId}
          note={verdict && t`Now put it right.`}
          onFull={(given) => dispatch({ type: 'answer', given })}
        />
      )}
    </>
  );
}
