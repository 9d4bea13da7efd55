import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { PlayerView } from '@/engine/room/room-view';
import { OUTCOME_TITLES } from '@/shared/i18n/outcome-titles';
import { ResultPanel } from '@/shared/play/result-panel';

/** Places past this are not shown, so that nobody learns that they are last. */
const PLACES_SHOWN = 5;

/** Where a player stands: their team's place or their own if it is high, and who is just ahead. */
export function WhereIStand({ view: { ranking, score, team } }: { view: PlayerView }): ReactNode {
  const { t } = useLingui();
  if (!ranking) return null;
  const { place, outOf, ahead, teams } = ranking;
  const isLeading = teams.some((one) => one.team === team && one.place === 1 && one.score > 0);
  const isHigh = score > 0 && place <= PLACES_SHOWN && (place === 1 || place < outOf);
  const lines = [
    isLeading && t`Your team is on top!`,
    isHigh && (place === 1 ? t`You are first!` : t`You are number ${place}.`),
    ahead &&
      (ahead.score - score > 0
        ? t`${{ name: ahead.name }} is ${plural({ points: ahead.score - score }, { one: '# point', other: '# points' })} ahead.`
        : t`${{ name: ahead.name }} is just ahead, on time.`),
  ].filter(Boolean);
  return lines.length > 0 && <p role="status">{lines.join(' ')}</p>;
}

interface VerdictProps {
  view: PlayerView;
  right: boolean;
  children: ReactNode;
}

/** How a round went, with what it gained. */
export function RoundVerdict({ view, right, children }: VerdictProps): ReactElement {
  const { t } = useLingui();
  const outcome = right ? 'won' : 'lost';
  return (
    <ResultPanel outcome={outcome} title={t(OUTCOME_TITLES[outcome])}>
      {children}
      {view.gained > 0 && <strong>+{view.gained}</strong>}
      {view.phase === 'playing' ? (
        <p role="status">{t`Shh! Others are still thinking.`}</p>
      ) : (
        <WhereIStand view={view} />
      )}
    </ResultPanel>
  );
}
