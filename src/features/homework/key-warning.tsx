import type { ReactElement } from 'react';
import { useSecrets } from '../../shared/sealed/secrets';
import { secretSize } from '../../shared/sealed/secrets-save';
import { useIsBackedUp } from '../../shared/storage/backup-log';
import { ButtonLink } from '../../shared/ui/button';
import { Message, Row } from '../../shared/ui/layout';
import { useMessages } from './messages';

/** Shown until a backup holds the secret that new homework is sealed to. */
export function KeyWarning({ offersBackup }: { offersBackup?: boolean }): ReactElement | null {
  const t = useMessages().homework;
  const [secret = ''] = useSecrets();
  // With no secret, a report on this device came by its private link, which opens it again.
  if (useIsBackedUp(secretSize(secret).id) || (offersBackup && !secret)) return null;
  return (
    <Message tone="warning">
      <p>{t.keyWarning}</p>
      {offersBackup && (
        <Row>
          <ButtonLink to="/data" icon="download">
            {t.backUp}
          </ButtonLink>
        </Row>
      )}
    </Message>
  );
}
