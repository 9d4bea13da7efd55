import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { boardId } from '@/engine/ranking';
import type { WordLog } from '@/engine/words/ranked';
import { wordsRun, type Run } from '@/engine/words/run';
import { Meaning } from '@/shared/hangman/meaning';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import type { RankedPlay } from '@/shared/scores/ranked-save';
import { useScoreOffer } from '@/shared/scores/score-offer';
import type { UnsavedScore } from '@/shared/scores/scores-save';
import { lazyPart } from '@/shared/screen/lazy';
import { Button } from '@/shared/ui/button';
import { Aside, Row } from '@/shared/ui/layout';
import { RunButton } from './run-button';
import { endRun } from './run-store';

const ENDINGS = {
  solved: msg`You got it!`,
  retired: msg`Great run!`,
  missed: msg`Game over`,
  late: msg`Time’s up!`,
};

const Rewards = lazyPart(async () => (await import('@/records/stars/rewards')).Rewards, {
  optional: true,
});
const SaveScore = lazyPart(async () => (await import('@/shared/scores/save-score')).SaveScore);

/** The score is kept at once, as the player may leave before its form has been fetched. */
function OfferScore(offer: UnsavedScore): ReactElement {
  useScoreOffer(offer);
  return <SaveScore {...offer} />;
}

interface RunResultProps {
  run: Run;
  ranked: RankedPlay<WordLog> | null;
  busy: boolean;
  onLeave: () => void;
  onPlay: () => void;
}

export function RunResult({ run, ranked, busy, onPlay, onLeave }: RunResultProps): ReactElement {
  const { t } = useLingui();
  const { phase, round, score, solved, bestStreak, rankedOn } = wordsRun.view(run);
  const { outcome, missesLeft, points } = round;

  const over = phase === 'over';
  const lostBy = missesLeft === 0 || run.retired ? 'missed' : 'late';
  const ending = !over ? 'solved' : outcome === 'won' ? 'retired' : lostBy;

  return (
    <ResultPanel withStudent key={ending} outcome={outcome ?? 'lost'} title={t(ENDINGS[ending])}>
      <Meaning {...run.turn.dealt} />
      <Stats>
        <Stat label={t`Words solved`} value={solved} />
        {over ? (
          <Stat label={t`Score`} value={score} />
        ) : (
          <Stat label={t`This word`} value={`+${points}`} />
        )}
        <Stat label={t`Top streak`} value={bestStreak} />
      </Stats>
      <Rewards />
      {score > run.toBeat && (over || run.banked.score <= run.toBeat) && (
        <strong role="status">{t`New best score!`}</strong>
      )}
      {over && rankedOn && (
        <OfferScore
          ranked={ranked && { ticket: ranked.ticket.id, log: ranked.log }}
          score={{ id: run.id, board: boardId.words(rankedOn), points: score, tiebreak: 0 }}
        />
      )}
      {over && !rankedOn && <Aside>{t`Relaxed games and your own words are not ranked.`}</Aside>}
      {over ? (
        <Row>
          <LeadButton
            aria-disabled={busy}
            // After a ranked game, the start screen is where to choose whether the next is one too.
            onClick={ranked ? onLeave : onPlay}
          >{t`Play again`}</LeadButton>
          <Button accent="violet" onClick={onLeave}>
            {t`Leave`}
          </Button>
        </Row>
      ) : (
        <Row>
          <RunButton as={LeadButton} aria-disabled={busy} does={t`Next word`} onClick={onPlay}>
            {t`Continue`}
          </RunButton>
          {!ranked && (
            <RunButton accent="violet" does={t`Play later`} onClick={onLeave}>
              {t`Leave`}
            </RunButton>
          )}
          <RunButton accent="pink" does={t`Stop and score`} onClick={endRun}>
            {t`End run`}
          </RunButton>
        </Row>
      )}
    </ResultPanel>
  );
}
