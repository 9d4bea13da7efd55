import type { ReactElement, ReactNode } from 'react';
import {
  changedDetails,
  detailOf,
  shownName,
  type Detail,
  type Person,
} from '../../engine/people/people';
import { Icon } from '../../shared/ui/icon';
import type { Photo } from './class-record';
import { useMessages } from './messages';
import styles from './person-change.module.css';
import { Portrait } from './portrait';

interface PersonChangeProps {
  before: Person;
  after: Person;
  /** The new photo, while it is not stored yet. */
  unsaved?: Photo;
  /** Shown struck out. */
  refused?: boolean;
  /** The control that accepts or undoes it. */
  children?: ReactNode;
}

/** A list's item that says what is different about a person: from what, to what. */
export function PersonChange({
  before,
  after,
  unsaved,
  refused,
  children,
}: PersonChangeProps): ReactElement {
  const t = useMessages().editing.changes;

  function shown(person: Person, detail: Detail): ReactNode {
    const value = detailOf(person, detail);
    if (value === '') return <i>{t.none}</i>;
    if (detail === 'emailHash') return t.hidden;
    if (detail !== 'photoId') return <bdi>{value}</bdi>;
    const isNew = person === after;
    return (
      <span className={styles.photo}>
        <Portrait
          photoId={value}
          unsaved={isNew ? unsaved : undefined}
          alt={isNew ? t.newPhoto : t.oldPhoto}
        />
      </span>
    );
  }

  return (
    <li className={styles.change} data-refused={refused}>
      <div>
        <b>
          <bdi>{shownName(before)}</bdi>
        </b>
        {changedDetails(before, after).map((detail) => (
          <p key={detail}>
            <span>{t.details[detail]}:</span> {shown(before, detail)}{' '}
            <span role="img" aria-label={t.to}>
              <Icon name="next" />
            </span>{' '}
            <ins>{shown(after, detail)}</ins>
          </p>
        ))}
      </div>
      {children}
    </li>
  );
}
