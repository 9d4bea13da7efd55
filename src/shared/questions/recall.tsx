import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Panel } from '@/shared/ui/layout';
import styles from './board.module.css';
import { ClueCard } from './clue';
import type { KindBoard, WayDetails } from './kind-board';
import { Prompt } from './prompt';
import { SpellingResult } from './spelling-result';
import { TypedAnswer, TypedBoard, type TypedBoardProps } from './typing';

export const recall: KindBoard<'recall'> & WayDetails = {
  title: msg`Recall`,
  detail: msg`See the meaning, and type the answer.`,
  rules: [
    msg`Type the answer from memory.`,
    msg`If you leave out an article, you get a second try.`,
  ],
  icon: 'bulb',
  accent: 'pink',
  whyNot: () => msg`Recall needs short answers with a hint or a picture.`,
  Board,
  Result: SpellingResult,
};

export const reverse: KindBoard<'reverse'> & WayDetails = {
  ...recall,
  title: msg`Meanings`,
  detail: msg`See the word, and type what it means.`,
  whyNot: () => msg`Typing the meaning needs hints of a few words, such as translations.`,
  partOf: 'recall',
  Board,
  Result: SpellingResult,
};

function Board(props: TypedBoardProps): ReactElement {
  const { t } = useLingui();
  const { question, supports, onAnswer } = props;
  const [text, setText] = useState('');
  return (
    <TypedBoard {...props}>
      <Panel centred accent="pink" className={styles.asking}>
        <Prompt
          instruction={
            question.prompt.kind === 'reverse' ? t`What does it mean?` : t`Type the answer`
          }
        >
          <ClueCard isQuestion {...{ question, supports }} />
        </Prompt>
        <TypedAnswer {...{ question, onAnswer, text }} onChange={setText} />
      </Panel>
    </TypedBoard>
  );
}
