import type { ReactElement } from 'react';
import { boardId } from '../../engine/ranking';
import { wordsRun, type Run } from '../../engine/words-run';
import { useCoreMessages } from '../../i18n/core-messages';
import { endRun, leaveRun, wordsStore } from '../../state/words-game';
import { Button } from '../../ui/button';
import { Aside, Row } from '../../ui/layout';
import { ResultPanel } from '../../ui/result-panel';
import { Stat, Stats } from '../../ui/status-bar';
import { Meaning } from '../../widgets/meaning';
import { SaveScore } from '../../widgets/save-score';

interface RunResultProps {
  run: Run;
  busy: boolean;
  onPlay: () => void;
}

export function RunResult({ run, busy, onPlay }: RunResultProps): ReactElement {
  const t = useCoreMessages();
  const { phase, round, score, solved, bestStreak, rankedOn } = wordsRun.view(run);
  const { outcome, missesLeft, points } = round;
  const sitting = wordsStore.use((save) => save.sitting);
  const over = phase === 'over';
  const ending = !over ? 'solved' : run.retired ? 'retired' : missesLeft === 0 ? 'missed' : 'late';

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
          sitting={sitting}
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
          onClick={over && sitting ? leaveRun : onPlay}
        >
          {over ? t.common.playAgain : t.common.continue}
        </Button>
        {(over || !sitting) && (
          <Button accent="violet" onClick={leaveRun}>
            {t.words.leave}
          </Button>
        )}
        {!over && (
          <Button accent="violet" onClick={endRun}>
            {t.words.endRun}
          </Button>
        )}
      </Row>
    </ResultPanel>
  );
}
