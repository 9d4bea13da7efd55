import { Fragment, type ReactElement } from 'react';
import { joinAddress } from '../../../shared/sharing/address';
import { QrCode } from '../../../shared/sharing/qr-code';
import { useSiteAddress } from '../../../shared/sharing/server-info';
import { Icon } from '../../../shared/ui/icon';
import styles from './corner.module.css';
import { useMessages } from './messages';

/** A long address breaks after its punctuation, and not in mid-word. */
const ADDRESS_PARTS = /[^.:/]+[.:/]*/g;

interface CornerProps {
  code: string;
  locked: boolean;
  large: boolean;
}

/** The way in, which stays in sight for latecomers. */
export function Corner({ code, locked, large }: CornerProps): ReactElement {
  const t = useMessages();
  const site = useSiteAddress();
  return (
    <section
      className={styles.corner}
      data-large={large}
      data-accent="yellow"
      aria-label={t.show.wayIn}
    >
      <QrCode text={`${site}rooms/${code}`} label={t.sharing.qr} />
      <div>
        <p translate="no">
          {joinAddress(site)
            .match(ADDRESS_PARTS)
            ?.map((part, at) => (
              <Fragment key={at}>
                {part}
                <wbr />
              </Fragment>
            ))}
        </p>
        <b data-testid="room-code" translate="no">
          {code}
        </b>
        {locked && (
          <p role="status">
            <Icon name="lock" /> {t.show.locked}
          </p>
        )}
      </div>
    </section>
  );
}
