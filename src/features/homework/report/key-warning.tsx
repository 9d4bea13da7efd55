import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useSecrets } from '@/shared/boxes/secrets';
import { secretSize } from '@/shared/boxes/secrets-save';
import { useIsBackedUp } from '@/shared/storage/backup-log';
import { ButtonLink } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';

/** Shown until a backup holds the secret that new homework is sealed to. */
export function KeyWarning({ offersBackup }: { offersBackup?: boolean }): ReactElement | null {
  const { t } = useLingui();
  const [secret = ''] = useSecrets();
  // With no secret, a report on this device came by its private link, which opens it again.
  if (useIsBackedUp(secretSize(secret).id) || (offersBackup && !secret)) return null;
  return (
    <Message tone="warning">
      <p>{t`Only this browser holds the key to your pupils’ results. With no backup, a cleared browser loses them for good. One backup, saved after you first set homework, covers later homework too.`}</p>
      {offersBackup && (
        <Row>
          <ButtonLink to="/data" icon="download">
            {t`Save a backup`}
          </ButtonLink>
        </Row>
      )}
    </Message>
  );
}
