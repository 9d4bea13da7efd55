import { lazy, Suspense, useState, type ReactElement } from 'react';
import { isUnder } from '../engine/ranking';
import { useScores } from '../state/scores';
import { useRefusedScores } from '../state/shared-board';

const Panels = lazy(async () => ({
  default: (await import('./waiting-score-panels')).WaitingScorePanels,
}));

/** Scores that still need a name: the last left unsaved under a path of boards, and any refused. */
export function WaitingScores({ under }: { under?: string }): ReactElement | null {
  const refused = useRefusedScores();
  const unsaved = useScores((scores) =>
    scores.unsaved.findLast(({ score }) => under && isUnder(score.board, under)),
  );

  // Once shown it stays, to say what became of them.
  const [needed, setNeeded] = useState(false);
  if (!needed && (unsaved || refused.length > 0)) setNeeded(true);
  if (!needed) return null;
  return (
    <Suspense>
      <Panels unsaved={unsaved} refused={refused} />
    </Suspense>
  );
}
