import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { union } from '../../../engine/collections';
import { ConfirmButton } from '../../../shared/forms/confirm-button';
import { Failure } from '../../../shared/forms/failure';
import { Switch } from '../../../shared/forms/switch';
import { useTask } from '../../../shared/forms/task';
import { useSiteAddress } from '../../../shared/sharing/server-info';
import { LocalhostWarning } from '../../../shared/sharing/share';
import { byName } from '../../../shared/storage/records';
import { saveCsv } from '../../../shared/tables/save-csv';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Lines, Row } from '../../../shared/ui/layout';
import { closeRoom } from '../room-store';
import { host, type ShowProps } from './host';
import { useMessages } from './messages';

interface ToolsProps extends ShowProps {
  /** Null until there is a report. */
  reportId: string | null;
  onClose: () => void;
}

/** The class may be watching, so even here the players are in order of name, with no scores. */
export function Tools({ code, view, reportId, onClose }: ToolsProps): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  const { game, phase, edition, locked, players, staying } = view;
  const here = staying ?? players;
  // Whoever has left the podium is listed too, so that their name can be taken off it.
  const listed = union(here, players, ({ id }) => id);
  const rows = players.map(({ place, name, score, solved }) => [place, name, score, solved]);
  const header = [t.scores.rank, t.scores.name, t.common.score, t.show.solved];
  const saving = useTask(() => saveCsv(t.rooms.room(code), [header, ...rows]));

  return (
    <Dialog shape="sheet" title={t.show.tools} onClose={onClose}>
      <LocalhostWarning link={useSiteAddress()} />
      <Switch
        label={t.show.lock}
        on={locked}
        onChange={(on) => host({ type: 'lock', locked: on })}
      />
      <Row>
        {(phase === 'playing' || phase === 'revealed') && (
          <ConfirmButton
            icon="trophy"
            label={t.show.endGame}
            question={
              phase === 'playing' && game !== 'together' ? t.show.reallyCutShort : t.show.reallyEnd
            }
            confirmLabel={t.show.yesEnd}
            onConfirm={() => {
              host({ type: 'end-game', edition });
              onClose();
            }}
          />
        )}
        {phase === 'ended' && reportId && (
          <ButtonLink icon="chart" to={`/reports/${reportId}`}>
            {t.show.report}
          </ButtonLink>
        )}
        {phase === 'ended' && game !== 'who' && (
          <Button icon="download" onClick={saving.start}>
            {t.show.results}
          </Button>
        )}
        <ConfirmButton
          icon="close"
          label={t.show.close}
          question={players.length > 0 ? t.show.reallyClose : null}
          confirmLabel={t.show.yesClose}
          onConfirm={() =>
            closeRoom().then((closed) => (closed ? navigate('/rooms?host') : onClose()))
          }
        />
      </Row>
      <Failure error={saving.error} />
      <h3>{t.show.players}</h3>
      <Lines>
        {byName(listed).map(({ id, name, online }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>{' '}
              {!online && <i>{here.some((one) => one.id === id) ? t.show.away : t.show.left}</i>}
            </span>
            <ConfirmButton
              small
              label={t.show.remove(name)}
              question={t.show.reallyRemove(name)}
              confirmLabel={t.show.yesRemove}
              onConfirm={() => host({ type: 'remove', id })}
            />
          </li>
        ))}
      </Lines>
    </Dialog>
  );
}
