import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { podiumOf } from '../../engine/ranking';
import type { HostView } from '../../engine/room/room-view';
import type { RoomRequest } from '../../protocol/room-messages';
import { ConfirmButton } from '../../shared/forms/confirm-button';
import { Failure } from '../../shared/forms/failure';
import { useTask } from '../../shared/forms/task';
import { Slots } from '../../shared/hangman/slots';
import { Podium } from '../../shared/play/podium';
import { ResultPanel } from '../../shared/play/result-panel';
import { Stat, StatusBar, Timer } from '../../shared/play/status-bar';
import { Screen } from '../../shared/screen/screen';
import { QrCode } from '../../shared/sharing/qr-code';
import { useSiteAddress } from '../../shared/sharing/server-info';
import { LocalhostWarning } from '../../shared/sharing/share';
import { saveCsv } from '../../shared/tables/save-csv';
import { Button, IconButton } from '../../shared/ui/button';
import { focusOnMount } from '../../shared/ui/focus';
import { Announcer, Panel, Row } from '../../shared/ui/layout';
import styles from './host-screen.module.css';
import { useMessages } from './messages';
import { useRoomReport } from './room-report';
import { actInRoom, quitRoom } from './room-store';
import { RoomTrouble } from './room-trouble';
import { Standings } from './standings';
import { useTimeLeft } from './use-time-left';

interface HostProps {
  code: string;
  view: HostView;
}

const host = (request: RoomRequest<'host'>): void => actInRoom({ event: 'host', request });

/** Made for a projector, so it never shows a letter while anyone is guessing. */
export function HostScreen({ code, view }: HostProps): ReactElement {
  const t = useMessages();
  const timeLeftMs = useTimeLeft();
  useRoomReport(code, t.rooms.room(code), view);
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
          <Stat label={t.contest.word} value={t.common.outOf(view.number, view.count)} />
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
          {t.common.start}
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
          onClick={() => host({ type: playing ? 'end-word' : 'next', number })}
        >
          {playing ? t.rooms.reveal : number < count ? t.contest.nextWord : t.contest.toPodium}
        </Button>
        <ConfirmButton
          icon="trophy"
          label={t.rooms.endGame}
          question={t.contest.reallyEnd}
          confirmLabel={t.contest.toPodium}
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

  const rows = players.map(({ place, name, score, solved }) => [place, name, score, solved]);
  const header = [t.scores.rank, t.scores.name, t.common.score, t.rooms.solved];
  const saving = useTask(() => saveCsv(t.rooms.room(code), [header, ...rows]));
  const winners = players.filter(({ place }) => place === 1).map(({ name }) => name);
  return (
    <ResultPanel outcome="won" title={t.contest.winners(winners)}>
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
          onConfirm={() => quitRoom('close').then((closed) => void (closed && navigate('/rooms')))}
        />
      </Row>
      <Failure error={saving.error} />
    </ResultPanel>
  );
}
