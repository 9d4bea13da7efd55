import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { EntryImage } from '@/engine/study/entry-image';
import { MAX_HINT_LENGTH } from '@/engine/study/entry-schema';
import { changeRecords } from '@/records/document/records';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { useTask } from '@/shared/forms/task';
import { pictureOf } from '@/shared/pictures/picture-ids';
import { EntryPicture } from '@/shared/questions/entry-picture';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Icon } from '@/shared/ui/icon';
import { Row } from '@/shared/ui/layout';
import styles from './picture-field.module.css';

interface PictureFieldProps {
  image: EntryImage | undefined;
  onChange: (image: EntryImage | undefined) => void;
}

async function storePicture(file: File): Promise<string> {
  const { shrinkPicture } = await import('@/records/classes/images');
  const picture = pictureOf(await shrinkPicture(file));
  await changeRecords((document) => document.putPicture(picture));
  return picture.id;
}

/** One button for a table's cell. A press, or a picture pasted or dropped on it, opens the rest. */
export function PictureField({ image, onChange }: PictureFieldProps): ReactElement {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const taking = useTask(storePicture, (id) =>
    onChange({ id, description: field.current?.value ?? '' }),
  );
  // A new picture needs its description written, or the old one checked.
  useEffect(() => {
    if (!taking.done) return;
    field.current?.focus();
    field.current?.select();
  }, [taking.done]);

  function take([file]: Iterable<File>): void {
    if (!file) return;
    setOpen(true);
    taking.queue(file);
  }

  // Outside a text field, a browser may send a paste to the body and not to what has the focus.
  const paste = useEffectEvent((event: ClipboardEvent) => {
    if (!event.clipboardData?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.clipboardData.files);
  });
  useEffect(() => {
    if (!isOpen && !isFocused) return;
    const listener = (event: ClipboardEvent): void => paste(event);
    addEventListener('paste', listener, true);
    return () => removeEventListener('paste', listener, true);
  }, [isOpen, isFocused]);

  function close(): void {
    setOpen(false);
    taking.reset();
  }

  return (
    <span
      role="presentation"
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onPaste={(event) => isOpen && event.stopPropagation()}
      onKeyDown={(event) => isOpen && event.stopPropagation()}
      onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        // The dialog's own drop zone may have taken it.
        if (event.defaultPrevented || event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        take(event.dataTransfer.files);
      }}
    >
      <button
        type="button"
        className={styles.cell}
        aria-haspopup="dialog"
        aria-label={
          !image
            ? t`Add a picture`
            : image.description
              ? t`Picture: ${{ description: image.description }}`
              : t`A picture with no description`
        }
        onClick={() => setOpen(true)}
      >
        {image ? <EntryPicture image={image} /> : <Icon name="camera" />}
        {image && !image.description && <Icon name="warning" />}
      </button>
      {isOpen && (
        <Dialog title={t`Picture`} onClose={close}>
          {image && <EntryPicture image={image} />}
          <DropZone
            label={image ? t`Choose another picture` : t`Choose a picture`}
            detail={taking.busy ? t`Loading…` : t`Or paste one, or drop it here.`}
            accept="image/*"
            onFiles={take}
          />
          <Failure error={taking.error} />
          {image && (
            <>
              <Field
                ref={field}
                label={t`Description`}
                detail={t`For those who cannot see it. Do not give the answer away.`}
                dir="auto"
                maxLength={MAX_HINT_LENGTH}
                value={image.description}
                onChange={(description) => onChange({ ...image, description })}
              />
              <Row>
                <Button look="primary" accent="green" onClick={close}>
                  {t`Done`}
                </Button>
                <Button
                  icon="trash"
                  accent="red"
                  onClick={() => {
                    onChange(undefined);
                    close();
                  }}
                >
                  {t`Remove picture`}
                </Button>
              </Row>
            </>
          )}
        </Dialog>
      )}
    </span>
  );
}
