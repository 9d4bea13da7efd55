import { useLingui } from '@lingui/react/macro';
import { useRef, type ReactElement } from 'react';
import { Portrait } from '@/records/classes/portrait';
import { Failure } from '@/shared/forms/failure';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';
import { Camera } from './camera';
import { Cropper } from './cropper';
import styles from './photo-picker.module.css';
import { WHOLE, type PhotoChoice } from './use-photo-choice';

interface PhotoPickerProps {
  photo: PhotoChoice;
  removable: boolean;
}

export function PhotoPicker({ photo, removable }: PhotoPickerProps): ReactElement {
  const { t } = useLingui();
  const input = useRef<HTMLInputElement>(null);
  const { draft, camera, change, take, setCamera } = photo;
  const isCameraOn = camera === 'on';

  function fallBack(): void {
    setCamera('refused');
    input.current?.click();
  }

  return (
    <div className={styles.picker}>
      {isCameraOn ? (
        <Camera onPhoto={take} onRefused={fallBack} reminders={photo.reminders} />
      ) : draft.crop ? (
        <Cropper crop={draft.crop} onChange={(crop) => change({ ...draft, crop })}>
          <Portrait {...draft} alt={t`The photo`} />
        </Cropper>
      ) : (
        <div className={styles.frame}>
          <Portrait {...draft} alt={t`The photo`} />
        </div>
      )}
      <Row>
        <Button
          icon={isCameraOn ? 'close' : 'camera'}
          onClick={() => setCamera(isCameraOn ? 'off' : 'on')}
        >
          {isCameraOn ? t`Close camera` : t`Take a photo`}
        </Button>
        <Button icon="upload" onClick={() => input.current?.click()}>
          {t`Choose a photo`}
        </Button>
        {draft.photoId && (
          <Button
            icon="expand"
            aria-pressed={draft.crop !== null}
            onClick={() => change({ ...draft, crop: WHOLE })}
          >
            {t`Crop`}
          </Button>
        )}
        {draft.photoId && removable && (
          <Button icon="trash" onClick={() => change({ photoId: null, crop: null })}>
            {t`Remove photo`}
          </Button>
        )}
      </Row>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) take(file);
          target.value = '';
        }}
      />
      {photo.isLoading && <p role="status">{t`Loading the photo…`}</p>}
      {camera === 'refused' && (
        <Message tone="warning">{t`The camera could not be used here. Choose a photo instead.`}</Message>
      )}
      <Failure error={photo.error} />
    </div>
  );
}
