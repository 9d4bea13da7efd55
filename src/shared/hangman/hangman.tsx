import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { firstLetterOf, keyFor, keyRows } from '@/engine/letters';
import { readingTimeMs } from '@/engine/rounds/hints';
import type { HintedWord } from '@/engine/rounds/turn';
import type { FigureKind } from '@/engine/settings';
import { useGameKeys } from '@/shared/play/game-keys';
import { useOnChange } from '@/shared/play/on-change';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { figureOf, useSettings } from '@/shared/settings/settings';
import { playSound, useMusic } from '@/shared/sound/sound';
import { HangmanBoard, type HangmanBoardProps } from './board';
import type { HintProps } from './hint';

interface HangmanProps extends Omit<HangmanBoardProps, 'figure' | 'keyRows'> {
  /** Never the gallows, whatever the setting. */
  gentle?: boolean;
  /** In a room the host chooses the figure, and her screen plays the music. */
  hosted?: { figure: FigureKind };
}

/** A word's own hint, or else its first letter. */
export function hintFor(
  { word, hint, language, hintLanguage = language }: HintedWord,
  i18n: I18n,
): HintProps {
  const text = hint ?? i18n.t(msg`It starts with ${{ letter: firstLetterOf(word, language) }}.`);
  return { text, lang: hint ? hintLanguage : undefined, showForMs: readingTimeMs(text) };
}

/** The board with the player's settings, the physical keyboard and sound. Every mode plays on it. */
export function Hangman({ gentle = false, hosted, ...board }: HangmanProps): ReactElement {
  'use memo';
  const { view, onGuess } = board;
  const figure = useSettings((settings) => figureOf(settings, gentle));
  const keyLayout = useSettings((settings) => settings.keyLayout);

  useGameKeys(({ key }) => keyFor(key, view.alphabet) && onGuess(key));
  useMusic(hosted || view.outcome === 'lost' ? null : 'arcade');
  useOnChange(view.guesses.length, () => {
    const right = view.guesses.at(-1)?.right;
    playSound(right ? 'right' : 'wrong');
    playSound(right ? 'points' : 'stroke', view.streak);
  });
  useOnChange(view.outcome, (outcome) => outcome && playSound(outcome === 'won' ? 'win' : 'loss'));

  return (
    <>
      <HangmanBoard
        {...board}
        figure={hosted?.figure ?? figure}
        keyRows={keyRows(view.alphabet, keyLayout)}
      />
      {view.timeLeftMs !== null && !view.outcome && <TimeWarnings msLeft={view.timeLeftMs} />}
    </>
  );
}
