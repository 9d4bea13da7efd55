import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { Screen } from '@/shared/screen/screen';
import { PlainType } from '@/shared/settings/plain-type';
import { useMusic } from '@/shared/sound/sound';
import type { Tune } from '@/shared/sound/sounds';
import { IconButton } from '@/shared/ui/button';
import { Bullets } from '@/shared/ui/layout';
import { Countdown } from '../countdown';
import { GAME_TEXTS } from '../game-texts';
import { TogetherStage } from '../games/together/together-stage';
import { WhoStage } from '../games/who/who-stage';
import { LookAtIt } from '../games/words/dictation';
import { WordQuestion } from '../games/words/word-question';
import { WordReveal } from '../games/words/word-reveal';
import { useHosted } from '../hosting/hosting';
import type { Hosted } from '../hosting/hosting-save';
import { RoomTrouble } from '../room-trouble';
import { Advance } from './advance';
import { Corner } from './corner';
import { Finale } from './finale';
import { Gauges } from './gauges';
import type { ShowProps } from './host';
import styles from './host-screen.module.css';
import { RoomLobby } from './lobby';
import { PlayAgain } from './play-again';
import { useRoomReport } from './room-report';
import { Tools } from './tools';

/** Made for a projector. It names who did well, and never who did badly. */
export function HostScreen({ code, view }: ShowProps): ReactElement {
  const { t } = useLingui();
  const hosted = useHosted(code, view.edition);
  const [toolsOpen, showTools] = useState(false);
  const { game, phase, number, edition, countdown, rules } = view;
  const moment = countdown ? 'countdown' : phase;
  const step = `${edition}/${number}/${moment}`;
  const reportId = useRoomReport({ code, view }, hosted);
  useMusic(tuneOf(view));

  return (
    <Screen
      title={game === 'words' ? t`Room ${code}` : t(GAME_TEXTS[game].title)}
      accent="green"
      back="/rooms"
      layout="game"
      actions={
        <IconButton
          icon="people"
          label={t`Teacher’s tools`}
          aria-haspopup="dialog"
          onClick={() => showTools(true)}
        />
      }
      menu={{
        help: (
          <Bullets
            items={[
              t`Put this screen on the projector. The class scans the QR code, or goes to the address and types the code.`,
              t`Page Down, the right arrow or a presenter’s clicker takes the game on.`,
              t`Under Teacher’s tools you can lock the room, remove a player, end the game and open its report.`,
            ]}
          />
        ),
      }}
    >
      {rules.supports.plainType && <PlainType />}
      <RoomTrouble />
      <div className={styles.show} data-moment={moment}>
        <Corner code={code} locked={view.locked} large={moment === 'lobby'} />
        <Gauges view={view} />
        <div className={styles.stage}>
          <Suspense>
            <OnStage
              key={game === 'together' ? edition : `${edition}/${number}`}
              view={view}
              hosted={hosted}
            />
          </Suspense>
        </div>
        <div className={styles.controls}>
          {phase === 'ended' ? (
            <PlayAgain key={step} {...{ code, view }} plan={hosted?.plan} />
          ) : (
            <Advance
              key={step}
              view={view}
              byItself={!toolsOpen && hosted?.plan.movesOn === true}
            />
          )}
        </div>
      </div>
      {toolsOpen && <Tools {...{ code, view, reportId }} onClose={() => showTools(false)} />}
    </Screen>
  );
}

/** Nothing plays over a word that is spoken. */
function tuneOf({ game, phase, countdown, dictation, rules }: HostView): Tune | null {
  if (phase === 'lobby' && !countdown) return 'lobby';
  if (phase !== 'playing' || dictation || rules.supports.clueAloud) return null;
  return game === 'together' ? 'classroom' : 'arcade';
}

function OnStage({ view, hosted }: { view: HostView; hosted: Hosted | undefined }): ReactNode {
  const { phase, countdown, dictation, round } = view;
  if (countdown)
    return <Countdown view={view}>{dictation && <LookAtIt card={dictation} />}</Countdown>;
  if (phase === 'lobby') return <RoomLobby view={view} />;
  if (round?.game === 'together') return <TogetherStage view={view} lesson={round} />;
  if (phase === 'ended' || !round) return <Finale view={view} />;
  if (round.game === 'who') return <WhoStage view={view} hosted={hosted} />;
  return phase === 'playing' ? (
    <WordQuestion view={view} round={round} />
  ) : (
    <WordReveal view={view} round={round} />
  );
}
