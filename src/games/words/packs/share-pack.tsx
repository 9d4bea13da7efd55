import type { ReactElement } from 'react';
import { Failure } from '../../../shared/forms/failure';
import { useTask } from '../../../shared/forms/task';
import { MAX_LINK_LENGTH } from '../../../shared/sharing/link';
import { ShareLink } from '../../../shared/sharing/share';
import { saveCsv } from '../../../shared/tables/save-csv';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Message, Row } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import { packRows } from './pack-copies';
import { usePackLink } from './pack-link';
import type { Pack } from './pack-record';

export function SharePack({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactElement {
  const t = useMessages().packs;
  const { name } = pack;
  const saving = useTask(() => saveCsv(name, packRows(pack.entries, t.fields)));
  const link = usePackLink(pack);
  return (
    <Dialog title={name} onClose={onClose}>
      {link.length <= MAX_LINK_LENGTH ? (
        <ShareLink qrOpen label={t.link} link={link} message={t.invitation(name)} />
      ) : (
        <Message tone="warning">{t.tooLong}</Message>
      )}
      <Row>
        <Button icon="download" onClick={saving.start}>
          {t.export}
        </Button>
      </Row>
      <Failure error={saving.error} />
    </Dialog>
  );
}
