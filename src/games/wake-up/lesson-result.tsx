import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { levelAfter, levelOf } from '../../engine/wake-up-levels';
import { MAX_STARS, type LessonView } from '../../engine/wake-up-view';
import { useMessages } from '../../i18n/messages';
import { clearResult, lessonStore } from '../../state/wake-up-game';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Aside, Row } from '../../ui/layout';
import { ResultPanel } from '../../ui/result-panel';
import { Stars } from '../../ui/stars';
import { SaveScore } from '../../widgets/save-score';
import { LevelMap } from './level-map';
import { keyOfSeat } from './seat-keys';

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
