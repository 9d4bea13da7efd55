import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { podiumOf } from '../../engine/ranking';
import type { HostView } from '../../engine/room-view';
import type { RoomRequest } from '../../formats/room-messages';
import { useMessages } from '../../i18n/messages';
import { saveCsv } from '../../platform/save-csv';
import { actInRoom, quitRoom } from '../../state/room';
import { useSiteAddress } from '../../state/server-info';
import { useTask } from '../../state/task';
import { Button, IconButton } from '../../ui/button';
import { focusOnMount } from '../../ui/focus';
import { Announcer, Panel, Row } from '../../ui/layout';
import { Podium } from '../../ui/podium';
import { QrCode } from '../../ui/qr-code';
import { ResultPanel } from '../../ui/result-panel';
import { Slots } from '../../ui/slots';
import { Stat, StatusBar, Timer } from '../../ui/status-bar';
import { ConfirmButton } from '../../widgets/confirm-button';
import { Failure } from '../../widgets/failure';
import { Screen } from '../../widgets/screen';
import { LocalhostWarning } from '../../widgets/share';
import styles from './host-screen.module.css';
import { RoomTrouble } from './room-trouble';
import { Standings } from './standings';
import { useTimeLeft } from './use-time-left';

interface HostProps {
  code: string;
  view: HostView;
}

const host = (request: RoomRequest<'host'>): void => void actInRoom('host', request);

/** Made for a projector, so it never shows a letter while anyone is guessing. */
export function HostScreen({ code, view }: HostProps): ReactElement {
  const t = useMessages();
  const timeLeftMs = useTimeLeft();
  const { phase, locked, players } = view;
  const lock = (
    <IconButton
      icon="lock"
      label={t.rooms.lock}
      role="switch"
      aria-checked={locked}
      onClick={() => host({ type: 'lock', locked: !locked })}
    />
  );
  return (
    <Screen
      title={t.rooms.room(code)}
      accent="green"
      back="/rooms"
      status={
        <StatusBar controls={lock}>
          {phase !== 'lobby' && <Stat label={t.rooms.codeShort} value={code} testId="room-code" />}
          <Stat
            look="words"
            label={t.rooms.players}
            value={locked ? t.rooms.lockedAt(players.length) : players.length}
          />
          <Stat label={t.teams.word} value={t.common.outOf(view.number, view.count)} />
          {timeLeftMs !== null && <Timer ms={timeLeftMs} />}
        </StatusBar>
      }
    >
      <RoomTrouble />
      {phase === 'lobby' ? (
        <Invitation code={code} />
      ) : phase === 'ended' ? (
        <Ending code={code} view={view} />
      ) : (
        <Word view={view} />
      )}
      <Standings view={view} onRemove={(id) => host({ type: 'remove', id })} />
    </Screen>
  );
}

function Invitation({ code }: { code: string }): ReactElement {
  const t = useMessages();
  const address = `${useSiteAddress()}rooms`;
  return (
    <Panel accent="green" className={styles.invitation}>
      <div>
        <p>
          {t.rooms.goTo} <b>{address.replace(/^http:\/\//, '')}</b>
        </p>
        <div className={styles.code} data-testid="room-code" translate="no">
          {code}
        </div>
        <Button look="big" icon="play" ref={focusOnMount} onClick={() => host({ type: 'start' })}>
          {t.words.start}
        </Button>
        <LocalhostWarning link={address} />
      </div>
      <QrCode text={`${address}/${code}`} label={t.sharing.qr} />
    </Panel>
  );
}

function Word({
  view: { phase, number, count, slots, answer, hint },
}: {
  view: HostView;
}): ReactElement {
  const t = useMessages();
  const playing = phase === 'playing';
  return (
    <Panel
      centred
      accent="cyan"
      className={styles.word}
      tabIndex={-1}
      // Not the button, or a second Enter on Next word would show the answer.
      ref={playing ? focusOnMount : undefined}
    >
      <Slots
        key={number}
        view={{
          words: slots.map((word) =>
            word.map((slot) => (slot.state === 'missed' ? { ...slot, state: 'found' } : slot)),
          ),
          guesses: [],
        }}
      />
      {!playing && hint && <p>{hint}</p>}
      <Row>
        <Button
          // A new button for each phase, so that a double click cannot press both.
          key={phase}
          look={playing ? 'plain' : 'primary'}
          accent="green"
          ref={playing ? undefined : focusOnMount}
          onClick={() => host({ type: playing ? 'end-word' : 'next' })}
        >
          {playing ? t.rooms.reveal : number < count ? t.teams.nextWord : t.teams.toPodium}
        </Button>
        <ConfirmButton
          icon="trophy"
          label={t.rooms.endGame}
          question={t.rooms.reallyEnd}
          confirmLabel={t.teams.toPodium}
          onConfirm={() => host({ type: 'end-game' })}
        />
      </Row>
      <Announcer>{answer ?? ''}</Announcer>
    </Panel>
  );
}

function Ending({ code, view: { players } }: HostProps): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  const saving = useTask(() => saveCsv(t.rooms.room(code), [header, ...rows]));
  const rows = players.map(({ place, name, score, solved }) => [place, name, score, solved]);
  const header = [t.scores.rank, t.scores.name, t.common.score, t.words.solved];
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  return (
    <ResultPanel outcome="won" title={t.teams.winners(winners)}>
      <Podium standings={podiumOf(players)} />
      <Row>
        <Button look="primary" icon="download" data-primary onClick={saving.start}>
          {t.rooms.results}
        </Button>
        <ConfirmButton
          icon={null}
          label={t.rooms.close}
          question={saving.done || players.length === 0 ? null : t.rooms.reallyClose}
          confirmLabel={t.rooms.yesClose}
          onConfirm={() => quitRoom('close').then(() => navigate('/rooms'))}
        />
      </Row>
      <Failure error={saving.error} />
    </ResultPanel>
  );
}
