import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Row } from '@/shared/ui/layout';

interface SaveButtonProps {
  /** How many photos belong to nobody yet. Saving drops them, so it asks first. */
  unplaced: number;
  disabled: boolean;
  onSave: () => void;
}

export function SaveButton({ unplaced, disabled, onSave }: SaveButtonProps): ReactElement {
  const { t } = useLingui();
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
        {t`Save class`}
      </Button>
      {asking && (
        <Dialog
          title={t`${plural({ photos: unplaced }, { one: '# photo', other: '# photos' })} to place`}
          onClose={close}
        >
          <p>{t`A photo that belongs to nobody is not saved.`}</p>
          <Row>
            <Button look="primary" accent="green" onClick={close}>
              {t`Keep editing`}
            </Button>
            <Button accent="red" onClick={saveWithout}>
              {t`Save anyway`}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
