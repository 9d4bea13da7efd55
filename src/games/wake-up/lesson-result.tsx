import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_STARS, type LessonView } from '../../engine/wake-up/lesson-view';
import { levelAfter, levelOf } from '../../engine/wake-up/levels';
import { ResultPanel } from '../../shared/play/result-panel';
import { SaveScore } from '../../shared/scores/save-score';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { Aside, Row } from '../../shared/ui/layout';
import { clearResult, lessonStore } from './lesson-store';
import { LevelMap } from './level-map';
import { useMessages } from './messages';
import { keyOfSeat } from './seat-keys';
import { Stars } from './stars';

export function LessonResult({
  lesson,
  onRetry,
}: {
  lesson: LessonView;
  onRetry: () => void;
}): ReactElement {
  const t = useMessages().wakeUp;
  const [, navigate] = useLocation();
  const [choosing, setChoosing] = useState(false);
  const { levelId, relaxed, score } = lesson;
  const sitting = lessonStore.use((save) =>
    save.sitting?.ticket.seed === save.lesson?.setup.seed ? save.sitting : null,
  );
  const passed = lesson.outcome === 'won';

  const next = levelAfter(levelId);
  const title = passed
    ? t.passed
    : levelOf(levelId).seconds === null
      ? t.survived(lesson.clockMs / 1000)
      : t.caught;

  return (
    <ResultPanel outcome={passed ? 'won' : 'lost'} title={title}>
      {passed ? (
        <Stars earned={lesson.stars} of={MAX_STARS} />
      ) : (
        <p>{t.asleep(lesson.sleepingSeats.map(keyOfSeat))}</p>
      )}
      {score &&
        (relaxed ? (
          <Aside>{t.notRanked}</Aside>
        ) : (
          <SaveScore
            ranked={sitting && { ticket: sitting.ticket.id, log: sitting.log }}
            score={score}
          />
        ))}
      <Row>
        <Button
          look={passed ? 'plain' : 'primary'}
          accent="green"
          data-primary={passed ? undefined : true}
          // After a ranked game, the briefing is where to choose whether the next is one too.
          onClick={sitting ? clearResult : onRetry}
        >
          {t.retry}
        </Button>
        {next && (
          <Button
            look={passed ? 'primary' : 'plain'}
            accent="green"
            data-primary
            onClick={() => navigate(`/wake-up/${next}`)}
          >
            {t.nextLevel}
          </Button>
        )}
        <Button accent="violet" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {t.levels}
        </Button>
      </Row>
      {choosing && (
        <Dialog title={t.levels} onClose={() => setChoosing(false)}>
          <LevelMap />
        </Dialog>
      )}
    </ResultPanel>
  );
}
