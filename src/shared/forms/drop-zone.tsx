import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { Icon } from '@/shared/ui/icon';
import styles from './drop-zone.module.css';

interface DropZoneProps {
  label: string;
  detail: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  /** For reading more than plain files from a drop. */
  onDrop?: (dropped: DataTransfer) => void;
  children?: ReactNode;
}

/** One file input, large enough to drop things on. */
export function DropZone({
  label,
  detail,
  accept,
  multiple,
  onFiles,
  onDrop,
  children,
}: DropZoneProps): ReactElement {
  const id = useId();
  const [over, setOver] = useState(false);
  return (
    <div
      className={styles.zone}
      data-over={over}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        if (onDrop) onDrop(event.dataTransfer);
        else onFiles([...event.dataTransfer.files]);
      }}
    >
      <input
        id={id}
        type="file"
        accept={accept}
        multiple={multiple}
        aria-describedby={`${id}-detail`}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
      <Icon name="upload" />
      <label htmlFor={id}>{label}</label>
      <p id={`${id}-detail`}>{detail}</p>
      {children}
    </div>
  );
}
