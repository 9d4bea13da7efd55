import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Outcome } from '@/engine/game';
import type { PlayerView } from '@/engine/room/room-view';
import { READING_MS } from '@/engine/room/together/pupil';
import {
  togetherRules,
  type Asked,
  type TogetherDetail,
} from '@/engine/room/together/together-rules';
import { SETTLING_MS, useAfter } from '@/features/rooms/delays';
import { StayOrLeave } from '@/features/rooms/phone/ending';
import { answerAmong, sendMove, useMovesOnTheirWay } from '@/features/rooms/phone/moves';
import { DeskPicker } from '@/games/wake-up/together/desk-picker';
import { useOwnHint } from '@/records/packs/own-language';
import { Meaning } from '@/shared/hangman/meaning';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import { boardOf } from '@/shared/questions/boards';
import { playSound } from '@/shared/sound/sound';
import { Middle } from '@/shared/ui/layout';
import type { PhoneGame, PhoneProps } from '../room-game';
import { withRound } from '../with-round';
import styles from './phone.module.css';

export const togetherOnPhone: PhoneGame = {
  rules: togetherRules,
  title: msg`Hey! Wake Up!`,
  briefing: msg`A right answer earns a nudge. Look up, and keep every desk above its line together. A yawning student gets sleepy three times as fast.`,
  Phone: withRound(togetherRules, TogetherPlay),
};

export const LESSON_ENDINGS = {
  won: msg`Everyone is awake!`,
  lost: msg({ context: 'said to a class', message: `Caught napping!` }),
};

interface TurnProps {
  view: PlayerView;
  lesson: TogetherDetail;
  asked: Asked;
}

/** A word, then a nudge to spend if it was right, and then the next word. */
function TogetherPlay({ view, round: lesson }: PhoneProps & { round: TogetherDetail }): ReactNode {
  const { asked, outcome } = lesson;
  const { hint, hintLanguage } = useOwnHint({ ...lesson, ...asked, hint: view.hint });
  if (outcome) return <LessonEnding outcome={outcome} solved={view.solved} />;
  if (!asked) return null;
  const Step = asked.answer !== null && asked.picked === asked.answer ? Nudging : Asking;
  return (
    <Step
      key={asked.turn}
      view={{ ...view, hint }}
      lesson={{ ...lesson, hintLanguage }}
      asked={asked}
    />
  );
}

function Asking({ view, lesson, asked }: TurnProps): ReactElement {
  const { turn, options, gapped, picture, image, answer } = asked;
  const sent = answerAmong(useMovesOnTheirWay(view), turn);
  const option = asked.picked ?? sent;
  const isSettled = useAfter(SETTLING_MS);

  const { Board } = boardOf('pick');
  const { hint } = view;
  const { language, hintLanguage } = lesson;

  return (
    <Board
      question={{
        ...{ language, hintLanguage, verdict: null, over: false, round: null },
        prompt: { kind: 'pick', options, gapped },
        clue: { hint, picture, image },
        // An empty pick locks the options while a tap may still be meant for the last screen.
        given: option ?? (isSettled ? null : ''),
        card: answer === null ? null : { word: answer, hint, language },
      }}
      supports={{}}
      result={answer && <Missed {...{ view, lesson, asked }} />}
      onAnswer={(move) => {
        if (move.type === 'answer') sendMove(view, { ...move, turn });
        return true;
      }}
    />
  );
}

function Missed({ view, lesson, asked: { turn, answer } }: TurnProps): ReactElement {
  const { t } = useLingui();
  const isRead = useAfter(READING_MS);
  useEffect(() => playSound('wrong'), []);
  return (
    <ResultPanel outcome="lost" title={t`That one will come back`}>
      <Meaning
        word={answer ?? ''}
        hint={view.hint}
        language={lesson.language}
        hintLanguage={lesson.hintLanguage}
      />
      <LeadButton
        accent={isRead ? 'green' : 'violet'}
        icon="next"
        aria-disabled={!isRead}
        onClick={() => isRead && sendMove(view, { type: 'go-on', turn })}
      >
        {t`Next`}
      </LeadButton>
    </ResultPanel>
  );
}

function Nudging({ view, lesson, asked: { turn } }: TurnProps): ReactElement {
  const { t } = useLingui();
  const isSpent = useMovesOnTheirWay(view).some(
    (move) => move.type === 'nudge' && move.turn === turn,
  );
  const isSettled = useAfter(SETTLING_MS);
  useEffect(() => playSound('right'), []);
  return (
    <div className={styles.nudge} data-accent="green">
      <h2>{t`Right! You have a nudge.`}</h2>
      <p>{t`Look up: which desk needs it?`}</p>
      <DeskPicker
        students={lesson.students}
        label={`${t`Right! You have a nudge.`} ${t`Look up: which desk needs it?`}`}
        ready={isSettled && !isSpent}
        onPick={(seat) => sendMove(view, { type: 'nudge', seat, turn })}
      />
    </div>
  );
}

function LessonEnding({ outcome, solved }: { outcome: Outcome; solved: number }): ReactElement {
  const { t } = useLingui();
  return (
    <Middle>
      <ResultPanel outcome={outcome} title={t(LESSON_ENDINGS[outcome])}>
        {solved > 0 && (
          <strong>{t`You gave ${plural(solved, { one: '# nudge', other: '# nudges' })}.`}</strong>
        )}
        <StayOrLeave />
      </ResultPanel>
    </Middle>
  );
}
