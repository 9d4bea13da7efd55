import { useMemo, type ReactElement } from 'react';
import { makeFragment, MAX_LINK_LENGTH } from '../../../formats/link';
import { packLinkFormat } from '../../../formats/link-formats';
import type { Pack } from '../../../formats/pack-record';
import { useMessages } from '../../../i18n/messages';
import { saveCsv } from '../../../platform/save-csv';
import { useSiteAddress } from '../../../state/server-info';
import { useTask } from '../../../state/task';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Message, Row } from '../../../ui/layout';
import { Failure } from '../../../widgets/failure';
import { ShareLink } from '../../../widgets/share';

export function SharePack({ pack, onClose }: { pack: Pack; onClose: () => void }): ReactElement {
  const t = useMessages().packs;
  const { name, language } = pack;
  const entries = useMemo(
    () => pack.entries.map(({ word, hint }): [string, string] => [word, hint]),
    [pack],
  );
  const fragment = useMemo(
    () => makeFragment(packLinkFormat, { name, language, entries }),
    [name, language, entries],
  );
  const saving = useTask(() => saveCsv(name, [t.header, ...entries]));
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
