import { useState, type ReactElement } from 'react';
import { lazyPart } from '@/shared/screen/lazy';
import { useRefusedScores } from './outbox';
import { useScores } from './scores';

const Panels = lazyPart(async () => (await import('./waiting-score-panels')).WaitingScorePanels, {
  prefetch: false,
});

interface WaitingScoresProps {
  /** The boards that this screen stands for. */
  boards?: { id: string; name: string }[];
}

/** Scores that still need a name: those left unsaved on these boards, and any refused. */
export function WaitingScores({ boards = [] }: WaitingScoresProps): ReactElement | null {
  const nameOf = (board: string): string | undefined => boards.find(({ id }) => id === board)?.name;
  const refused = useRefusedScores();
  const unsaved = useScores().unsaved.filter(({ score }) => nameOf(score.board));

  // Once shown it stays, to say what became of them.
  const [needed, setNeeded] = useState(false);
  if (!needed && unsaved.length + refused.length > 0) setNeeded(true);
  if (!needed) return null;
  return <Panels unsaved={unsaved} refused={refused} nameOf={nameOf} />;
}
