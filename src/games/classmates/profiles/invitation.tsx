import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { ProfileBox } from '@/engine/people/people';
import { fingerprintOf, keysOf } from '@/shared/boxes/box-keys';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Field } from '@/shared/forms/field';
import { useFormats } from '@/shared/i18n/formats';
import { joinAddress, spacedCode } from '@/shared/sharing/address';
import { CopyButton } from '@/shared/sharing/copy-button';
import { QrCode } from '@/shared/sharing/qr-code';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { LocalhostWarning } from '@/shared/sharing/share';
import { Aside, Columns, Message, Panel, Row } from '@/shared/ui/layout';
import styles from './collect.module.css';
import { stopCollecting } from './collecting';

interface InvitationProps {
  classId: string;
  collection: ProfileBox;
  /** The count of waiting profiles, and the link to review them. */
  children: ReactNode;
}

export function Invitation({ classId, collection, children }: InvitationProps): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const { seed, code, expiresAt } = collection;
  const [hasEnded] = useState(() => expiresAt <= Date.now());
  const site = useSiteAddress();
  const fingerprint = useMemo(() => fingerprintOf(keysOf(seed).publicKey), [seed]);
  const link = `${site}p/${code}#${fingerprint}`;
  return (
    <Columns>
      <Panel centred accent="pink" heading={t`Scan to send your profile`} className={styles.scan}>
        <QrCode text={link} label={t`QR code`} />
        <p>
          {t`Or go to ${{ address: joinAddress(site) }} and type`}
          <b translate="no">{spacedCode(code)}</b>
        </p>
      </Panel>
      <Panel className={styles.news}>
        {hasEnded && (
          <Message tone="warning">{t`The code has stopped working. Review what has arrived, and then you can show a new one.`}</Message>
        )}
        {children}
        <LocalhostWarning link={link} />
        <Field
          readOnly
          label={t`Profile link`}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Row>
          <CopyButton label={t`Copy link`} text={link} />
          <ConfirmButton
            label={t`Stop collecting`}
            icon="close"
            question={t`The code will stop working. Profiles that have arrived stay here for you to review.`}
            confirmLabel={t`Yes, stop`}
            onConfirm={() => stopCollecting(classId, collection)}
          />
        </Row>
        {!hasEnded && (
          <Aside icon="calendar">{t`The code works until ${{ date: formatDate(expiresAt) }}. What has been sent waits on the server for 400 days more.`}</Aside>
        )}
      </Panel>
    </Columns>
  );
}
