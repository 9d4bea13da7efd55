import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hangman, hintFor } from '@/shared/hangman/hangman';
import { Meaning } from '@/shared/hangman/meaning';
import { OUTCOME_TITLES } from '@/shared/i18n/outcome-titles';
import type { BoardProps } from './board-props';
import { WordResult } from './word-result';

export function HangmanWord({
  question,
  view,
  supports,
  dispatch,
  playTime,
}: BoardProps<'hangman'> & { playTime: () => number }): ReactElement {
  const { t, i18n } = useLingui();
  const { round, card, clue, firstLetter, language, hintLanguage } = question;
  const hint = [clue.picture, clue.hint].filter(Boolean).join(' ') || null;
  return (
    <Hangman
      view={round}
      gentle={supports.gentleFigure}
      onGuess={(letter) => dispatch({ type: 'guess', letter, at: playTime() })}
      hint={{ ...hintFor({ word: firstLetter, hint, language, hintLanguage }, i18n), supports }}
      result={
        round.outcome &&
        card && (
          <WordResult
            outcome={round.outcome}
            title={t(OUTCOME_TITLES[round.outcome])}
            view={view}
            dispatch={dispatch}
          >
            <Meaning {...card} />
          </WordResult>
        )
      }
    />
  );
}
