import type { ReactElement } from 'react';
import { Avatar } from '@/shared/avatars/avatar';
import { avatarOf } from '@/shared/avatars/own-avatar';
import styles from './pupil-faces.module.css';
import { labelOfPupil, usePupils } from './pupils';
import { ownerOf, type Pupil } from './pupils-save';

/** A button for each child of the device, with her student on it. */
export function PupilFaces({ onPick }: { onPick: (pupil: Pupil) => void }): ReactElement {
  return (
    <div className={styles.faces} data-accent="yellow">
      {usePupils().map((pupil) => (
        <button key={pupil.id} type="button" data-once onClick={() => onPick(pupil)}>
          <span>
            <Avatar code={avatarOf(ownerOf(pupil))} />
          </span>
          <bdi>{labelOfPupil(pupil)}</bdi>
        </button>
      ))}
    </div>
  );
}
