import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { checksumOf } from '@/shared/files/checksum';
import { Stat, Timer } from '@/shared/play/status-bar';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { Dialog } from '@/shared/ui/dialog';
import { useCountdown, useTimeLeft } from '../clocks';
import { actAsHost } from '../connection/room-store';
import { seatOfThisTab } from '../connection/seats';
import type { DealFault, StageProps } from '../games/room-game';
import { gameOf } from '../games/room-games';
import { keysOfRoom } from '../real-names/room-keys';
import { withResults } from '../real-names/with-results';
import { RoomTrouble } from '../room-trouble';
import { PlayAgain } from '../show/play-again';
import { Show } from '../show/show';
import { Stage } from '../show/stage';
import { useReport } from '../show/use-report';
import { Answerers } from './answerers';
import { playAgain, useHosted } from './hosting';
import type { Plan } from './hosting-save';
import { HowToJoin } from './how-to-join';
import { RoomForm } from './room-form';
import { RoomTools } from './room-tools';

/** The show, run from a room's socket. */
export function HostScreen({ code, view }: { code: string; view: HostView }): ReactElement {
  const { t } = useLingui();
  const { phase, number, edition, countdown, locked } = view;
  const { isWhole } = gameOf(view).rules;
  const hosted = useHosted(code, edition);
  const title = t`Room ${code}`;
  const [choosingAfter, chooseAfter] = useState<number | null>(null);
  const [keys] = useState(() => view.sealing && keysOfRoom(view.sealing));
  const deal = (plan: Plan): Promise<DealFault | null> => playAgain(code, edition, plan);
  const reportId = useReport(view, {
    ...hosted,
    // A code is given out again, but a seat's token is not.
    id: `${code}-${checksumOf(new TextEncoder().encode(seatOfThisTab(code)?.token))}-${edition}`,
    title: edition > 0 ? `${title} (${edition + 1})` : title,
    withMarks: (document, report) => withResults(document, report, view, keys),
  });

  return (
    <Show
      {...{ view, title }}
      back="/rooms"
      help={[
        t`Put this screen on the projector. The class scans the QR code, or goes to the address and types the code.`,
        t`Under Teacher’s tools you can lock the room, remove a player, end the game and open its report.`,
      ]}
      corner={
        <HowToJoin
          {...{ code, locked }}
          publicKey={keys?.publicKey}
          large={phase === 'lobby' && !countdown}
        />
      }
      gauges={<Gauges view={view} />}
      tools={(close) => <RoomTools {...{ code, view, reportId }} onClose={close} />}
      ending={
        <PlayAgain
          plan={hosted?.plan}
          deal={deal}
          onAnother={() => chooseAfter(edition)}
          isFormInDialog
        />
      }
      movesOn={hosted?.plan.movesOn}
      // End the game is meant for whichever round the room has come to by then.
      onStep={(type) =>
        actAsHost(
          type === 'end-game' ? { type, edition } : { type, edition, number, countdown: true },
        )
      }
    >
      <RoomTrouble />
      <TimedStage key={isWhole ? edition : `${edition}/${number}`} {...{ view, hosted }} />
      {phase === 'playing' && !isWhole && <Answerers players={view.players} />}
      {choosingAfter === edition && (
        <Dialog title={t`Another game`} onClose={() => chooseAfter(null)}>
          <Suspense>
            <RoomForm reportClassId={hosted?.plan.reportClassId} label={t`Play`} onStart={deal} />
          </Suspense>
        </Dialog>
      )}
    </Show>
  );
}

function TimedStage(props: Omit<StageProps, 'timeLeftMs'>): ReactElement {
  const ms = useTimeLeft();
  return (
    <>
      <Stage {...props} timeLeftMs={ms} secondsToStart={useCountdown()} />
      {ms !== null && <TimeWarnings msLeft={ms} />}
    </>
  );
}

/** The clock and how many have answered, or else how many are here. */
function Gauges({ view }: { view: HostView }): ReactElement {
  const { t } = useLingui();
  const ms = useTimeLeft();
  const { phase, number, count, countdown, players, staying } = view;
  const asked = players.filter(({ done }) => done !== null);
  const answered = asked.filter(({ done }) => done).length;
  return (
    <>
      {ms !== null && <Timer ms={ms} />}
      {phase === 'playing' && !gameOf(view).rules.isWhole ? (
        <Stat label={t`Answered`} value={`${answered} / ${asked.length}`} testId="answered" />
      ) : phase === 'revealed' && !countdown ? (
        <Stat label={t`Question`} value={`${number} / ${count}`} />
      ) : (
        <Stat label={t`Players`} value={(staying ?? players).length} testId="players" />
      )}
    </>
  );
}
