import { useId, type ReactElement, type ReactNode } from 'react';
import type { RoundView } from '../../engine/rounds/hangman';
import type { FigureKind } from '../../engine/settings';
import type { CoreMessages } from '../i18n/messages';
import { useMessages } from '../i18n/translation';
import { useFrameLater } from '../play/frame-later';
import { focusOnMount } from '../ui/focus';
import { Icon } from '../ui/icon';
import { Announcer } from '../ui/layout';
import styles from './board.module.css';
import { Figure } from './figures/figure';
import { Hint, type HintProps } from './hint';
import { GuessTrail, Keyboard } from './keyboard';
import { Slots, spokenPattern } from './slots';

export interface HangmanBoardProps {
  view: RoundView;
  figure: FigureKind;
  keyRows: string[][];
  onGuess: (letter: string) => void;
  /** Keys that wait for a server's verdict. */
  pressed?: string[];
  hint?: HintProps;
  /** Shown beside the figure: a photo, say. */
  clue?: ReactNode;
  /** Takes the keyboard's place once the round has ended. */
  result?: ReactNode;
}

function narrate(view: RoundView, t: CoreMessages): string {
  const last = view.guesses.at(-1);
  // In a room, the answer waits until everyone has finished.
  if (view.outcome && view.answer === null) return t.hangman.outcomes[view.outcome];
  if (view.outcome) return t.hangman.ended[view.outcome](view.answer ?? '');
  if (!last) return '';
  const verdict = t.hangman.marked[last.right ? 'right' : 'wrong'](last.letter);
  return `${verdict}. ${spokenPattern(view, t)}. ${t.hangman.missesLeft(view.missesLeft)}.`;
}

/** It is the costliest thing to draw, so it follows the key by a frame. */
function FollowingFigure({ kind, view }: { kind: FigureKind; view: RoundView }): ReactElement {
  const guesses = view.guesses.slice(0, useFrameLater(view.guesses.length));
  const last = guesses.at(-1);
  return (
    <Figure
      kind={kind}
      misses={guesses.filter(({ right }) => !right).length}
      allowed={view.missesAllowed}
      outcome={useFrameLater(view.outcome)}
      lastGuess={last ? (last.right ? 'right' : 'wrong') : null}
      guessCount={guesses.length}
    />
  );
}

/** Draws one round. Give it a new key for each, so that the focus returns to it. */
export function HangmanBoard({
  view,
  figure,
  keyRows,
  onGuess,
  pressed,
  hint,
  clue,
  result,
}: HangmanBoardProps): ReactElement {
  const t = useMessages();
  const wordId = useId();
  const { guesses, missesLeft, streak, outcome } = view;
  return (
    <div
      className={styles.board}
      data-ended={outcome !== null}
      role="group"
      aria-labelledby={wordId}
      tabIndex={-1}
      ref={result ? undefined : focusOnMount}
    >
      <div className={styles.stage}>
        <div className={styles.art} data-clue={Boolean(clue)}>
          {clue}
          <FollowingFigure kind={figure} view={view} />
        </div>
        <div className={styles.gauges}>
          <p data-accent="pink" title={t.hangman.missesLabel}>
            <Icon name="heart" filled={missesLeft > 0} />
            <span className="visually-hidden">{t.hangman.missesLabel}</span>
            <span data-testid="misses-left">{missesLeft}</span>
          </p>
          {streak > 0 && (
            <p key={streak} className={styles.streak} data-accent="orange" title={t.hangman.streak}>
              <Icon name="bolt" filled />
              <span className="visually-hidden">{t.hangman.streak}</span>×{streak}
            </p>
          )}
        </div>
        {hint && !outcome && <Hint {...hint} />}
      </div>
      <div className={styles.word}>
        <div id={wordId}>
          <Slots view={view} />
        </div>
        {view.answer !== null && guesses.length > 0 && <GuessTrail guesses={guesses} />}
      </div>
      <div className={styles.keys}>
        {outcome ? (
          result
        ) : (
          <Keyboard rows={keyRows} guesses={guesses} pressed={pressed} onGuess={onGuess} />
        )}
      </div>
      <Announcer>{narrate(view, t)}</Announcer>
    </div>
  );
}
