import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement, type ReactNode } from 'react';
import { firstLetterOf, keyFor, keyRows } from '@/engine/letters';
import type { RoundView } from '@/engine/rounds/hangman';
import type { HintedWord } from '@/engine/rounds/turn';
import type { FigureKind } from '@/engine/settings';
import { OUTCOME_TITLES } from '@/shared/i18n/outcome-titles';
import { useFrameLater } from '@/shared/play/frame-later';
import { useGameKeys } from '@/shared/play/game-keys';
import { useOnChange } from '@/shared/play/on-change';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { figureOf, useSettings } from '@/shared/settings/settings';
import { playSound, useMusic } from '@/shared/sound/sound';
import { focusOnMount } from '@/shared/ui/focus';
import { Icon } from '@/shared/ui/icon';
import { Announcer } from '@/shared/ui/layout';
import { Figure } from './figures/figure';
import styles from './hangman.module.css';
import { Hint, type HintProps } from './hint';
import { GUESS_LABELS, GuessTrail, Keyboard } from './keyboard';
import { Slots, spokenPattern } from './slots';

const ENDINGS = {
  won: (answer: string): MessageDescriptor => msg`You won. The answer is ${answer}.`,
  lost: (answer: string): MessageDescriptor => msg`You lost. The answer was ${answer}.`,
};

interface HangmanProps {
  view: RoundView;
  /** Never the gallows, whatever the setting. */
  gentle?: boolean;
  /** In a room the host chooses the figure, and her screen plays the music. */
  hosted?: { figure: FigureKind };
  onGuess: (letter: string) => void;
  /** Keys that wait for a server's verdict. */
  pressed?: string[];
  hint?: HintProps;
  /** Shown beside the figure: a photo, say. */
  clue?: ReactNode;
  /** Takes the keyboard's place once the round has ended. */
  result?: ReactNode;
}

function narrate(view: RoundView, i18n: I18n): string {
  const last = view.guesses.at(-1);
  // In a room, the answer waits until everyone has finished.
  if (view.outcome && view.answer === null) return i18n.t(OUTCOME_TITLES[view.outcome]);
  if (view.outcome) return i18n.t(ENDINGS[view.outcome](view.answer ?? ''));
  if (!last) return '';
  const verdict = i18n.t(GUESS_LABELS[last.right ? 'right' : 'wrong'](last.letter));
  return `${verdict}. ${spokenPattern(view, i18n)}. ${i18n.t(msg`${plural({ misses: view.missesLeft }, { one: '# miss left', other: '# misses left' })}`)}.`;
}

/** It is the costliest thing to draw, so it follows the key by a frame. */
function DelayedFigure({ kind, view }: { kind: FigureKind; view: RoundView }): ReactElement {
  'use memo';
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

/** A word's own hint, or else its first letter. */
export function hintFor(
  { word, hint, language, hintLanguage = language }: HintedWord,
  i18n: I18n,
): HintProps {
  const text = hint ?? i18n.t(msg`It starts with ${{ letter: firstLetterOf(word, language) }}.`);
  return { text, lang: hint ? hintLanguage : undefined };
}

function useRoundSounds({ guesses, streak, outcome }: RoundView, hasMusic: boolean): void {
  useMusic(hasMusic && outcome !== 'lost' ? 'arcade' : null);
  useOnChange(guesses.length, () => {
    const right = guesses.at(-1)?.right;
    playSound(right ? 'right' : 'wrong');
    playSound(right ? 'points' : 'stroke', streak);
  });
  useOnChange(outcome, () => outcome && playSound(outcome === 'won' ? 'win' : 'loss'));
}

/** One round, in every game that has one. Give it a new key for each, so that the focus returns to it. */
export function Hangman(props: HangmanProps): ReactElement {
  'use memo';
  const { t, i18n } = useLingui();
  const { view, gentle = false, hosted, onGuess, pressed, hint, clue, result } = props;
  const figure = useSettings((settings) => figureOf(settings, gentle));
  const keyLayout = useSettings((settings) => settings.keyLayout);
  useGameKeys(({ key }) => keyFor(key, view.alphabet) && onGuess(key));
  useRoundSounds(view, !hosted);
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
          <DelayedFigure kind={hosted?.figure ?? figure} view={view} />
        </div>
        <div className={styles.gauges}>
          <p data-accent="pink" title={t`Misses left`}>
            <Icon name="heart" filled={missesLeft > 0} />
            <span className="visually-hidden">{t`Misses left`}</span>
            <span data-testid="misses-left">{missesLeft}</span>
          </p>
          {streak > 0 && (
            <p key={streak} className={styles.streak} data-accent="orange" title={t`Streak`}>
              <Icon name="bolt" filled />
              <span className="visually-hidden">{t`Streak`}</span>×{streak}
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
          <Keyboard
            rows={keyRows(view.alphabet, keyLayout)}
            language={view.alphabet}
            guesses={guesses}
            pressed={pressed}
            onGuess={onGuess}
          />
        )}
      </div>
      <Announcer>{narrate(view, i18n)}</Announcer>
      {view.timeLeftMs !== null && !outcome && <TimeWarnings msLeft={view.timeLeftMs} />}
    </div>
  );
}
