import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import {
  changedDetails,
  detailOf,
  shownName,
  type Detail,
  type Person,
} from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { Portrait } from '@/records/classes/portrait';
import { Icon } from '@/shared/ui/icon';
import styles from './person-change.module.css';
import { VOICE_TEXTS } from './voices/voice-texts';

const DETAIL_NAMES = {
  name: msg`Name`,
  preferred: msg`Preferred name`,
  nickname: msg`Nickname`,
  note: msg`How to say it`,
  pronouns: msg`Pronouns`,
  photoId: msg`Photo`,
  nameVoiceId: VOICE_TEXTS.nameVoiceId.title,
  greetingId: VOICE_TEXTS.greetingId.title,
  username: msg`Username`,
  schoolId: msg`ID`,
  group: msg`Group`,
  emailHash: msg`E-mail`,
};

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
  const { t } = useLingui();

  function shown(person: Person, detail: Detail): ReactNode {
    const value = detailOf(person, detail);
    if (value === '') return <i>{t`none`}</i>;
    if (detail === 'emailHash') return t`(not shown)`;
    const isNew = person === after;
    if (detail in VOICE_TEXTS) return isNew ? t`a new recording` : t`the old recording`;
    if (detail !== 'photoId') return <bdi>{value}</bdi>;
    return (
      <span className={styles.photo}>
        <Portrait
          photoId={value}
          unsaved={isNew ? unsaved : undefined}
          alt={isNew ? t`a new photo` : t`the old photo`}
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
            <span>{t(DETAIL_NAMES[detail])}:</span> {shown(before, detail)}{' '}
            <span role="img" aria-label={t`becomes`}>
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
