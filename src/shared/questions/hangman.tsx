import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Hangman, hintFor } from '@/shared/hangman/hangman';
import { HangmanSettings } from '@/shared/settings/setting-controls';
import type { BoardProps, KindBoard, WayDetails } from './kind-board';

export const hangman: KindBoard<'hangman'> & WayDetails = {
  title: msg({ context: 'with words', message: `Hangman` }),
  detail: msg`Find each word, a letter at a time.`,
  rules: [
    msg`Tap or type letters to find the hidden word. You have 10 misses.`,
    msg`Stuck? The light bulb gives a free hint.`,
  ],
  icon: 'letters',
  accent: 'yellow',
  whyNot: (language) =>
    msg`Hangman cannot play these ${language} words, as it has no keys for them. Its keys are Latin, Greek or Cyrillic letters, and follow the language of the pack.`,
  Board,
  Settings: HangmanSettings,
};

function Board(props: BoardProps<'hangman'>): ReactNode {
  const { question, supports, onAnswer, result, beside, room } = props;
  const { i18n } = useLingui();
  const { round, prompt, clue, language, hintLanguage } = question;
  if (!round) return null;
  const hint = [clue.picture, clue.hint].filter(Boolean).join(' ') || null;
  const word = prompt.firstLetter ?? '';
  return (
    <Hangman
      view={round}
      gentle={supports.gentleFigure}
      hosted={room}
      pressed={room?.pressed}
      onGuess={(letter) => onAnswer({ type: 'guess', letter })}
      hint={{ ...hintFor({ word, hint, language, hintLanguage }, i18n), supports }}
      clue={beside}
      result={result}
    />
  );
}
