import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { CameraView } from '@/shared/answer-cards/camera-view';
import type { Camera } from '@/shared/answer-cards/use-camera';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Switch } from '@/shared/forms/switch';
import { Dialog } from '@/shared/ui/dialog';
import { Row } from '@/shared/ui/layout';
import { ENDING_QUESTIONS } from '../show/ending-questions';
import type { BoardGame } from './board-save';
import { actOnBoard } from './board-store';
import type { BoardSeat, SetAway } from './seats';

interface BoardToolsProps {
  game: BoardGame;
  seats: BoardSeat[];
  /** Null in teams. */
  camera: Camera | null;
  setAway: SetAway;
  onClose: () => void;
}

export function BoardTools({
  game: { log, away },
  seats,
  camera,
  setAway,
  onClose,
}: BoardToolsProps): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog shape="sheet" title={t`Teacher’s tools`} onClose={onClose}>
      <Row>
        <ConfirmButton
          icon="trophy"
          label={t`End the game`}
          question={t(ENDING_QUESTIONS[log.step === 'asking' ? 'asking' : 'between'])}
          confirmLabel={t`Yes, end it`}
          onConfirm={() => {
            actOnBoard({ type: 'end' });
            onClose();
          }}
        />
      </Row>
      {camera && (
        <>
          <CameraView camera={camera} cards={log.players} />
          <h3>{t`Who is away?`}</h3>
          <div>
            {seats.map((seat) => (
              <Switch
                key={seat.id}
                label={seat.name}
                on={away.includes(seat.id)}
                onChange={(on) => setAway(seat, on)}
              />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
