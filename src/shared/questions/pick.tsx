import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement } from 'react';
import { characters } from '@/engine/letters';
import { Options } from '@/shared/play/options';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import styles from './board.module.css';
import { ClueCard } from './clue';
import type { BoardProps, KindBoard } from './kind-board';

export const pick: KindBoard<'pick'> = {
  title: msg`Pick of four`,
  Board,
};

function Board({ question, supports, onAnswer, result, streak }: BoardProps<'pick'>): ReactElement {
  const { t } = useLingui();
  const promptId = useId();
  const { prompt, card, given: picked, verdict, language } = question;
  const { options, gapped } = prompt;
  useVerdictSound(verdict, streak);
  return (
    <div className={styles.board}>
      {result ?? (
        <Panel centred accent="yellow" id={promptId}>
          <div className={styles.prompt}>
            <h2>{t`Which word is it?`}</h2>
            {gapped && (
              <p
                className={styles.gapped}
                dir="auto"
                role="img"
                aria-label={characters(gapped)
                  .join(', ')
                  .replaceAll('_', t`blank`)}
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
        aria-labelledby={result ? undefined : promptId}
        tabIndex={-1}
        ref={result ? undefined : focusOnMount}
      >
        <Options
          {...{ options, picked }}
          answer={card?.word ?? null}
          onPick={(given) =>
            picked === null && options.includes(given) && onAnswer({ type: 'answer', given })
          }
        >
          {(option) => (
            <bdi lang={language} translate="no">
              {option}
            </bdi>
          )}
        </Options>
      </div>
    </div>
  );
}
