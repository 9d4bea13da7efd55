import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Collection } from '../../../engine/people/people';
import { ConfirmButton } from '../../../shared/forms/confirm-button';
import { Field } from '../../../shared/forms/field';
import { fingerprintOf, keysOf } from '../../../shared/sealed/box-keys';
import { joinAddress, spacedCode } from '../../../shared/sharing/address';
import { CopyButton } from '../../../shared/sharing/copy-button';
import { QrCode } from '../../../shared/sharing/qr-code';
import { useSiteAddress } from '../../../shared/sharing/server-info';
import { LocalhostWarning } from '../../../shared/sharing/share';
import { Aside, Columns, Message, Panel, Row } from '../../../shared/ui/layout';
import styles from './collect.module.css';
import { stopCollecting } from './collecting';
import { useMessages } from './messages';

interface InvitationProps {
  classId: string;
  collection: Collection;
  /** News of what has arrived. */
  children: ReactNode;
}

export function Invitation({ classId, collection, children }: InvitationProps): ReactElement {
  const { profiles: t, sharing } = useMessages();
  const { seed, code, expiresAt } = collection;
  const [hasEnded] = useState(() => expiresAt <= Date.now());
  const site = useSiteAddress();
  const fingerprint = useMemo(() => fingerprintOf(keysOf(seed).publicKey), [seed]);
  const link = `${site}p/${code}#${fingerprint}`;
  return (
    <Columns>
      <Panel centred accent="pink" heading={t.scan} className={styles.scan}>
        <QrCode text={link} label={sharing.qr} />
        <p>
          {t.typeCode(joinAddress(site))}
          <b translate="no">{spacedCode(code)}</b>
        </p>
      </Panel>
      <Panel className={styles.news}>
        {hasEnded && <Message tone="warning">{t.ended}</Message>}
        {children}
        <LocalhostWarning link={link} />
        <Field readOnly label={t.link} value={link} onFocus={({ target }) => target.select()} />
        <Row>
          <CopyButton label={sharing.copyLink} text={link} />
          <ConfirmButton
            label={t.stop}
            icon="close"
            question={t.reallyStop}
            confirmLabel={t.yesStop}
            onConfirm={() => stopCollecting(classId, collection)}
          />
        </Row>
        {!hasEnded && <Aside icon="calendar">{t.until(expiresAt)}</Aside>}
      </Panel>
    </Columns>
  );
}
