import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { PlayerView } from '@/engine/room/room-view';
import { ResultPanel } from '@/shared/play/result-panel';
import { Middle, Panel, Row } from '@/shared/ui/layout';
import { DRUM_ROLL_MS, useAfter } from '../clocks';
import { LESSON_ENDINGS } from '../games/together/lesson-endings';
import { Winners } from '../winners';
import { LeaveButton } from './leave-button';
import { WhereIStand } from './verdict';

/** The player stays in the room, for the host may deal another game. */
export function Ending({ view }: { view: PlayerView }): ReactElement {
  const { t } = useLingui();
  const { round, ranking, solved } = view;
  const lesson = round?.game === 'together' ? round.outcome : null;
  const isTold = useAfter(lesson ? 0 : DRUM_ROLL_MS);

  if (!isTold)
    return (
      <Middle>
        <Panel centred accent="yellow" role="status" heading={t`Look at the big screen…`} />
      </Middle>
    );

  return (
    <Middle>
      <ResultPanel
        outcome={lesson ?? 'won'}
        title={lesson ? t(LESSON_ENDINGS[lesson]) : t`Well played!`}
      >
        {lesson ? (
          solved > 0 && (
            <strong>{t`You gave ${plural(solved, { one: '# nudge', other: '# nudges' })}.`}</strong>
          )
        ) : (
          <>
            <Winners players={ranking?.podium ?? []} teams={ranking?.teams ?? []} />
            <WhereIStand view={view} />
          </>
        )}
        <Row>
          <p>{t`Stay for another game.`}</p>
          <LeaveButton />
        </Row>
      </ResultPanel>
    </Middle>
  );
}
