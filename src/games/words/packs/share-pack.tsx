import { useMemo, type ReactElement } from 'react';
import { Failure } from '../../../shared/forms/failure';
import { useTask } from '../../../shared/forms/task';
import { useSiteAddress } from '../../../shared/sharing/server-info';
import { ShareLink } from '../../../shared/sharing/share';
import { saveCsv } from '../../../shared/tables/save-csv';
import { Button } from '../../../shared/ui/button';
import { Dialog } from '../../../shared/ui/dialog';
import { Message, Row } from '../../../shared/ui/layout';
import { makeFragment, MAX_LINK_LENGTH } from '../link';
import { packLinkFormat } from '../link-formats';
import { useMessages } from './messages';
import { packRows, toShared } from './pack-copies';
import type { Pack } from './pack-record';

export function SharePack({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactElement {
  const t = useMessages().packs;
  const { name } = pack;
  const fragment = useMemo(() => makeFragment(packLinkFormat, toShared(pack)), [pack]);
  const saving = useTask(() => saveCsv(name, packRows(pack.entries, t.fields)));
  const link = `${useSiteAddress()}packs#${fragment}`;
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
