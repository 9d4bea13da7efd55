import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { PlayerView } from '@/engine/room/room-view';
import { ResultPanel } from '@/shared/play/result-panel';
import { Middle, Panel, Row } from '@/shared/ui/layout';
import { DRUM_ROLL_MS, useAfter } from '../delays';
import { Winners } from '../winners';
import { WhereIStand } from './verdict';
import { LeaveButton } from './waiting';

/** The podium, once the projector has shown it. */
export function Ending({ view }: { view: PlayerView }): ReactElement {
  const { t } = useLingui();
  const { ranking } = view;
  const isAnnounced = useAfter(DRUM_ROLL_MS);
  return (
    <Middle>
      {isAnnounced ? (
        <ResultPanel outcome="won" title={t`Well played!`}>
          <Winners players={ranking?.podium ?? []} teams={ranking?.teams ?? []} />
          <WhereIStand view={view} />
          <StayOrLeave />
        </ResultPanel>
      ) : (
        <Panel centred accent="yellow" role="status" heading={t`Look at the big screen…`} />
      )}
    </Middle>
  );
}

/** The player stays in the room, for the host may deal another game. */
export function StayOrLeave(): ReactElement {
  const { t } = useLingui();
  return (
    <Row>
      <p>{t`Stay for another game.`}</p>
      <LeaveButton />
    </Row>
  );
}
