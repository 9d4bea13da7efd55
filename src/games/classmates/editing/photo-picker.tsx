import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import { Failure } from '../../../shared/forms/failure';
import { Button } from '../../../shared/ui/button';
import { Message, Row } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { Portrait } from '../portrait';
import { Camera } from './camera';
import { Cropper } from './cropper';
import { draftFrom, WHOLE, type PhotoDraft } from './photo-draft';
import styles from './photo-picker.module.css';

interface PhotoPickerProps {
  draft: PhotoDraft;
  removable: boolean;
  onChange: (draft: PhotoDraft) => void;
}

export function PhotoPicker({ draft, removable, onChange }: PhotoPickerProps): ReactElement {
  const t = useMessages().editing;
  const input = useRef<HTMLInputElement>(null);
  const [camera, setCamera] = useState<'off' | 'on' | 'refused'>('off');
  const reading = useMutation({ mutationFn: draftFrom, onSuccess: onChange });

  function take(file: Blob | undefined): void {
    setCamera('off');
    if (file) reading.mutate(file);
  }

  function fallBack(): void {
    setCamera('refused');
    input.current?.click();
  }

  return (
    <div className={styles.picker}>
      {camera === 'on' ? (
        <Camera onPhoto={take} onRefused={fallBack} />
      ) : draft.crop ? (
        <Cropper crop={draft.crop} onChange={(crop) => onChange({ ...draft, crop })}>
          <Portrait {...draft} alt={t.photo} />
        </Cropper>
      ) : (
        <div className={styles.frame}>
          <Portrait {...draft} alt={t.photo} />
        </div>
      )}
      <Row>
        <Button
          icon={camera === 'on' ? 'close' : 'camera'}
          onClick={() => setCamera(camera === 'on' ? 'off' : 'on')}
        >
          {camera === 'on' ? t.closeCamera : t.takePhoto}
        </Button>
        <Button icon="upload" onClick={() => input.current?.click()}>
          {t.choosePhoto}
        </Button>
        {draft.photoId && (
          <Button
            icon="expand"
            aria-pressed={draft.crop !== null}
            onClick={() => onChange({ ...draft, crop: WHOLE })}
          >
            {t.crop}
          </Button>
        )}
        {draft.photoId && removable && (
          <Button icon="trash" onClick={() => onChange({ photoId: null, crop: null })}>
            {t.removePhoto}
          </Button>
        )}
      </Row>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          take(target.files?.[0]);
          target.value = '';
        }}
      />
      {camera === 'refused' && <Message tone="warning">{t.noCamera}</Message>}
      <Failure error={reading.error} />
    </div>
  );
}
