import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_STARS, type LessonView } from '@/engine/wake-up/lesson-view';
import { isSecondTerm, levelAfter, type AnyLevelId } from '@/engine/wake-up/level-ids';
import { NewLooks } from '@/records/stars/new-looks';
import type { Extra } from '@/records/stars/unlocks';
import { clearResult, useRankedPlay } from '@/records/wake-up/progress';
import { formatClock } from '@/shared/i18n/formats';
import { ResultPanel } from '@/shared/play/result-panel';
import { SaveScore } from '@/shared/scores/save-score';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Aside, Row } from '@/shared/ui/layout';
import { LESSON_ENDINGS } from '../lesson-texts';
import { LevelMap } from '../levels/level-map';
import { Stars } from '../levels/stars';

export type FinishedLesson = Pick<
  LessonView,
  'relaxed' | 'outcome' | 'stars' | 'score' | 'clockMs'
> & {
  levelId: AnyLevelId;
};

interface LessonResultProps {
  lesson: FinishedLesson;
  /** What went wrong, or what the next star takes. */
  remark: string;
  opened: Extra[];
  onRetry: () => void;
}

export function LessonResult({ lesson, remark, opened, onRetry }: LessonResultProps): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const [choosing, setChoosing] = useState(false);
  const { levelId, relaxed, score } = lesson;
  const ranked = useRankedPlay(levelId);
  const passed = lesson.outcome === 'won';
  const outcome = passed ? 'won' : 'lost';
  const time = formatClock(lesson.clockMs / 1000);
  const following = levelAfter(levelId);
  const next = following ?? (passed ? 'summer' : null);

  return (
    <ResultPanel
      withStudent={!isSecondTerm(levelId)}
      outcome={outcome}
      title={levelId === 'detention' ? t`You lasted ${{ time }}` : t(LESSON_ENDINGS[outcome])}
    >
      {passed && <Stars earned={lesson.stars} of={MAX_STARS} />}
      {remark && <p>{remark}</p>}
      <NewLooks opened={opened} />
      {score &&
        (relaxed ? (
          <Aside>{t`Relaxed games are not ranked.`}</Aside>
        ) : (
          <SaveScore
            ranked={ranked && { ticket: ranked.ticket.id, log: ranked.log }}
            score={score}
          />
        ))}
      <Row>
        <Button
          look={passed ? 'plain' : 'primary'}
          accent="green"
          data-primary={passed ? undefined : true}
          // After a ranked game, the briefing is where to choose whether the next is one too.
          onClick={ranked ? clearResult : onRetry}
        >
          {t`Retry`}
        </Button>
        {next && (
          <Button
            look={passed ? 'primary' : 'plain'}
            accent="green"
            data-primary
            onClick={() => navigate(`/wake-up/${next}`)}
          >
            {following ? t`Next level` : t`The last day`}
          </Button>
        )}
        <Button accent="violet" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {t`Levels`}
        </Button>
      </Row>
      {choosing && (
        <Dialog title={t`Levels`} onClose={() => setChoosing(false)}>
          <LevelMap />
        </Dialog>
      )}
    </ResultPanel>
  );
}
