import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { viewBoard } from '@/engine/room/board/board';
import { NoCamera } from '@/shared/answer-cards/camera-view';
import { useCamera } from '@/shared/answer-cards/use-camera';
import { useCardReader } from '@/shared/answer-cards/use-card-reader';
import { Stat, Stats } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink, IconButton } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { Advance } from '../show/advance';
import gauges from '../show/gauges.module.css';
import { Show, stepOf } from '../show/show';
import { useWakeLock } from '../use-wake-lock';
import { BoardEnding } from './board-ending';
import { isLesson } from './board-games';
import { useBoardReport } from './board-report';
import type { BoardGame } from './board-save';
import styles from './board-show.module.css';
import { BoardStage } from './board-stage';
import { actOnBoard } from './board-store';
import { BoardTools } from './board-tools';
import { Hands, StillMissing } from './hands';
import { Sleepers } from './lesson';
import { useReseating, useSeats, useSetAway, withNames } from './seats';
import { TeamTaps } from './team-taps';

const LABELS = { reveal: msg`Reveal`, next: msg`Next` };

/** The rooms' show, run from this device's log. */
export function BoardShow({ game }: { game: BoardGame }): ReactElement {
  const { t } = useLingui();
  const [toolsOpen, showTools] = useState(false);
  const { plan, log, away, teams } = game;
  const { step } = log;
  const seats = useSeats(game);
  useReseating(game, seats);
  const setAway = useSetAway(plan.classId);
  const board = viewBoard(game);
  const { number, answered } = board;
  const view = withNames(board.stage, seats);
  const reportId = useBoardReport(game, view, seats);
  const [hasCards, isOver] = [teams.length === 0, step === 'ended'];
  const isAsking = step === 'asking';
  const present = seats.filter(({ id }) => !away.includes(id));
  const missing = present.filter(({ id }) => !answered.includes(id));
  const formAt = `/board?${new URLSearchParams({ class: plan.classId ?? '' })}`;
  useWakeLock(!isOver);

  const camera = useCamera(hasCards && !isOver);
  const cannotRead = useCardReader({
    // The reader starts during the countdown, so that it is ready for the question.
    stream: step === 'revealed' ? null : camera.stream,
    cards: present.map(({ id }) => id),
    missing: missing.map(({ id }) => id),
    question: isAsking ? number : null,
    onRead: ({ card, choice }) => actOnBoard({ type: 'answer', id: card, choice }),
  });

  return (
    <Screen
      title={t`On the board`}
      accent="green"
      back={formAt}
      layout="game"
      actions={
        !isOver && (
          <IconButton
            icon="people"
            label={t`Teacher’s tools`}
            aria-haspopup="dialog"
            onClick={() => showTools(true)}
          />
        )
      }
      menu={{
        help: [
          hasCards
            ? t`A hand goes up when a card has been read. Press a pupil to enter an answer by hand, or to say that they are away.`
            : t`Reveal the answer, and tap the teams that had it.`,
          t`Page Down, the right arrow or a presenter’s clicker takes the game on.`,
        ],
      }}
    >
      <Show
        view={view}
        corner={
          <div className={styles.corner}>
            {!isOver && (camera.trouble || cannotRead) && (
              <>
                <NoCamera camera={camera} />
                {cannotRead && (
                  <Message tone="bad">{t`The card reader could not start. Reload the page.`}</Message>
                )}
                <ButtonLink icon="people" to={`${formAt}&teams`}>
                  {t`Play in teams`}
                </ButtonLink>
              </>
            )}
            {isLesson(plan) && (isAsking || step === 'revealed') && <Sleepers game={game} />}
            {hasCards && isAsking && <StillMissing seats={missing} />}
          </div>
        }
        gauges={
          !isOver && (
            <div className={gauges.gauges} data-accent="cyan">
              <Stats>
                <Stat label={t`Question`} value={`${number} / ${view.count}`} />
                {hasCards && step !== 'countdown' && (
                  <Stat label={t`Answered`} value={answered.length} testId="answered" />
                )}
              </Stats>
            </div>
          )
        }
        controls={
          isOver ? (
            <BoardEnding {...{ game, reportId, formAt }} />
          ) : (
            <Advance
              key={stepOf(view)}
              view={view}
              label={isAsking ? LABELS.reveal : LABELS.next}
              onAdvance={() => actOnBoard({ type: isAsking ? 'reveal' : 'next' })}
            />
          )
        }
      >
        <BoardStage {...{ game, view }} spread={board.spread} />
        {hasCards && step === 'countdown' && <p className={styles.cue}>{t`Cards down!`}</p>}
        {hasCards && isAsking && <Hands {...{ seats, away, board, setAway }} />}
        {!hasCards && (isAsking || step === 'revealed') && (
          <TeamTaps {...{ game, view, answered }} />
        )}
      </Show>
      {toolsOpen && (
        <BoardTools
          {...{ game, seats, setAway }}
          camera={hasCards ? camera : null}
          onClose={() => showTools(false)}
        />
      )}
    </Screen>
  );
}
