import type { ReactElement } from 'react';
import { Icon } from '@/shared/ui/icon';
import type { Photo } from './class-record';
import type { Crop } from './images';
import { usePhotoAddress } from './photos';
import styles from './portrait.module.css';

interface PortraitProps {
  photoId: string | null;
  /** The photo itself, while it is not stored yet. */
  unsaved?: Photo;
  crop?: Crop | null;
  /** Empty beside a name. In a game it must not give the name away. */
  alt?: string;
}

/** A square as wide as its parent, with a placeholder where there is no photo. */
export function Portrait({ photoId, unsaved, crop, alt = '' }: PortraitProps): ReactElement {
  const address = usePhotoAddress(photoId, unsaved);
  const at = crop && `${crop.x * 100}% ${crop.y * 100}%`;
  const style = at ? { objectPosition: at, transformOrigin: at, scale: crop.zoom } : undefined;
  return (
    <span className={styles.portrait}>
      {address && <img src={address} alt={alt} style={style} decoding="async" draggable={false} />}
      {address === null && <Icon name="person" />}
    </span>
  );
}
