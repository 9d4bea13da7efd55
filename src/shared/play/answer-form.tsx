import { useLingui } from '@lingui/react/macro';
import {
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { NO_IDEA } from '@/engine/rounds/typed';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { Button } from '@/shared/ui/button';
import { focusOnMount, keepFocus } from '@/shared/ui/focus';
import { Row } from '@/shared/ui/layout';
import styles from './answer-form.module.css';

interface AnswerFormProps extends Pick<
  ComponentProps<'input'>,
  'lang' | 'dir' | 'placeholder' | 'autoCapitalize' | 'aria-describedby'
> {
  label: string;
  value: string;
  onChange: (text: string) => void;
  onAnswer: (given: string) => void;
  /** Letters that the player's keyboard may lack. Each gets a key. */
  letters?: string[];
  /** Whether to offer a way out for a player with no idea. */
  passable?: boolean;

  error?: string | null;
  /** More buttons. */
  children?: ReactNode;
}

const MAX_ANSWER_LENGTH = 200;

/** A field for an answer, in which the device gives no help with spelling. */
export function AnswerForm({
  onAnswer,
  letters = [],
  passable = true,
  children,
  ...field
}: AnswerFormProps): ReactElement {
  const { t } = useLingui();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => focusOnMount(input.current), []);

  function insert(letter: string): void {
    const { current } = input;
    if (!current) return;
    current.setRangeText(letter, current.selectionStart ?? 0, current.selectionEnd ?? 0, 'end');
    field.onChange(current.value);
  }

  return (
    <Form onSubmit={() => onAnswer(field.value)}>
      <Field
        bare
        ref={input}
        placeholder={field.label}
        maxLength={MAX_ANSWER_LENGTH}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        {...{ writingsuggestions: 'false' }}
        {...field}
      />
      {letters.length > 0 && (
        <div
          className={styles.letters}
          role="group"
          aria-label={t`Special letters`}
          lang={field.lang}
        >
          {letters.map((letter) => (
            <button
              key={letter}
              type="button"
              onMouseDown={keepFocus}
              onClick={() => insert(letter)}
            >
              {letter}
            </button>
          ))}
        </div>
      )}
      <Row>
        <Button type="submit" look="primary" icon="check">
          {t`Check`}
        </Button>
        {children}
        {passable && (
          <Button accent="violet" onClick={() => onAnswer(NO_IDEA)}>
            {t`No idea`}
          </Button>
        )}
      </Row>
    </Form>
  );
}
