import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { Switch } from '@/shared/forms/switch';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Row } from '@/shared/ui/layout';
import { LETTERS } from '../show/choice-letter';
import { actOnBoard } from './board-store';
import type { BoardSeat, SetAway } from './seats';

interface AnswerDialogProps {
  seat: BoardSeat;
  /** How many the question has. */
  choices: number;
  setAway: SetAway;
  onClose: () => void;
}

/** For one whose card cannot be read. The class may be watching, so it shows no answer so far. */
export function AnswerDialog({ seat, choices, setAway, onClose }: AnswerDialogProps): ReactElement {
  const { t } = useLingui();
  const letters = seat.isAway ? [] : LETTERS.slice(0, choices);

  function enter(choice: number | null): void {
    actOnBoard({ type: 'answer', id: seat.id, choice });
    onClose();
  }

  // Not `useGameKeys`, which is deaf while a dialog is open.
  useEffect(() => {
    function hear({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const choice = letters.indexOf(key.toUpperCase());
      if (choice >= 0 && !ctrlKey && !metaKey && !altKey) enter(choice);
    }
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  });

  return (
    <Dialog title={seat.name} onClose={onClose}>
      {!seat.isAway && (
        <>
          <p>{t`Choose the answer. Type its letter, and the class will not see which it was.`}</p>
          <Row>
            {letters.map((letter, choice) => (
              <Button key={letter} look="primary" onClick={() => enter(choice)}>
                {letter}
              </Button>
            ))}
            <Button onClick={() => enter(null)}>{t`No answer`}</Button>
          </Row>
        </>
      )}
      <Switch label={t`Away today`} on={seat.isAway} onChange={(on) => setAway(seat, on)} />
    </Dialog>
  );
}
