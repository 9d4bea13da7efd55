import { useState, type ReactElement } from 'react';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Row } from '../../../shared/ui/layout';
import { useMessages } from './messages';

interface SaveButtonProps {
  /** How many photos belong to nobody yet. Saving drops them, so it asks first. */
  unplaced: number;
  disabled: boolean;
  onSave: () => void;
}

export function SaveButton({ unplaced, disabled, onSave }: SaveButtonProps): ReactElement {
  const { importing: t, classmates, common } = useMessages();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  function saveWithout(): void {
    close();
    onSave();
  }

  return (
    <>
      <Button
        look="primary"
        accent="green"
        icon="check"
        disabled={disabled}
        onClick={unplaced > 0 ? () => setAsking(true) : onSave}
      >
        {classmates.saveClass}
      </Button>
      {asking && (
        <Dialog title={t.unplaced(unplaced)} onClose={close}>
          <p>{t.unplacedLost}</p>
          <Row>
            <Button look="primary" accent="green" onClick={close}>
              {common.unsaved.keep}
            </Button>
            <Button accent="red" onClick={saveWithout}>
              {t.saveWithout}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
