import { useId, type ReactElement } from 'react';
import { characters } from '../../../engine/letters';
import { Meaning } from '../../../shared/hangman/meaning';
import { Options } from '../../../shared/play/options';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel } from '../../../shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import type { BoardProps } from './board-props';
import styles from './board.module.css';
import { ClueCard } from './clue';
import { useMessages } from './messages';
import { WordResult } from './word-result';

export function PickWord({ question, view, supports, dispatch }: BoardProps<'pick'>): ReactElement {
  const { learn: t, hangman } = useMessages();
  const promptId = useId();
  const { card, verdict, gapped, language } = question;
  const outcome = verdict === 'wrong' ? 'lost' : 'won';
  useVerdictSound(verdict, view.streak);
  return (
    <>
      {card ? (
        <WordResult
          outcome={outcome}
          title={hangman.outcomes[outcome]}
          view={view}
          dispatch={dispatch}
        >
          <Meaning {...card} />
        </WordResult>
      ) : (
        <Panel centred accent="yellow" id={promptId}>
          <div className={styles.prompt}>
            <h2>{t.prompts.pick}</h2>
            {gapped && (
              <p
                className={styles.gapped}
                dir="auto"
                role="img"
                aria-label={characters(gapped).join(', ').replaceAll('_', hangman.blank)}
              >
                {gapped}
              </p>
            )}
            <ClueCard question={question} supports={supports} />
          </div>
        </Panel>
      )}
      <div
        className={styles.options}
        role="group"
        aria-labelledby={card ? undefined : promptId}
        tabIndex={-1}
        ref={card ? undefined : focusOnMount}
      >
        <Options {...question} onPick={(given) => dispatch({ type: 'answer', given })}>
          {(option) => (
            <bdi lang={language} translate="no">
              {option}
            </bdi>
          )}
        </Options>
      </div>
    </>
  );
}
