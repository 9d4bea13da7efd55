import type { ReactElement } from 'react';
import type { WordLog } from '../../engine/ranked';
import { boardId } from '../../engine/ranking';
import { wordsRun, type Run } from '../../engine/words-run';
import type { Sitting } from '../../formats/ranked-save';
import { useCoreMessages } from '../../i18n/core-messages';
import { endRun, MAIN_RUN } from '../../state/words-game';
import { Button } from '../../ui/button';
import { Aside, Row } from '../../ui/layout';
import { ResultPanel } from '../../ui/result-panel';
import { Stat, Stats } from '../../ui/status-bar';
import { Meaning } from '../../widgets/meaning';
import { SaveScore } from '../../widgets/save-score';

interface RunResultProps {
  run: Run;
  sitting: Sitting<WordLog> | null;
  busy: boolean;
  onLeave: () => void;
  onPlay: () => void;
}

export function RunResult({ run, sitting, busy, onPlay, onLeave }: RunResultProps): ReactElement {
  const t = useCoreMessages();
  const { phase, round, score, solved, bestStreak, rankedOn } = wordsRun.view(run);
  const { outcome, missesLeft, points } = round;

  const over = phase === 'over';
  const lostBy = missesLeft === 0 || run.retired ? 'missed' : 'late';
  const ending = !over ? 'solved' : outcome === 'won' ? 'retired' : lostBy;

  return (
    <ResultPanel key={ending} outcome={outcome ?? 'lost'} title={t.words.endings[ending]}>
      <Meaning {...run.turn.dealt} />
      <Stats>
        <Stat label={t.words.solved} value={solved} />
        {over ? (
          <Stat label={t.common.score} value={score} />
        ) : (
          <Stat label={t.words.thisWord} value={`+${points}`} />
        )}
        <Stat label={t.words.bestStreak} value={bestStreak} />
      </Stats>
      {score > run.toBeat && (over || run.banked.score <= run.toBeat) && (
        <strong role="status">{t.common.newBest}</strong>
      )}
      {over && rankedOn && (
        <SaveScore
          ranked={sitting && { ticket: sitting.ticket.id, log: sitting.log }}
          score={{ id: run.id, board: boardId.words(rankedOn), points: score, tiebreak: 0 }}
        />
      )}
      {over && !rankedOn && <Aside>{t.words.notRanked}</Aside>}
      <Row>
        <Button
          look="primary"
          accent="green"
          data-primary
          aria-disabled={busy}
          // After a ranked game, the start screen is where to choose whether the next is one too.
          onClick={over && sitting ? onLeave : onPlay}
        >
          {over ? t.common.playAgain : t.common.continue}
        </Button>
        {(over || !sitting) && (
          <Button accent="violet" onClick={onLeave}>
            {t.words.leave}
          </Button>
        )}
        {!over && (
          <Button accent="violet" onClick={() => endRun(run.list ?? MAIN_RUN)}>
            {t.words.endRun}
          </Button>
        )}
      </Row>
    </ResultPanel>
  );
}
