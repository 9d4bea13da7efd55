import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { characters } from '@/engine/letters';
import { hasClue, MAX_TYPED_LENGTH } from '@/engine/study/cards';
import { Options } from '@/shared/play/options';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import styles from './board.module.css';
import { ClueCard } from './clue';
import type { BoardProps, KindBoard, WayDetails } from './kind-board';
import { Prompt, PROMPT_ID } from './prompt';

export const pick: KindBoard<'pick'> = {
  title: msg`Pick of four`,
  Board,
};

export const quiz: KindBoard<'quiz'> & WayDetails = {
  title: msg`Quiz`,
  detail: msg`Choose the right answer.`,
  rules: [msg`Tap an answer, or press its number.`],
  icon: 'grid',
  accent: 'yellow',
  whyNot: () => msg`Quiz needs wrong answers, or hints for two words or more.`,
  Board,
};

/** Past this many characters, choices are set smaller. */
const LONG_CHOICE = 24;

function Board({
  question,
  supports,
  onAnswer,
  result,
  streak,
  isCompact,
}: BoardProps<'pick' | 'quiz'>): ReactElement {
  const { t } = useLingui();
  const { prompt, card, given: picked, verdict, language } = question;
  const { options } = prompt;
  const gapped = prompt.kind === 'pick' && prompt.gapped;
  const instruction = hasClue(question.clue) ? t`Choose the answer` : t`Which word is it?`;
  useVerdictSound(verdict, streak);
  return (
    <div className={styles.board} data-compact={isCompact}>
      {result ?? (
        <Panel centred accent="yellow">
          <Prompt {...{ instruction, isCompact }}>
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
            <ClueCard isQuestion question={question} supports={supports} />
          </Prompt>
        </Panel>
      )}
      <div
        className={styles.options}
        data-long={options.some(({ length }) => length > LONG_CHOICE)}
        data-sentences={options.some(({ length }) => length > MAX_TYPED_LENGTH)}
        role="group"
        aria-labelledby={result ? undefined : PROMPT_ID}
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
