import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { union } from '@/engine/collections';
import type { HostView } from '@/engine/room/room-view';
import { byName } from '@/records/document/records';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { LocalhostWarning } from '@/shared/sharing/share';
import { saveCsv } from '@/shared/tables/save-csv';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Lines, Row } from '@/shared/ui/layout';
import { actAsHost, closeRoom } from '../connection/room-store';
import { gameOf } from '../games/room-games';

interface RoomToolsProps {
  code: string;
  view: HostView;
  /** Null until there is a report. */
  reportId: string | null;
  onClose: () => void;
}

/** The class may be watching, so even here the players are in order of name, with no scores. */
export function RoomTools({ code, view, reportId, onClose }: RoomToolsProps): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const { phase, locked, players, staying } = view;
  const here = staying ?? players;
  // Whoever has left the podium is listed too, so that their name can be taken off it.
  const listed = union(here, players, ({ id }) => id);
  const rows = players.map(({ place, name, score, solved }) => [place, name, score, solved]);
  const header = [t`Rank`, t`Name`, t`Score`, t`Words solved`];
  const saving = useTask(() => saveCsv(t`Room ${code}`, [header, ...rows]));

  return (
    <>
      <LocalhostWarning link={useSiteAddress()} />
      <Switch
        label={t`Lock the room`}
        on={locked}
        onChange={(on) => actAsHost({ type: 'lock', locked: on })}
      />
      <Row>
        {phase === 'ended' && reportId && (
          <ButtonLink icon="chart" to={`/reports/${reportId}`}>
            {t`See the report`}
          </ButtonLink>
        )}
        {phase === 'ended' && gameOf(view).hasReport && (
          <Button icon="download" onClick={saving.start}>
            {t`Results as CSV`}
          </Button>
        )}
        <ConfirmButton
          icon="close"
          label={t`Close the room`}
          question={
            players.length > 0
              ? t`Everyone will be sent out, and the scores go with the room. Reports stay under For teachers.`
              : null
          }
          confirmLabel={t`Yes, close it`}
          onConfirm={() =>
            closeRoom().then((closed) => (closed ? navigate('/rooms?host') : onClose()))
          }
        />
      </Row>
      <Failure error={saving.error} />
      <h3>{t`Players`}</h3>
      <Lines>
        {byName(listed).map(({ id, name, online }) => (
          <li key={id}>
            <span>
              <bdi>{name}</bdi>{' '}
              {!online && <i>{here.some((one) => one.id === id) ? t`(away)` : t`(has left)`}</i>}
            </span>
            <ConfirmButton
              small
              label={t`Remove ${name}`}
              question={t`${name} will lose their place and score, and cannot come back for ten minutes.`}
              confirmLabel={t`Yes, remove`}
              onConfirm={() => actAsHost({ type: 'remove', id })}
            />
          </li>
        ))}
      </Lines>
    </>
  );
}
