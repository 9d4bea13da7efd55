import type { ReactElement } from 'react';
import { Hangman, hintFor } from '../../../shared/hangman/hangman';
import { Meaning } from '../../../shared/hangman/meaning';
import type { BoardProps } from './board-props';
import { useMessages } from './messages';
import { WordResult } from './word-result';

export function HangmanWord({
  question,
  view,
  supports,
  dispatch,
  playTime,
}: BoardProps<'hangman'> & { playTime: () => number }): ReactElement {
  const t = useMessages();
  const { round, card, clue, firstLetter, language, hintLanguage } = question;
  const hint = [clue.picture, clue.hint].filter(Boolean).join(' ') || null;
  return (
    <Hangman
      view={round}
      gentle={supports.gentleFigure}
      onGuess={(letter) => dispatch({ type: 'guess', letter, at: playTime() })}
      hint={{ ...hintFor({ word: firstLetter, hint, language, hintLanguage }, t), supports }}
      result={
        round.outcome &&
        card && (
          <WordResult
            outcome={round.outcome}
            title={t.hangman.outcomes[round.outcome]}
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
