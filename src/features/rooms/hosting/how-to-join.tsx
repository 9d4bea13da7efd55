import { useLingui } from '@lingui/react/macro';
import { Fragment, type ReactElement } from 'react';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { joinAddress } from '@/shared/sharing/address';
import { QrCode } from '@/shared/sharing/qr-code';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { Icon } from '@/shared/ui/icon';
import styles from './how-to-join.module.css';

/** A long address breaks after its punctuation, and not in mid-word. */
const ADDRESS_PARTS = /[^.:/]+[.:/]*/g;

interface HowToJoinProps {
  code: string;
  /** The QR code vouches for it. */
  publicKey: string | undefined;
  locked: boolean;
  large: boolean;
}

/** The address and code, which stay in sight for latecomers. */
export function HowToJoin({ code, publicKey, locked, large }: HowToJoinProps): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const fragment = publicKey ? `#${fingerprintOf(publicKey)}` : '';
  return (
    <section
      className={styles.join}
      data-large={large}
      data-accent="yellow"
      aria-label={t`How to join`}
    >
      <QrCode text={`${site}rooms/${code}${fragment}`} label={t`QR code`} />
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
            <Icon name="lock" /> {t`Locked`}
          </p>
        )}
      </div>
    </section>
  );
}
