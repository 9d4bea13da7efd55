import type { ReactElement, ReactNode } from 'react';
import type { PlayerView } from '../../../engine/room/room-view';
import { ResultPanel } from '../../../shared/play/result-panel';
import { useMessages } from '../messages';

/** Places past this are not told, so that nobody learns that they are last. */
const PLACES_TOLD = 5;

/** Where a player stands: their team's place or their own if it is high, and who is just ahead. */
export function WhereIStand({ view: { ranking, score, team } }: { view: PlayerView }): ReactNode {
  const t = useMessages().rooms;
  if (!ranking) return null;
  const { place, outOf, ahead, teams } = ranking;
  const isLeading = teams.some((one) => one.team === team && one.place === 1 && one.score > 0);
  const isHigh = score > 0 && place <= PLACES_TOLD && (place === 1 || place < outOf);
  const lines = [
    isLeading && t.teamLeads,
    isHigh && t.place(place),
    ahead && t.justAhead(ahead.name, ahead.score - score),
  ].filter(Boolean);
  return lines.length > 0 && <p role="status">{lines.join(' ')}</p>;
}

interface VerdictProps {
  view: PlayerView;
  right: boolean;
  children: ReactNode;
}

/** How a round went, with what it gained. */
export function Verdict({ view, right, children }: VerdictProps): ReactElement {
  const t = useMessages();
  const outcome = right ? 'won' : 'lost';
  return (
    <ResultPanel outcome={outcome} title={t.hangman.outcomes[outcome]}>
      {children}
      {view.gained > 0 && <strong>+{view.gained}</strong>}
      {view.phase === 'playing' ? (
        <p role="status">{t.rooms.waitForOthers}</p>
      ) : (
        <WhereIStand view={view} />
      )}
    </ResultPanel>
  );
}
