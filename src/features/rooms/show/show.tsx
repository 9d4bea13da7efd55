import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Stats } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { PlainType } from '@/shared/settings/plain-type';
import { useMusic } from '@/shared/sound/sound';
import type { Tune } from '@/shared/sound/sounds';
import { IconButton } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { gameOf } from '../games/room-games';
import { Advance, type Step } from './advance';
import styles from './show.module.css';

interface ShowProps {
  view: HostView;
  title: string;
  back: string;
  help: string[];
  corner: ReactNode;
  /** Some `Stat`s. */
  gauges: ReactNode;
  /** What Teacher's tools has besides End the game. Null where there is nothing left to do. */
  tools: ((close: () => void) => ReactNode) | null;
  /** The buttons of a game that has ended. */
  ending: ReactNode;
  /** Whether a reveal gives way to the next question by itself. */
  movesOn?: boolean;
  onStep: (step: Step | 'end-game') => void;
  /** The stage. */
  children: ReactNode;
}

/** The projector, for a room and for the board. It names who did well, and never who did badly. */
export function Show(props: ShowProps): ReactElement {
  const { view, title, back, help, corner, gauges, tools, ending, movesOn, onStep } = props;
  const { t } = useLingui();
  const [toolsOpen, showTools] = useState(false);
  const closeTools = (): void => showTools(false);
  const moment = view.countdown ? 'countdown' : view.phase;
  useMusic(tuneOf(view));

  return (
    <Screen
      {...{ title, back }}
      accent="green"
      layout="game"
      actions={
        tools && (
          <IconButton
            icon="people"
            label={t`Teacher’s tools`}
            aria-haspopup="dialog"
            onClick={() => showTools(true)}
          />
        )
      }
      menu={{
        help: [...help, t`Page Down, the right arrow or a presenter’s clicker takes the game on.`],
      }}
    >
      {view.rules.supports.plainType && <PlainType />}
      <div className={styles.show} data-moment={moment}>
        <div className={styles.corner}>{corner}</div>
        <div className={styles.gauges} data-accent="cyan">
          <Stats>{gauges}</Stats>
        </div>
        <div className={styles.stage}>
          <Suspense>{props.children}</Suspense>
        </div>
        <div key={`${view.edition}/${view.number}/${moment}`} className={styles.controls}>
          {moment === 'ended' ? (
            ending
          ) : (
            <Advance view={view} byItself={movesOn && !toolsOpen} onStep={onStep} />
          )}
        </div>
      </div>
      {tools && toolsOpen && (
        <Dialog shape="sheet" title={t`Teacher’s tools`} onClose={closeTools}>
          {moment !== 'lobby' && moment !== 'ended' && (
            <ConfirmButton
              icon="trophy"
              label={t`End the game`}
              question={
                moment === 'playing' && !gameOf(view).rules.isWhole
                  ? t`This question will not count, unless you show its answer first. The rest will not be played.`
                  : t`The rest of this game will not be played.`
              }
              confirmLabel={t`Yes, end it`}
              onConfirm={() => {
                onStep('end-game');
                closeTools();
              }}
            />
          )}
          {tools(closeTools)}
        </Dialog>
      )}
    </Screen>
  );
}

/** Nothing plays over a word that is spoken. */
function tuneOf(view: HostView): Tune | null {
  const { phase, countdown, dictation, rules } = view;
  if (phase === 'lobby' && !countdown) return 'lobby';
  if (phase !== 'playing' || dictation || rules.supports.clueAloud) return null;
  return gameOf(view).tune;
}
