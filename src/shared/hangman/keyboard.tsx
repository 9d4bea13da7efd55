import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { memo, useCallback, useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Guess } from '@/engine/rounds/hangman';
import { usePress } from '@/shared/play/press';
import { Icon } from '@/shared/ui/icon';
import styles from './keyboard.module.css';

type Verdict = 'right' | 'wrong';
type Mark = Verdict | 'pressed';

export const GUESS_LABELS = {
  right: (letter: string): MessageDescriptor => msg`${letter}, correct`,
  wrong: (letter: string): MessageDescriptor => msg`${letter}, wrong`,
};

const markOf = (guess: Guess): Verdict => (guess.right ? 'right' : 'wrong');

interface KeyboardProps {
  /** A single row wraps to fit. */
  rows: string[][];
  /** Tells which small letter a capital has: Turkish I has ı. */
  language: string;
  guesses: Guess[];
  /** Keys that wait for a server's verdict. */
  pressed?: string[];
  onGuess: (letter: string) => void;
}

export function Keyboard({
  rows,
  language,
  guesses,
  pressed = [],
  onGuess,
}: KeyboardProps): ReactElement {
  const { t } = useLingui();
  // The same function at every render, so that a guess draws only its own key again.
  const latest = useRef(onGuess);
  useLayoutEffect(() => void (latest.current = onGuess));
  const guess = useCallback((letter: string) => latest.current(letter), []);
  const marks = new Map<string, Mark>(pressed.map((letter) => [letter, 'pressed']));
  for (const guess of guesses) marks.set(guess.letter, markOf(guess));
  return (
    <div
      className={rows.length === 1 ? styles.wrapping : styles.fixed}
      dir="ltr"
      role="group"
      aria-label={t`Letters`}
      data-accent="cyan"
      data-own-sound
    >
      {rows.map((row, index) => (
        <div key={index} className={styles.row}>
          {row.map((letter) => (
            <Key key={letter} {...{ letter, language }} mark={marks.get(letter)} onGuess={guess} />
          ))}
        </div>
      ))}
    </div>
  );
}

interface KeyProps {
  letter: string;
  language: string;
  mark: Mark | undefined;
  onGuess: (letter: string) => void;
}

/** A used key is not `disabled`, which would drop the focus. */
const Key = memo(function Key({ letter, language, mark, onGuess }: KeyProps): ReactElement {
  const { t } = useLingui();
  const verdict = mark === 'pressed' ? undefined : mark;
  const press = usePress(() => onGuess(letter));
  return (
    <button
      type="button"
      className={styles.key}
      data-mark={mark}
      data-accent={mark === 'right' ? 'green' : undefined}
      aria-label={verdict && t(GUESS_LABELS[verdict](letter))}
      aria-disabled={mark !== undefined}
      translate="no"
      {...press}
    >
      <span lang={language}>{letter}</span>
      {verdict && <Icon name={verdict === 'right' ? 'check' : 'close'} />}
    </button>
  );
});

/** The keys that were played, in order, for when the keyboard has made way for the result. */
export function GuessTrail({ guesses }: { guesses: Guess[] }): ReactElement {
  const { t } = useLingui();
  return (
    <ol className={styles.trail} dir="ltr" aria-label={t`Your guesses`}>
      {guesses.map((guess) => (
        <li
          key={guess.letter}
          data-mark={markOf(guess)}
          data-accent="green"
          aria-label={t(GUESS_LABELS[markOf(guess)](guess.letter))}
        >
          {guess.letter}
        </li>
      ))}
    </ol>
  );
}
