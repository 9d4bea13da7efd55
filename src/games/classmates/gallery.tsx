import {
  Children,
  useEffect,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { shownName, type Person } from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { Portrait } from '@/records/classes/portrait';
import { afterFrame } from '@/shared/browser/clock';
import styles from './gallery.module.css';

/** A large class is put up a batch in each frame, so that a cheap phone never freezes. */
const BATCH = 20;

export function Gallery({
  small,
  children,
}: {
  small?: boolean;
  children: ReactNode;
}): ReactElement {
  const cards = Children.toArray(children);
  const [shown, setShown] = useState(BATCH);
  const hasMore = shown < cards.length;
  useEffect(
    () => (hasMore ? afterFrame(() => setShown(shown + BATCH)) : undefined),
    [hasMore, shown],
  );
  return <ul className={small ? styles.small : styles.gallery}>{cards.slice(0, shown)}</ul>;
}

interface CardProps extends Omit<ComponentProps<'li'>, 'children'> {
  photoId: string | null;
  unsaved?: Photo;
  caption: string;
  detail?: string;
  /** Makes the whole card a button, with this name. */
  action?: { label: string; onPress: () => void };
}

export function GalleryCard({
  photoId,
  unsaved,
  caption,
  detail,
  action,
  ...rest
}: CardProps): ReactElement {
  const text = <bdi>{caption}</bdi>;
  return (
    <li className={styles.card} {...rest}>
      <Portrait photoId={photoId} unsaved={unsaved} />
      {action ? (
        <button
          type="button"
          aria-label={action.label}
          aria-haspopup="dialog"
          onClick={action.onPress}
        >
          {text}
        </button>
      ) : (
        text
      )}
      {detail && <small>{detail}</small>}
    </li>
  );
}

export function PersonCard({
  person,
  ...rest
}: { person: Person } & Omit<CardProps, 'photoId' | 'caption'>): ReactElement {
  return (
    <GalleryCard
      data-testid="person"
      photoId={person.photoId}
      caption={shownName(person)}
      {...rest}
    />
  );
}
