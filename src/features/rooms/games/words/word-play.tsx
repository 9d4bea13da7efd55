import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { keyFor } from '@/engine/letters';
import type { PlayerView } from '@/engine/room/room-view';
import type { WordDetail } from '@/engine/room/words/word-round';
import { NO_IDEA } from '@/engine/rounds/typed';
import { answerAmong, sendMove, useMovesOnTheirWay } from '@/features/rooms/phone/moves';
import styles from '@/features/rooms/phone/phone.module.css';
import { RoundVerdict } from '@/features/rooms/phone/verdict';
import { Answered } from '@/features/rooms/phone/waiting';
import { Hangman, hintFor } from '@/shared/hangman/hangman';
import { Meaning } from '@/shared/hangman/meaning';
import { useOnChange } from '@/shared/play/on-change';
import { Difference } from '@/shared/questions/difference';
import { OneTry } from '@/shared/questions/one-try';
import { playSound } from '@/shared/sound/sound';
import { Middle } from '@/shared/ui/layout';

interface WordPlayProps {
  view: PlayerView;
  round: WordDetail;
  timeLeftMs: number | null;
}

export function WordPlay({ view, round, timeLeftMs }: WordPlayProps): ReactNode {
  const { t, i18n } = useLingui();
  const moves = useMovesOnTheirWay(view);
  const { hint, board, answer, rules } = view;
  const { prompt, picture, right, language, hintLanguage } = round;
  // The projector reads the clue aloud, and thirty phones do not.
  const supports = { ...rules.supports, clueAloud: false };
  useOnChange(right, () => !board && playSound(right ? 'right' : 'wrong'));

  if (prompt.kind === 'hangman') {
    if (!board) return null;
    const clue = [picture, hint].filter(Boolean).join(' ') || null;
    const guess = (key: string): void => {
      const letter = keyFor(key, language);
      if (!letter || board.outcome || board.guesses.some((it) => it.letter === letter)) return;
      sendMove(view, { type: 'guess', letter });
    };
    return (
      <Hangman
        view={{ ...board, timeLeftMs }}
        hosted={rules}
        pressed={moves.flatMap((move) => (move.type === 'guess' ? move.letter : []))}
        onGuess={guess}
        hint={{
          ...hintFor({ word: prompt.firstLetter ?? '', hint: clue, language, hintLanguage }, i18n),
          supports,
        }}
        result={
          board.outcome && (
            <RoundVerdict view={view} right={board.outcome === 'won'}>
              {board.answer === null ? (
                <p>{t`The word is hidden until everyone sees it.`}</p>
              ) : (
                <Meaning word={board.answer} {...{ hint, language, hintLanguage }} />
              )}
            </RoundVerdict>
          )
        }
      />
    );
  }

  const given = round.given ?? (answer === null ? answerAmong(moves) : null);
  const typed = given === NO_IDEA ? null : given;
  const large = (word: string): ReactElement => (
    <p className={styles.word} lang={language} dir="auto" translate="no">
      {word}
    </p>
  );

  if (answer !== null)
    return (
      <Middle>
        <RoundVerdict view={view} right={right === true}>
          {typed && !right && prompt.kind !== 'pick' ? (
            <Difference typed={typed} card={{ word: answer, language }} />
          ) : (
            large(answer)
          )}
        </RoundVerdict>
      </Middle>
    );
  if (given !== null)
    return <Answered isStored={round.given !== null}>{typed && large(typed)}</Answered>;
  return (
    <OneTry
      {...{ prompt, supports, language, hintLanguage }}
      clue={{ hint, picture }}
      onAnswer={(text) => sendMove(view, { type: 'answer', given: text })}
    />
  );
}
