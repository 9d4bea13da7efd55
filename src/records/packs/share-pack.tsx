import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { MAX_LINK_LENGTH } from '@/shared/sharing/link';
import { ShareLink } from '@/shared/sharing/share';
import { saveCsv } from '@/shared/tables/save-csv';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Message, Row } from '@/shared/ui/layout';
import { useFieldNames } from './field-names';
import { packRows } from './pack-copies';
import { usePackLink } from './pack-link';
import type { Pack } from './pack-record';

export function SharePack({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const fieldNames = useFieldNames();
  const { name } = pack;
  const saving = useTask(() => saveCsv(name, packRows(pack.entries, fieldNames)));
  const link = usePackLink(pack);
  return (
    <Dialog title={name} onClose={onClose}>
      {link.length <= MAX_LINK_LENGTH ? (
        <ShareLink qrOpen label={t`Pack link`} link={link} message={t`Words to play: ${name}`} />
      ) : (
        <Message tone="warning">{t`This pack is too long for a link or a QR code. Send the file instead.`}</Message>
      )}
      <Row>
        <Button icon="download" onClick={saving.start}>
          {t`Export as CSV`}
        </Button>
      </Row>
      <Failure error={saving.error} />
    </Dialog>
  );
}
