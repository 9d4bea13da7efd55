import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { keyFor } from '@/engine/letters';
import { rulesOf } from '@/engine/questions/kinds';
import type { WordDetail } from '@/engine/room/words/word-round';
import { wordRules } from '@/engine/room/words/word-rules';
import { NO_IDEA } from '@/engine/rounds/typed';
import { isNearMiss } from '@/engine/spelling';
import { MAX_TYPED_LENGTH } from '@/engine/study/cards';
import { Countdown } from '@/features/rooms/countdown';
import { answerAmong, sendMove, useMovesOnTheirWay } from '@/features/rooms/phone/moves';
import styles from '@/features/rooms/phone/phone.module.css';
import { RoundVerdict } from '@/features/rooms/phone/verdict';
import { Answered } from '@/features/rooms/phone/waiting';
import { isGuest } from '@/features/rooms/real-names/guest';
import { useOwnHint } from '@/records/packs/own-language';
import { useMustAskWho } from '@/records/pupils/current-pupil';
import { Meaning } from '@/shared/hangman/meaning';
import { useOnChange } from '@/shared/play/on-change';
import { boardOf } from '@/shared/questions/boards';
import { Difference } from '@/shared/questions/difference';
import type { BoardAnswer } from '@/shared/questions/kind-board';
import { useWayNames } from '@/shared/questions/way-names';
import { playSound } from '@/shared/sound/sound';
import { reportProblem } from '@/shared/storage/trouble';
import { Middle } from '@/shared/ui/layout';
import type { CountdownProps, PhoneGame, PhoneProps } from '../room-game';
import { withRound } from '../with-round';
import { LookAtIt } from './dictation';

export const wordsOnPhone: PhoneGame = {
  rules: wordRules,
  title: msg`Words`,
  briefing: msg`Everyone gets the same word. Answer on your phone.`,
  Countdown: WordCountdown,
  Phone: withRound(wordRules, WordPlay),
};

/** It names the kind of question that is coming. */
function WordCountdown(props: CountdownProps): ReactElement {
  const nameOfWay = useWayNames();
  const { view } = props;
  const kind = view.countdown?.kind;
  return (
    <Countdown {...props} title={kind && nameOfWay(kind)} needsProjector={kind === 'spell'}>
      {view.role === 'host' && view.dictation && <LookAtIt card={view.dictation} />}
    </Countdown>
  );
}

function WordPlay({ view, round, timeLeftMs }: PhoneProps & { round: WordDetail }): ReactNode {
  const { t } = useLingui();
  const moves = useMovesOnTheirWay(view);
  const { board, answer, rules } = view;
  const { prompt, picture, image, note, firstTry, right, language } = round;
  const { hint, hintLanguage } = useOwnHint({ ...round, hint: view.hint });
  // The projector reads the clue aloud, and thirty phones do not.
  const supports = { ...rules.supports, clueAloud: false };
  useOnChange(right, () => !board && playSound(right ? 'right' : 'wrong'));
  const mustAskWho = useMustAskWho();
  useOnChange(answer, () => {
    // Or it would go in the notebook of whichever child had the device last.
    if (mustAskWho || isGuest()) return;
    if (answer === null || (round.given === null && !board?.guesses.length)) return;
    const wrong =
      prompt.kind === 'quiz' ? prompt.options.filter((one) => one !== answer) : undefined;
    const card = { word: answer, hint, language, hintLanguage, picture, wrong };
    void import('@/records/journal/answers').then(
      ({ noteRoomAnswer }) =>
        noteRoomAnswer(card, prompt.kind, board ? board.outcome === 'won' : right === true),
      () => reportProblem('not-saving'),
    );
  });

  function onAnswer(move: BoardAnswer): boolean {
    if (move.type === 'answer' && move.given.trim()) sendMove(view, move);
    if (move.type === 'guess' && board && !board.outcome) {
      const letter = keyFor(move.letter, language);
      if (letter && board.guesses.every((it) => it.letter !== letter))
        sendMove(view, { type: 'guess', letter });
    }
    return true;
  }

  const { Board } = boardOf(prompt.kind);
  const asking = (
    <Board
      question={{
        ...{ prompt, language, hintLanguage, firstTry },
        ...{ card: null, given: null, verdict: null, over: false },
        clue: { hint, picture, image },
        round: board && { ...board, timeLeftMs },
      }}
      supports={supports}
      room={{
        figure: rules.figure,
        pressed: moves.flatMap((move) => (move.type === 'guess' ? move.letter : [])),
      }}
      onAnswer={onAnswer}
      result={
        board?.outcome && (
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
  // A word that is guessed letter by letter stays on its board. Any other gets one try.
  if (rulesOf(prompt.kind).roundOf) return asking;

  const given = round.given ?? (answer === null ? answerAmong(moves) : null);
  const typed = given === NO_IDEA ? null : given;
  const large = (word: string): ReactElement => (
    <p
      className={styles.word}
      data-long={word.length > MAX_TYPED_LENGTH}
      lang={language}
      dir="auto"
      translate="no"
    >
      {word}
    </p>
  );

  if (answer !== null)
    return (
      <Middle>
        <RoundVerdict view={view} right={right === true}>
          {typed &&
          !right &&
          !('options' in prompt) &&
          isNearMiss(typed, { word: answer, language }) ? (
            <Difference typed={typed} card={{ word: answer, language }} />
          ) : (
            large(answer)
          )}
          {note && <p dir="auto">{note}</p>}
        </RoundVerdict>
      </Middle>
    );
  if (given !== null)
    return <Answered isStored={round.given !== null}>{typed && large(typed)}</Answered>;
  return asking;
}
