import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { viewBoard } from '@/engine/room/board/board';
import { CameraView, WHY_NO_CAMERA } from '@/shared/answer-cards/camera-view';
import { useCamera } from '@/shared/answer-cards/use-camera';
import { useCardReader } from '@/shared/answer-cards/use-card-reader';
import { Switch } from '@/shared/forms/switch';
import { Stat } from '@/shared/play/status-bar';
import { ButtonLink } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { PlayAgain } from '../show/play-again';
import { Show } from '../show/show';
import { useReport } from '../show/use-report';
import { useWakeLock } from '../use-wake-lock';
import { isLesson } from './board-games';
import type { BoardGame } from './board-save';
import { BoardStage } from './board-stage';
import { actOnBoard, startBoard } from './board-store';
import { withCardMarks } from './card-marks';
import { Hands, StillMissing } from './hands';
import styles from './hands.module.css';
import { Sleepers } from './lesson';
import { useAwayToday, useReseating, useSeats, useSetAway, withNames } from './seats';
import { TeamTaps } from './team-taps';

const ACTIONS = { start: 'ask', 'end-word': 'reveal', next: 'next', 'end-game': 'end' } as const;

/** The rooms' show, run from this device's log. */
export function BoardShow({ game }: { game: BoardGame }): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const { plan, packName, log, teams } = game;
  const { step, players } = log;
  const seats = useSeats(game);
  useReseating(game, seats);
  const setAway = useSetAway(plan.classId);
  const away = useAwayToday(game);
  const board = viewBoard(game);
  const { number, answered } = board;
  const view = withNames(board.stage, seats);
  const title = t`On the board`;
  const [hasCards, isAsking, isOver] = [teams.length === 0, step === 'asking', step === 'ended'];
  const hasQuestion = isAsking || step === 'revealed';
  const present = seats.filter(({ isAway }) => !isAway);
  const missing = present.filter(({ id }) => !answered.includes(id));
  const formAt = `/board?${new URLSearchParams({ class: plan.classId ?? '' })}`;
  useWakeLock(!isOver);

  const reportId = useReport(view, {
    ...{ title, plan, packName },
    id: hasCards ? game.id : null,
    withMarks: (document, report) => withCardMarks(document, report, view, seats),
  });

  const camera = useCamera(hasCards && !isOver);
  const cannotRead = useCardReader({
    // The reader starts during the countdown, so that it is ready for the question.
    stream: step === 'revealed' ? null : camera.stream,
    cards: present.map(({ id }) => id),
    missing: missing.map(({ id }) => id),
    lastAnswers: log.marked.at(-1) ?? {},
    question: isAsking ? number : null,
    onRead: ({ card, choice }) => actOnBoard({ type: 'answer', id: card, choice }),
  });
  const trouble = cannotRead ? 'unreadable' : camera.trouble;

  const cardTools = hasCards && (
    <>
      <CameraView camera={camera} cards={players} />
      <h3>{t`Who is away?`}</h3>
      <div>
        {seats.map((seat) => (
          <Switch
            key={seat.id}
            label={seat.name}
            on={seat.isAway}
            onChange={(on) => setAway(seat, on)}
          />
        ))}
      </div>
    </>
  );

  return (
    <Show
      {...{ view, title }}
      back={formAt}
      help={[
        hasCards
          ? t`A hand goes up when a card has been read. Press a pupil to enter an answer by hand, or to say that they are away.`
          : t`Reveal the answer, and tap the teams that had it. Only answer cards make a report.`,
      ]}
      corner={
        <>
          {isAsking && trouble && (
            <Message tone="bad">
              <p>
                {t(WHY_NO_CAMERA[trouble])} <Link href={`${formAt}&teams`}>{t`Play in teams`}</Link>
              </p>
            </Message>
          )}
          {isLesson(plan) && hasQuestion && <Sleepers game={game} />}
          {hasCards && isAsking && !trouble && <StillMissing seats={missing} />}
        </>
      }
      gauges={
        hasQuestion && (
          <>
            <Stat label={t`Question`} value={`${number} / ${view.count}`} />
            {hasCards && <Stat label={t`Answered`} value={answered.length} testId="answered" />}
          </>
        )
      }
      tools={isOver ? null : () => cardTools}
      ending={
        <PlayAgain
          plan={plan}
          deal={() => startBoard(plan, { ...game, players, away })}
          onAnother={() => navigate(formAt)}
        >
          {reportId && (
            <ButtonLink icon="chart" to={`/reports/${reportId}`}>
              {t`See the report`}
            </ButtonLink>
          )}
        </PlayAgain>
      }
      onStep={(taken) => actOnBoard({ type: ACTIONS[taken] })}
    >
      <BoardStage {...{ game, view }} spread={board.spread} />
      {hasCards && step === 'countdown' && <p className={styles.cue}>{t`Cards down!`}</p>}
      {hasCards && isAsking && <Hands {...{ seats, board, setAway }} />}
      {!hasCards && hasQuestion && <TeamTaps {...{ game, view, answered }} />}
    </Show>
  );
}
