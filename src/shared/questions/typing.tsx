import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { keysToCopy } from '@/engine/spelling';
import { AnswerForm } from '@/shared/play/answer-form';
import { ReadAloudButton } from '@/shared/sound/read-aloud';
import { Panel } from '@/shared/ui/layout';
import { useVerdictSound } from './answer-sound';
import styles from './board.module.css';
import type { BoardProps } from './kind-board';
import { PROMPT_ID } from './prompt';
import { RESULT_ID } from './word-result';

export type TypedBoardProps = BoardProps<'spell' | 'recall' | 'reverse'>;

/** The board of any typed answer: `children` ask it, and a wrong one is then copied out. */
export function TypedBoard({
  children,
  ...props
}: TypedBoardProps & { children: ReactNode }): ReactElement {
  const { verdict, over } = props.question;
  useVerdictSound(verdict, props.streak);
  return (
    <div className={styles.board}>
      {props.result ?? children}
      {verdict && !over && <Copying {...props} />}
    </div>
  );
}

interface TypedAnswerProps extends Pick<TypedBoardProps, 'question' | 'onAnswer'> {
  text: string;
  onChange: (text: string) => void;
  /** More buttons. */
  children?: ReactNode;
}

export function TypedAnswer(props: TypedAnswerProps): ReactElement {
  const { t } = useLingui();
  const { question, onAnswer, text, onChange, children } = props;
  const { language, prompt, firstTry } = question;
  const error = firstTry && t`Nearly! “${firstTry}” needs its article. Try again.`;
  return (
    <AnswerForm
      label={t`Your answer`}
      lang={language}
      dir="auto"
      aria-describedby={PROMPT_ID}
      error={error}
      letters={prompt.letters}
      value={text}
      onChange={onChange}
      // The field is emptied, so that a second Enter does not use up a second try.
      onAnswer={(given) => onAnswer({ type: 'answer', given }) && onChange('')}
    >
      {error && <ReadAloudButton text={error} />}
      {children}
    </AnswerForm>
  );
}

function Copying({ question, onAnswer }: TypedBoardProps): ReactElement {
  const { t } = useLingui();
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<string | null>(null);
  const error = refused === text && text.trim() ? t`Not yet. Copy it letter by letter.` : null;
  return (
    <Panel centred accent="cyan">
      <AnswerForm
        passable={false}
        label={t`Your answer`}
        placeholder={t`Now copy it`}
        aria-describedby={RESULT_ID}
        error={error}
        lang={question.language}
        dir="auto"
        letters={keysToCopy(question.card?.word ?? '')}
        value={text}
        onChange={setText}
        onAnswer={(given) => onAnswer({ type: 'answer', given }) || setRefused(given)}
      >
        <ReadAloudButton text={error ?? t`Now copy it`} />
      </AnswerForm>
    </Panel>
  );
}
