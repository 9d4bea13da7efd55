import {
  Fragment,
  useEffect,
  useMemo,
  useState,
  type ComponentProps,
  type ReactElement,
} from 'react';
import { memoizeByObject } from '@/engine/collections';
import { shownName, type Person } from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { Portrait } from '@/records/classes/portrait';
import { afterFrame } from '@/shared/browser/clock';
import styles from './gallery.module.css';

/** A large class is put up a batch in each frame, so that a cheap phone never freezes. */
const BATCH = 20;

interface GalleryProps<T> {
  items: readonly T[];
  small?: boolean;
  children: (item: T) => ReactElement;
}

export function Gallery<T extends { id: string }>({
  items,
  small,
  children,
}: GalleryProps<T>): ReactElement {
  // A card is made when its batch comes, and is not drawn again for the later ones.
  const cardOf = useMemo(() => memoizeByObject(children), [children]);
  const [shown, setShown] = useState(BATCH);
  const hasMore = shown < items.length;
  useEffect(() => void (hasMore && afterFrame(() => setShown(shown + BATCH))), [hasMore, shown]);
  return (
    <ul className={small ? styles.small : styles.gallery}>
      {items.slice(0, shown).map((item) => (
        <Fragment key={item.id}>{cardOf(item)}</Fragment>
      ))}
    </ul>
  );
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

type PersonCardProps = { person: Person } & Omit<CardProps, 'photoId' | 'caption'>;

export function PersonCard({ person, ...rest }: PersonCardProps): ReactElement {
  const caption = shownName(person);
  return <GalleryCard data-testid="person" photoId={person.photoId} caption={caption} {...rest} />;
}
