import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Panel } from '@/shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import styles from './board.module.css';
import { ClueCard } from './clue';
import type { BoardProps, KindBoard, WayDetails } from './kind-board';
import { LetterTiles } from './letter-tiles';
import { Prompt, PROMPT_ID } from './prompt';
import { SpellingResult } from './spelling-result';
import { RESULT_ID } from './word-result';

export const unscramble: KindBoard<'unscramble'> & WayDetails = {
  title: msg`Unscramble`,
  detail: msg`Put the letters in order.`,
  rules: [
    msg`Tap or type the letters in the right order.`,
    msg`The arrow, or Backspace, takes the last one back.`,
  ],
  icon: 'retry',
  accent: 'orange',
  whyNot: () => msg`Unscramble needs words with two different letters or more.`,
  Board,
  Result: SpellingResult,
};

function Board(props: BoardProps<'unscramble'>): ReactElement {
  const { t } = useLingui();
  const { question, supports, onAnswer, result, streak } = props;
  const { prompt, language, verdict, over } = question;
  useVerdictSound(verdict, streak);
  return (
    <div className={styles.board}>
      {result ?? (
        <Panel centred accent="orange">
          <Prompt instruction={t`Put them in order`}>
            <ClueCard question={question} supports={supports} />
          </Prompt>
        </Panel>
      )}
      {!over && (
        <LetterTiles
          key={verdict}
          {...prompt}
          language={language}
          describedBy={verdict ? RESULT_ID : PROMPT_ID}
          note={verdict && t`Now put it right.`}
          onFull={(given) => onAnswer({ type: 'answer', given })}
        />
      )}
    </div>
  );
}
