import type { ReactElement, ReactNode } from 'react';
import type { Person } from '@/engine/people/people';
import { Portrait } from '@/records/classes/portrait';
import styles from './asking.module.css';

export function ClueFrame({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.clue}>{children}</div>;
}

export function FaceClue({ person, alt }: { person: Person; alt: string }): ReactElement {
  return (
    <ClueFrame>
      <Portrait photoId={person.photoId} alt={alt} />
    </ClueFrame>
  );
}

/** A face, as large as the screen allows, with what is said of it below or beside it. */
export function FaceLayout(props: { faces: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.quiz}>
      <div className={styles.faces}>{props.faces}</div>
      <div className={styles.prompt}>{props.children}</div>
    </div>
  );
}
